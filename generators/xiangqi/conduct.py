"""What each side did in a repetition: its checks, and its threats to each piece."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generators.judge import Judge
from generators.xiangqi.board import SIDE_PIECES, Board, Move, Point, Position, Side, moved
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.threat_facts import Attack

CHASE = "repetition.chase"

PieceId = Point  # The point on which the piece began the span.


class AttackRecord(NamedTuple):
    """An attack that stands after a move of the attacker's side."""

    attack: Attack
    attacker: PieceId
    victim: PieceId
    column: str
    is_threat: bool
    is_fresh: bool  # Before the move the attacker could not reach the victim, even illegally.
    is_new: bool  # It is a threat, and before the move it was none.

    @property
    def is_direct(self) -> bool:
        return self.is_threat and self.is_fresh


@dataclass(frozen=True)
class Ply:
    """One move of a span. `ids` identifies the pieces on the board before it."""

    oracle: Oracle
    threats: Judge[Attack]
    before: Position
    move: Move
    ids: dict[Point, PieceId]

    @property
    def mover(self) -> PieceId:
        return self.ids[self.move[0]]

    @cached_property
    def after(self) -> Board:
        return moved(self.before.board, self.move)

    @cached_property
    def checks(self) -> bool:
        return self.oracle.is_in_check(self.after, -self.before.side)

    @cached_property
    def records(self) -> list[AttackRecord]:
        board, side = self.after, self.before.side
        return [
            self._record(Attack(self.oracle, board, attacker, victim))
            for attacker in board
            if board[attacker] in SIDE_PIECES[side]
            for victim in board
            if board[victim] in SIDE_PIECES[-side]
            and self.oracle.reaches(board, (attacker, victim))
        ]

    def before_the_move(self, attack: Attack) -> Attack:
        """The same two pieces before the move, when the attacker need not reach the victim."""
        origin = self.move[0] if attack.attacker == self.move[1] else attack.attacker
        return Attack(self.oracle, self.before.board, origin, attack.victim)

    def _record(self, attack: Attack) -> AttackRecord:
        earlier = self.before_the_move(attack)
        ruling = self.threats.ruling(attack)
        is_threat = ruling.rules[0] == CHASE
        is_fresh = not self.oracle.reaches(earlier.board, earlier.capture)
        is_new = is_threat and (is_fresh or self.threats.ruling(earlier).rules[0] != CHASE)
        attacker, victim = self.ids[earlier.attacker], self.ids[attack.victim]
        return AttackRecord(attack, attacker, victim, ruling.column, is_threat, is_fresh, is_new)


class Span:
    """The moves from the first counted occurrence of a position to the last. None captures."""

    def __init__(
        self, oracle: Oracle, threats: Judge[Attack], start: Position, moves: Sequence[Move]
    ) -> None:
        self.start = start
        self.plies: list[Ply] = []
        position, ids = start, {point: point for point in start.board}
        for move in moves:
            # A loop that is played again has been judged already.
            ply = Ply(oracle, threats, position, move, ids)
            self.plies.append(self.plies[self.plies.index(ply)] if ply in self.plies else ply)
            position = position.after(move)
            ids = ids.copy()
            ids[move[1]] = ids.pop(move[0])

    def of(self, side: Side) -> list[Ply]:
        return [ply for ply in self.plies if ply.before.side == side]

    def checks_throughout(self, side: Side) -> bool:
        return all(ply.checks for ply in self.of(side))

    def victims(
        self, side: Side, counts: Callable[[AttackRecord], bool]
    ) -> dict[PieceId, list[list[AttackRecord]]]:
        """The pieces under an attack that counts after every move of the side.

        Each comes with those attacks, move by move.
        """
        made = [[*filter(counts, ply.records)] for ply in self.of(side)]
        by_victim = {
            first.victim: [[r for r in records if r.victim == first.victim] for records in made]
            for first in made[0]
        }
        return {victim: by_ply for victim, by_ply in by_victim.items() if all(by_ply)}

    def chases_directly(self, side: Side) -> bool:
        return bool(self.victims(side, lambda record: record.is_direct))

    def chases_indirectly(self, side: Side) -> bool:
        """New threats to one victim, all by one attacker or each answered by its flight."""
        if any(ply.checks for ply in self.plies):
            return False
        for victim, by_ply in self.victims(side, lambda record: record.is_new).items():
            attackers = ({record.attacker for record in records} for records in by_ply)
            if set.intersection(*attackers) or self.flees(-side, victim):
                return True
        return False

    def flees(self, side: Side, piece: PieceId) -> bool:
        return all(ply.mover == piece for ply in self.of(side))

    def repeated_attacks(self, side: Side) -> list[list[list[AttackRecord]]]:
        """For each piece on which every move of the side makes a fresh attack, those by move."""
        return [*self.victims(side, lambda record: record.is_fresh).values()]
