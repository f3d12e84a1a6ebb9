"""Sketches of moves that end in a corner or leave the goal, under each option."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from generators.checkers import fifteen
from generators.checkers.position import Move
from generators.checkers.sketch import (
    OTHER,
    Sketch,
    crossed,
    ends,
    for_sides,
    route,
    spread_over_sides,
)
from generators.checkers.star import CORNERS, GOAL, HEXAGON, HOME, Hole, neighbours
from generators.checkers.variant import CLOSED, HELD_BY_GOAL, PASS_CORNERS, STANDARD, STAY_IN_GOAL

_CITED = {STANDARD: "corner.rest", PASS_CORNERS: "corner.rest", CLOSED: "corner.land"}


def corners() -> Iterator[Sketch]:
    yield from for_sides(_into_every_corner())
    yield from spread_over_sides(_into_every_hole())
    yield from for_sides(_at_the_goal())
    yield from spread_over_sides(_out_of_every_hole())
    yield from for_sides(_into_unused_corners())
    yield from for_sides(_from_the_goal_to_an_unused_corner(), "14")
    yield from for_sides(replace(each, variant=HELD_BY_GOAL) for each in _at_the_goal())
    yield from fifteen.corners()


def _hexagon_neighbour(hole: Hole) -> Hole:
    return next(other for other in neighbours(hole) if other in HEXAGON)


def _into_every_corner() -> Iterator[Sketch]:
    for corner, (variant, rule) in product(CORNERS, _CITED.items()):
        hole = HOME[corner][7]
        yield Sketch((_hexagon_neighbour(hole), hole), {}, rule, variant)


def _into_every_hole() -> Iterator[list[Sketch]]:
    """By hops; and each hole of the hexagon's rim, which belongs to no corner."""
    for hole in (hole for holes in HOME.values() for hole in holes):
        path = route(HEXAGON, hole)
        marbles = dict.fromkeys(crossed(path), OTHER)
        yield [Sketch(ends(path), marbles, rule, variant) for variant, rule in _CITED.items()]
    for hole in HEXAGON:
        if not set(neighbours(hole)) <= set(HEXAGON):
            move = _hexagon_neighbour(hole), hole
            yield [Sketch(move, {}, _CITED[variant], variant) for variant in (PASS_CORNERS, CLOSED)]


def _from_goal_to_corner_3() -> Move:
    return next(filter(None, (route(GOAL["1"][7:8], hole) for hole in HOME["3"][::-1])))


def _at_the_goal() -> Iterator[Sketch]:
    goal, home, beyond = GOAL["1"], HOME["1"], _from_goal_to_corner_3()
    for variant in STANDARD, STAY_IN_GOAL:
        yield Sketch((goal[7], _hexagon_neighbour(goal[7])), {}, "goal.leave", variant)
        yield Sketch((goal[4], goal[7]), {}, "goal.leave", variant)
        yield Sketch(ends(beyond), crossed(beyond), "goal.leave", variant)
    for move in (_hexagon_neighbour(goal[7]), goal[7]), (home[7], _hexagon_neighbour(home[7])):
        yield Sketch(move, {}, "goal.leave", STAY_IN_GOAL)


def _out_of_every_hole() -> Iterator[list[Sketch]]:
    for hole in GOAL["1"]:
        path = route(HEXAGON, hole)[::-1]
        yield [
            *(Sketch(ends(path), crossed(path), "goal.leave", v) for v in (STANDARD, STAY_IN_GOAL)),
            *(
                Sketch((hole, other), {}, "goal.leave", STAY_IN_GOAL)
                for other in neighbours(hole)
                if other in GOAL["1"]
            ),
        ]


def _into_unused_corners() -> Iterator[Sketch]:
    """A corner that is nobody's, another player's start, or only another player's goal."""
    tried = ("14", "2356"), ("1245", "235"), ("135", "23"), ("13", "256")
    for base, (seats, targets) in product((PASS_CORNERS, CLOSED), tried):
        variant = base.with_options("unused-corners=open")
        for hole in (HOME[corner][7] for corner in targets):
            move = _hexagon_neighbour(hole), hole
            yield Sketch(move, {}, "corner.unused", variant, seats=seats)
        yield Sketch(move, {}, "corner.unused", base, seats=seats)
        if seats == "14":
            yield Sketch(move, {}, _CITED[base], variant, seats=seats)


def _from_the_goal_to_an_unused_corner() -> Iterator[Sketch]:
    path = _from_goal_to_corner_3()
    for base, leaving in product((PASS_CORNERS, CLOSED), ("leave-goal=yes", "leave-goal=no")):
        variant = base.with_options("unused-corners=open", leaving)
        yield Sketch(ends(path), crossed(path), "corner.unused", variant, seats="14")
