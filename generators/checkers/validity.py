"""Whether a position could occur. No graph says so, since a graph rules on moves."""

from generators.checkers.oracle import Oracle
from generators.checkers.position import Position, marbles_of
from generators.checkers.star import CORNERS, FOREIGN, Corner, Hole
from generators.checkers.variant import Variant

ARMY_SIZE = 10


def may_stand(variant: Variant, owner: Corner, hole: Hole) -> bool:
    return hole not in FOREIGN[owner] or variant.has("corners=open")


def broken_rule(oracle: Oracle, position: Position) -> str | None:
    """The first rule that the position breaks."""
    board, seats, mover = position
    if len(seats) not in (2, 3, 4, 6):
        return "position.seats"
    if any(board.count(corner) != (ARMY_SIZE if corner in seats else 0) for corner in CORNERS):
        return "position.army"
    if not all(may_stand(oracle.variant, s, hole) for s in seats for hole in marbles_of(board, s)):
        return "position.corner"
    state = oracle.start(position)
    return "position.turn" if state.ending is None and mover in state.finished else None
