"""Sketches of chains of hops, by their two ends and as whole paths."""

from collections.abc import Iterator
from itertools import product

from generators.checkers.position import Move
from generators.checkers.sketch import (
    OTHER,
    OWN,
    Sketch,
    crossed,
    ends,
    for_seat,
    for_sides,
    spread_over_sides,
    walk,
    without,
)
from generators.checkers.star import CENTRE, FOREIGN, GOAL, HEXAGON, HOLES, between
from generators.checkers.variant import (
    CLOSED,
    HELD_BY_GOAL,
    LONG,
    PASS_CORNERS,
    STANDARD,
    STAY_IN_GOAL,
    Variant,
)
from generators.sampling import SeededRandom

_LONGEST_PATH = 128  # holes
_RINGS = {"triangle": (0, 2, 4), "rhombus": (0, 1, 3, 4), "hexagon": (0, 1, 2, 3, 4, 5)}


def chains() -> Iterator[Sketch]:
    yield from for_sides(_for_every_side())
    yield from spread_over_sides(_of_two_hops())
    yield from spread_over_sides(_winding())
    yield from spread_over_sides(_rings())
    yield from spread_over_sides(_malformed_paths())
    yield from spread_over_sides(_through_corners())
    yield from spread_over_sides(_out_of_the_goal_and_back())
    yield from spread_over_sides(_over_the_start())
    yield from spread_over_sides(_through_unused_corners())
    yield from spread_over_sides(_held_by_the_goal())
    yield from for_sides(_barred_twice(), "14")


def _for_every_side() -> Iterator[Sketch]:
    for directions in (1, 2), (4, 5, 0):
        path = walk(CENTRE, directions)
        marbles = crossed(path)
        yield Sketch(ends(path), marbles, "hop.chain", asks=("position",))
        yield Sketch(path, marbles, "hop.chain", asks=("position",))
        yield from _broken(path, 1, STANDARD)


def _broken(path: Move, link: int, variant: Variant) -> Iterator[Sketch]:
    """The chain with nothing to cross at one link, and with the landing before that one taken."""
    marbles = crossed(path)
    for broken in without(marbles, list(marbles)[link]), marbles | {path[link]: OTHER}:
        yield from (Sketch(move, broken, variant=variant) for move in (ends(path), path))


def _of_two_hops() -> Iterator[list[Sketch]]:
    """Every direction, followed by every other but the way back."""
    for direction, turn in product(range(6), (-2, -1, 0, 1, 2)):
        path = walk(CENTRE, [direction, direction + turn])
        marbles = crossed(path)
        yield [
            *(Sketch(move, marbles, "hop.chain") for move in (ends(path), path, path[:2])),
            *_broken(path, 1, STANDARD),
            Sketch(ends(path), marbles | {path[2]: OWN if turn % 2 else OTHER}),
        ]


def _random_path(rng: SeededRandom, hops: int, lengths: list[int]) -> Move:
    """A path that uses no hole twice, whether to land in or to cross."""
    path: Move = ()
    used: set[int] = set()
    while len(path) <= hops:
        if not path:
            path = (rng.pick(HOLES),)
            used = set(path)
        links = [walk(path[-1], [way], [rng.pick(lengths)]) for way in range(6)]
        links = [link for link in links if link and used.isdisjoint([*between(*link), link[1]])]
        path = (*path, rng.pick(links)[1]) if links else ()
        used.update([*between(*path[-2:]), path[-1]] if path else [])
    return path


def _winding() -> Iterator[list[Sketch]]:
    rng = SeededRandom("winding")
    short = [(hops, STANDARD, [2]) for hops in (3, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10, 12, 14)]
    long = [(hops, LONG, [2, 4, 4, 6]) for hops in (2, 2, 3, 3, 4, 5)]
    for hops, variant, lengths in (short + long) * 2:
        path = _random_path(rng, hops, lengths)
        marbles, link = crossed(path), rng.pick(range(1, hops))
        moves = ends(path), path, ends(path[: link + 1])
        yield [Sketch(move, marbles, "hop.chain", variant) for move in moves] + [
            *_broken(path, link, variant),
            *[Sketch(path, marbles)] * (variant == LONG),
        ]


