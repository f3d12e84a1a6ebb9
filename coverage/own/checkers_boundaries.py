"""The boundaries of each topic of Chinese checkers. Directions are as the board is printed."""

from collections.abc import Callable, Collection, Mapping
from itertools import pairwise
from typing import NamedTuple

from generators.checkers.position import EMPTY, Move, Position, moved
from generators.checkers.star import (
    DIRECTIONS,
    FOREIGN,
    GOAL,
    HOME,
    TIPS,
    Offset,
    distance,
    middle,
    neighbours,
    offset,
)
from generators.language import N_

from .placing import BoundaryTest


class TriedPath(NamedTuple):
    position: Position
    move: Move
    path: Move  # of a legal move of a marble, with its landings; otherwise empty


Test = BoundaryTest[TriedPath]

_HEADINGS = (
    ("right", N_("to the right")),
    ("down-right", N_("down right")),
    ("down-left", N_("down left")),
    ("left", N_("to the left")),
    ("up-left", N_("up left")),
    ("up-right", N_("up right")),
)
_PLAYERS, _SEATS, _HOPS = N_("The mover"), N_("Players"), N_("Hops")
_CORNERS, _OVER, _IN_GOAL = N_("Corners"), N_("Hops over"), N_("Own marbles in the goal")


def _legal(name: str, group: str, text: str, holds: Callable[[TriedPath], object]) -> Test:
    return Test(name, group, text, lambda m: m.path and holds(m))


def _headings(path: Move) -> set[Offset]:
    links = ((offset(*link), distance(*link)) for link in pairwise(path))
    return {(q // steps, r // steps) for (q, r), steps in links}


def _direction(index: int) -> Test:
    name, text = _HEADINGS[index]
    return _legal(
        f"direction.{name}",
        N_("Directions"),
        text,
        lambda m: DIRECTIONS[index] in _headings(m.path),
    )


def _crossed(m: TriedPath) -> set[str]:
    holes = (middle(*link) for link in pairwise(m.path))
    return {m.position.board[hole] for hole in holes if hole is not None} - {EMPTY}


def _seats(count: int, text: str) -> Test:
    return Test(f"players.{count}", _SEATS, text, lambda m: len(m.position.seats) == count)


def _enters(holes: Mapping[str, Collection[int]], name: str, text: str, way: int = 1) -> Test:
    """With `way` -1, it leaves them."""

    def holds(m: TriedPath) -> bool:
        inside = holes[m.position.mover]
        start, end = (m.path[0], m.path[-1])[::way]
        return start not in inside and end in inside

    return _legal(name, _CORNERS, text, holds)


def _in_goal(count: int, text: str) -> Test:
    def holds(m: TriedPath) -> bool:
        board, mover = moved(m.position.board, m.path), m.position.mover
        return sum(board[hole] == mover for hole in GOAL[mover]) == count

    return _legal(f"goal.{count}", _IN_GOAL, text, holds)


_MOVERS: list[Test] = [
    Test("mover.1", _PLAYERS, N_("corner 1"), lambda m: m.position.mover == "1"),
    Test("mover.4", _PLAYERS, N_("corner 4"), lambda m: m.position.mover == "4"),
    Test(
        "mover.other", _PLAYERS, N_("a corner at the side"), lambda m: m.position.mover not in "14"
    ),
]
_ANY_WAY = [
    *_MOVERS,
    *map(_direction, range(len(DIRECTIONS))),
    _legal("edge.rim", N_("Edges"), N_("onto the rim"), lambda m: len(neighbours(m.path[-1])) < 6),
    _legal("edge.tip", N_("Edges"), N_("onto a tip"), lambda m: m.path[-1] in TIPS),
]
_OVER_EITHER = [
    _legal("over.own", _OVER, N_("an own marble"), lambda m: m.position.mover in _crossed(m)),
    _legal("over.other", _OVER, N_("another player's"), lambda m: _crossed(m) - {m.position.mover}),
]
_TABLES = [
    _seats(2, N_("two")),
    _seats(3, N_("three")),
    _seats(4, N_("four")),
    _seats(6, N_("six")),
]

BOUNDARIES: dict[str, list[Test]] = {
    "step": _ANY_WAY,
    "hop": [*_ANY_WAY, *_OVER_EITHER],
    "chain": [
        *_MOVERS,
        _legal("hops.1", _HOPS, N_("one"), lambda m: len(m.path) == 2),
        _legal("hops.2", _HOPS, N_("two"), lambda m: len(m.path) == 3),
        _legal("hops.3", _HOPS, N_("three or more"), lambda m: len(m.path) > 3),
        _legal("hops.turning", _HOPS, N_("with a turn"), lambda m: len(_headings(m.path)) > 1),
        *_OVER_EITHER,
    ],
    "corner": [
        *_MOVERS,
        _enters(HOME, "corner.leave-home", N_("out of its start"), -1),
        _enters(GOAL, "corner.enter-goal", N_("into its goal")),
        _enters(GOAL, "corner.leave-goal", N_("out of its goal"), -1),
        _enters(FOREIGN, "corner.enter-other", N_("into another corner")),
    ],
    "turn": [
        *_MOVERS,
        *_TABLES,
        Test(
            "mover.last",
            _PLAYERS,
            N_("the last of the round"),
            lambda m: m.position.mover == m.position.seats[-1],
        ),
    ],
    "win": [*_MOVERS, *_TABLES, _in_goal(9, N_("nine")), _in_goal(10, N_("ten"))],
}
