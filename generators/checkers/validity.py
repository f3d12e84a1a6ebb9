"""Whether a position could occur. No graph says so, since a graph rules on moves."""

from generators.checkers.areas import army_size, foreign, holes_of
from generators.checkers.oracle import Oracle
from generators.checkers.position import Position, marbles_of
from generators.checkers.star import CORNERS, Corner, Hole
from generators.checkers.variant import Variant


def may_stand(variant: Variant, seats: str, owner: Corner, hole: Hole) -> bool:
    return hole not in foreign(variant, seats, owner) or variant.has("corners=open")


def broken_rule(oracle: Oracle, position: Position) -> str | None:
    """The first rule that the position breaks."""
    board, seats, mover = position
    variant, army = oracle.variant, army_size(oracle.variant)
    if len(seats) not in (2, 3, 4, 6) or len(holes_of(variant, seats)) < army * len(seats):
        return "position.seats"
    if any(board.count(corner) != (army if corner in seats else 0) for corner in CORNERS):
        return "position.army"
    if not all(may_stand(variant, seats, s, hole) for s in seats for hole in marbles_of(board, s)):
        return "position.corner"
    state = oracle.start(position)
    return "position.turn" if state.ending is None and mover in state.finished else None