def _rings() -> Iterator[list[Sketch]]:
    for direction, (name, turns) in product(range(6), _RINGS.items()):
        origin = walk(CENTRE, [direction + 4])[1]
        directions = [direction + turn for turn in turns]
        ring, onward = walk(origin, directions), walk(origin, [*directions, direction + 4])
        marbles = crossed(onward)
        about = f"The hops form a {name}."
        yield [
            Sketch(ring, marbles, about=about),
            Sketch(ends(ring), marbles, about=about),
            Sketch(ring[:-1], marbles, "move.return"),
            Sketch(onward, marbles, "move.return", about="A path may pass through its start."),
            Sketch((*ring, ring[1]), marbles, "hop.chain", about="It lands twice in one hole."),
            Sketch(None, marbles | {origin: OWN}, "move.list", asks=("moves",), about=about),
        ]
    for direction in range(6):
        path = walk(CENTRE, [direction, direction + 3, direction])
        yield [Sketch(move, crossed(path), "move.return") for move in (path[:3], path)]
    about = "A whole path may be as long as any that can be written."
    yield [Sketch(path[:2] * (_LONGEST_PATH // 2), crossed(path), "board.bounds", about=about)]


def _malformed_paths() -> Iterator[list[Sketch]]:
    """A step, a bent link, an odd line or no distance at all, at each place in a whole path."""
    for direction in range(6):
        origin = walk(CENTRE, [direction + 3])[1]
        ways = [direction, direction + 1, direction - 1]
        legal = walk(origin, ways)
        for lengths in (1, 1), (1, 2), (2, 1), (2, 1, 2), (2, 2, 1), (3, 2), (2, 3), (2, 0, 2):
            path = walk(origin, ways[: len(lengths)], lengths)
            rule = "step.alone" if 1 in lengths else "hop.line"
            yield [Sketch(path, crossed(path)), Sketch(legal, crossed(legal), rule)]
        bent = walk(origin, [direction, direction, direction + 1], [2, 1, 1])
        yield [Sketch((*bent[:2], bent[3]), crossed(bent) | {bent[2]: OTHER})]
        both = walk(origin, [direction, direction + 1], [3, 1])
        yield [Sketch(both, about="A step anywhere is named before a link of the wrong shape.")]


def _through(inside: frozenset[int], outside: list[int]) -> list[Move]:
    """The chains of two hops that turn in one set of holes and have both ends in the other."""
    paths = (walk(hole, ways) for hole in outside for ways in product(range(6), repeat=2))
    return [p for p in paths if p and p[1] in inside and p[2] in outside and p[2] != p[0]]


def _through_corners() -> Iterator[list[Sketch]]:
    for path in _through(FOREIGN["1"], HEXAGON)[::3]:
        marbles = dict.fromkeys(crossed(path), OTHER)
        moves = ends(path), path
        yield [
            *(Sketch(move, marbles, "corner.rest", PASS_CORNERS) for move in moves),
            *(Sketch(move, marbles, variant=CLOSED) for move in moves),
            Sketch(path[:2], marbles, variant=PASS_CORNERS),
            Sketch(
                ends(path),
                marbles | crossed(ends(path)),
                "corner.land",
                CLOSED,
                about="Another way leads there, outside the corner.",
            ),
        ]


def _out_of_the_goal_and_back() -> Iterator[list[Sketch]]:
    for path in _through(frozenset(HEXAGON), GOAL["1"]):
        onward = walk(path[0], [4, 5])
        yield [
            *(Sketch(m, crossed(path), "goal.leave", STAY_IN_GOAL) for m in (ends(path), path)),
            Sketch(path[:2], crossed(path), variant=STAY_IN_GOAL),
            Sketch(onward, crossed(onward), variant=STAY_IN_GOAL),
        ]


def _over_the_start() -> Iterator[list[Sketch]]:
    """The hole that the marble left is empty: a long jump cannot use it, and may pass it."""
    for direction in range(6):
        back = direction + 3
        path = walk(CENTRE, [direction, back], [2, 4])
        marbles = crossed(path[:2])
        yield [Sketch(move, marbles, variant=LONG) for move in (ends(path), path)]
        free = walk(walk(CENTRE, [direction])[1], [direction + 1, direction + 5, back], [2, 2, 6])
        yield [Sketch(move, crossed(free), "hop.long", LONG) for move in (ends(free), free)]


def _through_unused_corners() -> Iterator[list[Sketch]]:
    variant = CLOSED.with_options("unused-corners=open")
    for path in _through(FOREIGN["1"], HEXAGON)[::5]:
        marbles = dict.fromkeys(crossed(path), OTHER)
        yield [
            Sketch(move, marbles, "corner.unused", variant, seats=seats)
            for move, seats in product((ends(path), path), ("14", "1245"))
        ]


def _held_by_the_goal() -> Iterator[list[Sketch]]:
    """Out of the goal and back in, into it and out again, and on within it. Another player's goal
    holds no marble.
    """
    goal, hexagon = frozenset(GOAL["1"]), frozenset(HEXAGON)
    fifteen = HELD_BY_GOAL.with_options("marbles=15")
    for path in *_through(hexagon, GOAL["1"]), *_through(goal, HEXAGON):
        moves, marbles = (ends(path), path), crossed(path)
        mirrored = for_seat("4", path)
        yield [
            *(Sketch(move, marbles, variant=HELD_BY_GOAL) for move in moves),
            *(Sketch(move, marbles, "goal.chain", STAY_IN_GOAL) for move in moves),
            Sketch(path[:2], marbles, "goal.chain", HELD_BY_GOAL),
            Sketch(ends(path), marbles | crossed(ends(path)), "goal.chain", HELD_BY_GOAL),
            Sketch(mirrored, crossed(mirrored), "goal.chain", HELD_BY_GOAL),
        ]
    for path in (89, 111, 113), (91, 113, 118), (120, 115, 117), (79, 102, 104), (102, 79, 104):
        yield [
            Sketch(move, crossed(path), "goal.chain", variant)
            for move, variant in product((ends(path), path), (HELD_BY_GOAL, fifteen))
        ]
    for path in (79, 104, 81), (81, 104, 115), (104, 81, 106):
        yield [Sketch(move, crossed(path), "goal.chain", fifteen) for move in (ends(path), path)]


def _barred_twice() -> Iterator[Sketch]:
    """Which reason is given where the goal holds a chain and something else is wrong too."""
    closed = HELD_BY_GOAL.with_options("corners=closed")
    for path in (91, 111, 89, 87, 66), (89, 87, 66), (80, 81, 104, 115):
        marbles = dict.fromkeys(crossed(path), OTHER)
        yield Sketch(ends(path), marbles, variant=closed)
