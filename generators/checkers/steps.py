"""Sketches of steps, and of moves that are neither a step nor a hop."""

from collections.abc import Iterator
from itertools import combinations, pairwise, product

from generators.checkers.position import EMPTY
from generators.checkers.sketch import (
    OTHER,
    OWN,
    Sketch,
    crossed,
    ends,
    for_sides,
    spread_over_sides,
    walk,
)
from generators.checkers.star import (
    CENTRE,
    GOAL,
    HEXAGON,
    HOLES,
    HOME,
    NOTCHES,
    ROWS,
    TIPS,
    Hole,
    distance,
    is_even,
    neighbours,
)
from generators.checkers.variant import STANDARD, STAY_IN_GOAL


def steps() -> Iterator[Sketch]:
    yield from for_sides(_in_every_direction())
    yield from for_sides(_at_the_rim(), "14")
    yield from spread_over_sides(_wrong_shapes())
    yield from spread_over_sides(_mixed_with_hops())
    yield from for_sides(_by_way_of_a_tip())
    yield from spread_over_sides(_across_notches())
    yield from _round_the_rows()
    yield from spread_over_sides(_out_of_the_goal())


def _in_every_direction() -> Iterator[Sketch]:
    for direction in range(6):
        move = walk(CENTRE, [direction], [1])
        yield Sketch(move, rule="step.adjacent", asks=("position",))
        yield Sketch(move, rule="move.occupied")
        yield from (Sketch(move, {move[1]: owner}) for owner in (OWN, OTHER))


def _at_the_rim() -> Iterator[Sketch]:
    """To and from each tip and notch, and every way within the start and the goal."""
    for hole in TIPS + NOTCHES:
        for other in neighbours(hole):
            yield from (
                Sketch(move, rule="step.adjacent") for move in ((hole, other), (other, hole))
            )
    for hole in HOME["1"][4], GOAL["1"][4]:
        yield from (Sketch((hole, other), rule="step.adjacent") for other in neighbours(hole))


def _legal_step_toward(origin: Hole, toward: Hole, rule: str, mover: str = "1") -> Sketch:
    nearest = min(neighbours(origin), key=lambda hole: distance(hole, toward))
    return Sketch((origin, nearest), rule=rule, mover=mover)


def _wrong_shapes() -> Iterator[list[Sketch]]:
    for hole in HOLES:
        if is_even(CENTRE, hole):
            continue
        move = CENTRE, hole
        if distance(*move) == 2:
            beside = [other for other in neighbours(CENTRE) if other in neighbours(hole)]
            for marbles in beside[:0], beside[:1], beside[1:], beside:
                bent = Sketch(move, dict.fromkeys(marbles, OTHER))
                hop = walk(CENTRE, [hole % 6])  # Any direction will do for the legal twin.
                yield [bent, Sketch(hop, crossed(hop), "hop.line")]
        elif distance(*move) == 3 or hole in TIPS or hole % 4 == 0 and distance(*move) > 3:
            yield [Sketch(move), _legal_step_toward(*move, "step.adjacent")]


def _mixed_with_hops() -> Iterator[list[Sketch]]:
    """A step before or after one hop or two, by the two ends."""
    for direction, turn in product(range(6), (-1, 0, 1, 2)):
        for lengths in (1, 2), (2, 1), (1, 2, 2), (2, 2, 1):
            origin = walk(CENTRE, [direction + 3])[1]
            path = walk(origin, [direction, direction + turn, direction][: len(lengths)], lengths)
            if path and (len(lengths) == 2 or turn == 1):
                marbles = crossed(path)
                yield [Sketch(ends(path), marbles), Sketch(path[:2], marbles, "step.alone")]


def _by_way_of_a_tip() -> Iterator[Sketch]:
    marbles = dict.fromkeys(HOME["1"], EMPTY) | {2: OTHER}
    for move in (5, 1), (1, 5), (5, 0):
        yield Sketch(move, marbles | {move[0]: OWN}, "step.alone")


def _across_notches() -> Iterator[list[Sketch]]:
    """From one corner to the next, over the gap outside the board, with the notch full or not."""
    for notch in NOTCHES:
        rim = [h for h in HOLES if h not in HEXAGON and len(neighbours(h)) < 6]
        near = [hole for hole in rim if distance(hole, notch) <= 2]
        for pair in combinations(near, 2):
            if not any(set(pair) <= set(holes) for holes in HOME.values()):
                for move, content in (pair, EMPTY), (pair[::-1], OTHER):
                    about = "No line crosses the gap between two corners."
                    yield [
                        Sketch(move, {notch: content}, about=about),
                        _legal_step_toward(*move, "step.adjacent"),
                    ]


def _round_the_rows() -> Iterator[Sketch]:
    """Holes that are not neighbours, though their numbers or places in a row are close."""
    pairs = []
    for upper, lower in pairwise(ROWS):
        pairs.append((upper[-1], lower[0]))
        for place in 0, 1, min(len(upper), len(lower)) - 1:
            pairs += [
                (a, b) for a in upper[place:][:1] for b in lower[max(place - 1, 0) : place + 2]
            ]
    pairs.append((HOLES[-1], HOLES[0]))
    wrong = [pair for pair in dict.fromkeys(pairs) if distance(*pair) > 1]
    for index, pair in enumerate(wrong):
        for (origin, destination), mover in zip(
            (pair, pair[::-1]), "141"[index % 2 :], strict=False
        ):
            yield Sketch((origin, destination), mover=mover)
            yield _legal_step_toward(origin, destination, "step.adjacent", mover)


def _out_of_the_goal() -> Iterator[list[Sketch]]:
    """The corner graph applies to steps too."""
    for hole in GOAL["1"][6:]:
        for outside in (other for other in neighbours(hole) if other in HEXAGON):
            yield [Sketch((hole, outside), {}, "goal.leave", v) for v in (STAY_IN_GOAL, STANDARD)]
