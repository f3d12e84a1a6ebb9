"""The facts that the causes of the threat graph can bind to."""

from collections.abc import Iterator
from typing import NamedTuple

from generators.judge import Fact
from generators.language import _
from generators.xiangqi.board import (
    KINDS,
    LETTERS,
    Board,
    Move,
    Point,
    Position,
    is_across_river,
    moved,
    side_of,
)
from generators.xiangqi.fen import describe_move
from generators.xiangqi.oracle import Oracle


class Attack(NamedTuple):
    """The attacker's own graph lets it take the victim. Whose turn it is does not matter."""

    oracle: Oracle
    board: Board
    attacker: Point
    victim: Point

    def __str__(self) -> str:
        position = Position(self.board, side_of(self.board[self.attacker]))
        return describe_move(position, self.capture)

    @property
    def capture(self) -> Move:
        return self.attacker, self.victim

    @property
    def kinds(self) -> tuple[str, str]:
        return KINDS[self.board[self.attacker]], KINDS[self.board[self.victim]]

    def is_legal(self) -> bool:
        return _could_play(self.oracle, self.board, self.capture)

    def pinner(self) -> str | None:
        """The kind of the enemy piece that makes the capture illegal, if it is."""
        if self.is_legal():
            return None
        after = moved(self.board, self.capture)
        checks = self.oracle.checks(after, side_of(self.board[self.attacker]))
        return KINDS[after[checks[0][0]]] if checks else "general"

    def recaptures(self) -> Iterator["Attack"]:
        """The attacks on the attacker once it has captured, whether or not they are legal."""
        after = moved(self.board, self.capture)
        defender = side_of(self.board[self.victim])
        for point, piece in after.items():
            if side_of(piece) == defender and self.oracle.reaches(after, (point, self.victim)):
                yield Attack(self.oracle, after, point, self.victim)

    def victim_takes_first(self) -> bool:
        return _could_play(self.oracle, self.board, (self.victim, self.attacker))

    def is_on_pawn_at_home(self) -> bool:
        side = side_of(self.board[self.victim])
        return self.kinds[1] == "pawn" and not is_across_river(side, self.victim)

    def protectors(self) -> Iterator[Point]:
        """The pieces that can legally recapture, once the capture has really been played."""
        return (answer.attacker for answer in self.recaptures() if answer.is_legal())


def _could_play(oracle: Oracle, board: Board, move: Move) -> bool:
    return oracle.allows(Position(board, side_of(board[move[0]])), move)


THREAT_FACTS: dict[str, Fact[Attack]] = {
    "victim-pawn-at-home": Fact(Attack.is_on_pawn_at_home),
    "capture-legal": Fact(Attack.is_legal),
    "same-kind": Fact(lambda attack: attack.kinds[0] == attack.kinds[1]),
    "victim-takes-first": Fact(Attack.victim_takes_first),
    "recapture-legal": Fact(lambda attack: any(attack.protectors())),
}


def find_threat_fact(name: str) -> Fact[Attack]:
    word, _space, rest = name.partition(" ")
    first, on, second = rest.partition(" on ")
    if word == "pair" and on:
        attackers, victims = read_kinds(first), read_kinds(second)
        return Fact(lambda attack: attack.kinds[0] in attackers and attack.kinds[1] in victims)
    if word in ("attacker", "victim"):
        kinds, index = read_kinds(rest), int(word == "victim")
        return Fact(lambda attack: attack.kinds[index] in kinds)
    if name not in THREAT_FACTS:
        known = ", ".join(["attacker KINDS", "victim KINDS", "pair KINDS on KINDS", *THREAT_FACTS])
        message = _("unknown fact '{name}'; the facts of a threat are {known}")
        raise ValueError(message.format(name=name, known=known))
    return THREAT_FACTS[name]


def read_kinds(text: str) -> frozenset[str]:
    kinds = frozenset(text.split())
    if not kinds or not kinds.issubset(LETTERS):
        message = _("'{text}' is not one or more of {known}")
        raise ValueError(message.format(text=text, known=", ".join(LETTERS)))
    return kinds
