"""The facts that the causes of the graph across pieces can bind to."""

from dataclasses import dataclass
from typing import Protocol

from generators.graph import CAPTURE, STAY, WIN
from generators.judge import Fact
from generators.language import _
from generators.xiangqi.board import Board, Move, Position, Side, generals_face, is_on_board
from generators.xiangqi.fen import describe_move
from generators.xiangqi.variant import VARIANT_FACTS, Variant


class Lookahead(Protocol):
    """What these facts need from the oracle, which itself depends on them."""

    variant: Variant

    def is_in_check(self, board: Board, side: Side) -> bool: ...

    def can_move(self, position: Position) -> bool: ...


@dataclass(slots=True)
class PlayedMove:
    """A move, the effect that its piece's graph gives, and the board that this effect leaves.

    `effect` is None when the side to move has no piece on the origin.
    """

    oracle: Lookahead
    before: Position
    move: Move
    effect: str | None
    after: Board

    def __str__(self) -> str:
        return describe_move(self.before, self.move)


def _under(variants: tuple[Variant, ...]) -> Fact[PlayedMove]:
    return Fact(lambda m: m.oracle.variant in variants, fixed=True)


ACROSS_FACTS: dict[str, Fact[PlayedMove]] = {
    "points-on-board": Fact(lambda m: is_on_board(m.move[0]) and is_on_board(m.move[1])),
    "origin-own": Fact(lambda m: m.effect is not None),
    "piece-may-move": Fact(lambda m: m.effect not in (None, STAY)),
    "takes-piece": Fact(lambda m: m.effect == CAPTURE),
    "takes-general": Fact(lambda m: m.effect == WIN),
    "facing-after": Fact(lambda m: generals_face(m.after)),
    "attacked-before": Fact(lambda m: m.oracle.is_in_check(m.before.board, m.before.side)),
    "attacked-after": Fact(lambda m: m.oracle.is_in_check(m.after, m.before.side)),
    "gives-check": Fact(lambda m: m.oracle.is_in_check(m.after, -m.before.side)),
    "reply-exists": Fact(lambda m: m.oracle.can_move(Position(m.after, -m.before.side))),
    **{name: _under(variants) for name, variants in VARIANT_FACTS.items()},
}


def find_across_fact(name: str) -> Fact[PlayedMove]:
    if name not in ACROSS_FACTS:
        message = _("unknown fact '{name}'; the facts across pieces are {known}")
        raise ValueError(message.format(name=name, known=", ".join(ACROSS_FACTS)))
    return ACROSS_FACTS[name]
