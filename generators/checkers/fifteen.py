"""Sketches of what marbles=15 changes: the fifth rows of the corners, and the win."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from generators.checkers.areas import FIFTH_ROW, centre_of, goal_of
from generators.checkers.position import EMPTY, Move
from generators.checkers.sketch import OTHER, Sketch, crossed, for_sides, spread_over_sides
from generators.checkers.star import GOAL, HOME, Corner, Hole, neighbours
from generators.checkers.variant import FIFTEEN, STANDARD

_RULE = "corner.fifteen"
_RESULT = ("result",)
_LAST_STEP = 92, 104  # into the fifth row of the goal of corner 1
_PASS, _CLOSED = FIFTEEN.with_options("corners=pass"), FIFTEEN.with_options("corners=closed")
_FILLED = FIFTEEN.with_options("win=filled")


def corners() -> Iterator[Sketch]:
    yield from for_sides(_for_every_side())
    yield from spread_over_sides(_into_every_fifth_row())
    yield from spread_over_sides(_at_the_edge_of_the_goal())
    yield from for_sides(_shared_with_a_corner_in_use(), "14")


def wins() -> Iterator[Sketch]:
    yield from for_sides(_wins_and_near_wins())
    yield from spread_over_sides(_hole_by_hole(), "14")
    yield from for_sides(_ranks(), "14")


def _from_the_centre(hole: Hole) -> Move:
    """A step to a hole of a fifth row."""
    return next(other for other in neighbours(hole) if other in centre_of(FIFTEEN)), hole


def _for_every_side() -> Iterator[Sketch]:
    for corner, variant in ("4", _PASS), ("3", _PASS), ("3", _PASS.with_options("marbles=10")):
        yield Sketch(_from_the_centre(FIFTH_ROW[corner][2]), {}, _RULE, variant)
    yield Sketch(_from_the_centre(FIFTH_ROW["2"][1]), {}, "corner.rest", _PASS)
    about = "A fifth row ends with the hexagon."
    yield Sketch((106, 107), {}, _RULE, FIFTEEN.with_options("leave-goal=no"), about=about)


def _into_every_fifth_row() -> Iterator[list[Sketch]]:
    """Its holes, its ends included, are as open or barred as the corner's others."""
    for hole in sorted({hole for row in FIFTH_ROW.values() for hole in row}):
        yield [Sketch(_from_the_centre(hole), {}, _RULE, v) for v in (FIFTEEN, _PASS, _CLOSED)]
    for path in (68, 66, 48), (52, 54, 72), (39, 16, 41), (79, 104, 81):
        yield [Sketch(path, crossed(path), _RULE, variant) for variant in (_PASS, _CLOSED)]


def _at_the_edge_of_the_goal() -> Iterator[list[Sketch]]:
    """A marble may step back into the fifth row, but not out of it."""
    variants = FIFTEEN.with_options("leave-goal=no"), FIFTEEN.with_options("leave-goal=never")
    for hole, variant in product(FIFTH_ROW["4"], variants):
        deeper = next(other for other in neighbours(hole) if other in GOAL["1"])
        moves = (deeper, hole), _from_the_centre(hole)[::-1]
        yield [Sketch(move, {}, "goal.leave", variant) for move in moves]


def _shared_with_a_corner_in_use() -> Iterator[Sketch]:
    """Under unused-corners=open, a hole of two corners is barred if either is in use."""
    variant = _PASS.with_options("unused-corners=open")
    for seats, hole in product(("14", "13"), (FIFTH_ROW["2"][2], FIFTH_ROW["2"][4])):
        yield Sketch(_from_the_centre(hole), {}, "corner.unused", variant, seats=seats)


def _arrived(*seats: Corner) -> dict[Hole, str]:
    return {hole: seat for seat in seats for hole in goal_of(FIFTEEN, seat)}


def _arriving() -> dict[Hole, str]:
    return _arrived("1") | {_LAST_STEP[0]: "1", _LAST_STEP[1]: EMPTY}


def _wins_and_near_wins() -> Iterator[Sketch]:
    last = Sketch(_LAST_STEP, _arriving(), "end.win", FIFTEEN, _RESULT)
    yield replace(last, asks=("result", "position"))
    yield replace(last, move=(92, 91))
    for variant in FIFTEEN, _FILLED:
        shared = _arriving() | {GOAL["1"][0]: OTHER}
        yield replace(last, marbles=shared, rule="end.filled", variant=variant)

    about = "Ten marbles in the goal win only where a player has ten."
    ten = dict.fromkeys(GOAL["1"], "1") | dict.fromkeys(FIFTH_ROW["4"], EMPTY)
    for variant in STANDARD, FIFTEEN, _FILLED:
        yield Sketch(None, ten, _RULE, variant, _RESULT, about=about)
    at_home = dict.fromkeys(HOME["1"] + FIFTH_ROW["1"], "1")
    yield Sketch(None, at_home, "end.win", _FILLED, _RESULT)


def _hole_by_hole() -> Iterator[list[Sketch]]:
    """Each hole of the goal stays empty, and each of its fifth row is the last to be filled."""
    for hole in goal_of(FIFTEEN, "1"):
        others = _arrived("1") | {hole: EMPTY}
        yield [Sketch(None, others, "end.win", variant, _RESULT) for variant in (FIFTEEN, _FILLED)]
    for hole in FIFTH_ROW["4"] * 2:
        others = _arrived("1") | {hole: EMPTY}
        yield [
            Sketch(_from_the_centre(hole), others, "end.win", FIFTEEN, _RESULT),
            Sketch(None, others | {hole: OTHER}, "end.filled", _FILLED, _RESULT),
        ]


def _ranks() -> Iterator[Sketch]:
    ranks = FIFTEEN.with_options("finish=all")
    first = Sketch(_LAST_STEP, _arriving(), "end.ranks", ranks, _RESULT, seats="135")
    yield first
    yield replace(first, variant=FIFTEEN, rule="end.win")
    yield replace(first, marbles=_arriving() | _arrived("5"))
    yield replace(
        first, marbles=_arrived("3"), move=(60, 61), rule="turn.finished", asks=("position",)
    )
