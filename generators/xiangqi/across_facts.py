"""The facts that the causes of the graph across pieces can bind to."""

from dataclasses import dataclass
from typing import Protocol

from generators.graph import CAPTURE, STAY, WIN
from generators.judge import Fact
from generators.xiangqi.board import Board, Move, Position, Side, generals_face, is_on_board
from generators.xiangqi.fen import write_fen, write_move
from generators.xiangqi.variant import VARIANT_FACTS, Variant


class Lookahead(Protocol):
    """The part of the oracle that these facts ask in their turn."""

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
        return f"{write_move(self.move)} in {write_fen(self.before)}"


def _under(variants: tuple[Variant, ...]) -> Fact[PlayedMove]:
    return Fact(lambda t: t.oracle.variant in variants, fixed=True)


ACROSS_FACTS: dict[str, Fact[PlayedMove]] = {
    "points-on-board": Fact(lambda t: is_on_board(t.move[0]) and is_on_board(t.move[1])),
    "origin-own": Fact(lambda t: t.effect is not None),
    "piece-may-move": Fact(lambda t: t.effect not in (None, STAY)),
    "takes-piece": Fact(lambda t: t.effect == CAPTURE),
    "takes-general": Fact(lambda t: t.effect == WIN),
    "facing-after": Fact(lambda t: generals_face(t.after)),
    "attacked-before": Fact(lambda t: t.oracle.is_in_check(t.before.board, t.before.side)),
    "attacked-after": Fact(lambda t: t.oracle.is_in_check(t.after, t.before.side)),
    "gives-check": Fact(lambda t: t.oracle.is_in_check(t.after, -t.before.side)),
    "reply-exists": Fact(lambda t: t.oracle.can_move(Position(t.after, -t.before.side))),
    **{name: _under(variants) for name, variants in VARIANT_FACTS.items()},
}


def find_across_fact(name: str) -> Fact[PlayedMove]:
    if name not in ACROSS_FACTS:
        raise ValueError(f"unknown fact '{name}'; across pieces they are {', '.join(ACROSS_FACTS)}")
    return ACROSS_FACTS[name]
