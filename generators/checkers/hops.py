"""Sketches of single hops, adjacent and long."""

from collections.abc import Iterator
from itertools import pairwise, product

from generators.checkers.position import Move
from generators.checkers.sketch import OTHER, OWN, Sketch, ends, for_sides, spread_over_sides, walk
from generators.checkers.star import (
    CENTRE,
    CORNERS,
    DIRECTIONS,
    FOREIGN,
    HEXAGON,
    HOLES,
    NOTCHES,
    ROWS,
    TIPS,
    Hole,
    between,
    distance,
    ray,
)
from generators.checkers.variant import CLOSED, LONG, STANDARD

_SHORT_HOPS = [hop for hole in HOLES for way in range(6) if (hop := walk(hole, [way]))]


def hops() -> Iterator[Sketch]:
    yield from for_sides(_in_every_direction())
    yield from for_sides(_over_every_colour())
    yield from spread_over_sides(_at_the_rim(), "14")
    yield from spread_over_sides(_over_two())
    yield from _round_the_rows()
    yield from spread_over_sides(_long())
    yield from spread_over_sides(_landings())


def _over(hop: Move, owner: str = OTHER) -> dict[Hole, str]:
    inner = between(*hop)
    return {inner[len(inner) // 2]: owner}


def _in_every_direction() -> Iterator[Sketch]:
    for direction in range(6):
        hop = walk(CENTRE, [direction])
        yield Sketch(hop, _over(hop), "hop.over", asks=("position",))
        yield Sketch(hop, _over(hop, OWN), "hop.over")
        yield Sketch(hop)
        yield from (Sketch(hop, _over(hop) | {hop[1]: owner}) for owner in (OWN, OTHER))
    yield Sketch(hop, _over(hop), "move.occupied")
    yield Sketch(hop, _over(hop), "hop.adjacent", LONG)
    bent = walk(CENTRE, [0, 1], [1])
    yield from (Sketch(ends(bent), {bent[1]: OTHER}, variant=each) for each in (STANDARD, LONG))


def _over_every_colour() -> Iterator[Sketch]:
    for direction, owner in enumerate(CORNERS):
        hop = walk(CENTRE, [direction])
        yield Sketch(hop, _over(hop, owner), "hop.over", asks=("position",), seats=CORNERS)


def _at_the_rim() -> Iterator[list[Sketch]]:
    """From, over and into each tip and notch."""
    for hop in _SHORT_HOPS:
        if not {*hop, *between(*hop)}.isdisjoint(TIPS + NOTCHES):
            yield [Sketch(hop, _over(hop), "hop.over"), *[Sketch(hop)] * (hop[0] in TIPS + NOTCHES)]


def _over_two() -> Iterator[list[Sketch]]:
    """A hop cannot cross two or three marbles in a row."""
    for direction, count, variant in product(range(6), (2, 3), (STANDARD, LONG)):
        line = ray(walk(CENTRE, [direction + 3])[1], DIRECTIONS[direction])
        row = dict.fromkeys(line[1 : count + 1], OTHER)
        twin = Sketch((line[0], line[2]), {line[1]: OTHER}, "hop.line", variant)
        yield [Sketch((line[0], line[count + 1]), row, variant=variant), twin]


def _round_the_rows() -> Iterator[Sketch]:
    """Three consecutive hole numbers that span the end of a row are not a line."""
    for index, (upper, _) in enumerate(pairwise(ROWS)):
        for over in upper[-1], upper[-1] + 1:
            move = over - 1, over + 1
            if all(hole in HOLES for hole in move):
                for way, mover in zip((move, move[::-1]), "141"[index % 2 :], strict=False):
                    yield Sketch(way, {over: OTHER}, mover=mover)


def _long() -> Iterator[list[Sketch]]:
    """Every length in every direction, with a second marble at each place on the line."""
    for direction, half in product(DIRECTIONS, range(2, 7)):
        lines = [
            line[: 2 * half + 1] for hole in HOLES if len(line := ray(hole, direction)) > 2 * half
        ]
        line = min(lines, key=lambda line: distance(line[half], CENTRE))
        hop = line[0], line[-1]
        over = _over(hop, OWN if half % 2 else OTHER)
        yield [
            Sketch(hop, over, "hop.long", LONG, asks=("position",)),
            Sketch(hop, over, "hop.adjacent", LONG),
            Sketch(hop, over),
            Sketch(hop, {}, variant=LONG),
            Sketch(hop, over | {hop[1]: OTHER}, variant=LONG),
            Sketch(hop, {line[half - 1]: OTHER}, variant=LONG),
            Sketch(hop, {line[half + 1]: OTHER}, variant=LONG),
            *(
                Sketch(hop, over | {hole: OTHER if hole % 2 else OWN}, variant=LONG)
                for hole in between(*hop)
                if hole not in over
            ),
        ]


def _landings() -> Iterator[list[Sketch]]:
    """Short and long hops from the hexagon into a corner that may be closed."""
    for direction, length in product(range(6), (2, 4)):
        ways = [hop for hole in HEXAGON if (hop := walk(hole, [direction], [length]))]
        hop = next(
            hop for hop in ways if hop[1] in FOREIGN["1"] and _over(hop).keys() <= {*HEXAGON}
        )
        base = STANDARD if length == 2 else LONG
        yield [
            Sketch(hop, _over(hop), "corner.land", base),
            Sketch(hop, _over(hop), variant=base.with_options(str(CLOSED))),
            Sketch(hop, _over(hop) | {hop[1]: OTHER}, variant=base),
        ]
