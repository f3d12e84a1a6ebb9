"""Each player's start and goal, and the corners that are not theirs, as the options have them."""

from functools import cache

from generators.checkers.star import CORNERS, HOLES, HOME, Corner, Hole, opposite, rotated
from generators.checkers.variant import Variant

# The row of the hexagon that lies along each corner.
FIFTH_ROW = {c: [rotated(hole, i) for hole in range(14, 19)] for i, c in enumerate(CORNERS)}


@cache
def home_of(variant: Variant, corner: Corner) -> tuple[Hole, ...]:
    """From the tip inward."""
    return *HOME[corner], *(FIFTH_ROW[corner] if variant.has("marbles=15") else ())


def goal_of(variant: Variant, player: Corner) -> tuple[Hole, ...]:
    return home_of(variant, opposite(player))


def army_size(variant: Variant) -> int:
    return len(home_of(variant, "1"))


@cache
def holes_of(variant: Variant, corners: str) -> frozenset[Hole]:
    return frozenset(hole for corner in corners for hole in home_of(variant, corner))


def centre_of(variant: Variant) -> list[Hole]:
    """The holes that lie in no corner."""
    return [hole for hole in HOLES if hole not in holes_of(variant, CORNERS)]


@cache
def in_use(variant: Variant, seats: str) -> frozenset[Hole]:
    """The holes of every player's start and goal."""
    return holes_of(variant, seats + "".join(map(opposite, seats)))


@cache
def side_corners(variant: Variant, player: Corner) -> frozenset[Hole]:
    """The holes of the corners, but for those of the player's own start and goal."""
    return holes_of(variant, CORNERS) - in_use(variant, player)


@cache
def foreign(variant: Variant, seats: str, player: Corner) -> frozenset[Hole]:
    """Those of them to which the option `corners` applies."""
    holes = side_corners(variant, player)
    return holes & in_use(variant, seats) if variant.has("unused-corners=open") else holes


def leaves_goal(variant: Variant, player: Corner, start: Hole, end: Hole) -> bool:
    return start in goal_of(variant, player) and end not in goal_of(variant, player)
