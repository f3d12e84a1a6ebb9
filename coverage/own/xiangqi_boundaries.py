"""The boundaries of each Xiangqi piece and topic. Directions and edges are as the mover sees."""

from collections.abc import Callable
from typing import NamedTuple

from generators.language import N_
from generators.xiangqi.board import (
    BLACK,
    FILES,
    KINDS,
    RANKS,
    RED,
    Move,
    Point,
    Position,
    between,
    is_in_palace,
    is_on_board,
    leg,
    length,
    moved,
    offset,
    shields,
    side_of,
    sign,
    turned_move,
)
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.repetition_facts import PlayedGame

from .placing import BoundaryTest


class TriedMove(NamedTuple):
    oracle: Oracle
    position: Position
    move: Move
    rules: tuple[str, ...]  # those that it breaks; none if it is legal
    play: PlayedGame | None = None  # under the tournament profile

    @property
    def seen(self) -> Move:
        """The move as if Red made it."""
        return self.move if self.position.side == RED else turned_move(self.move)

    @property
    def screens(self) -> list[int]:
        """The side of each piece that stands between."""
        board = self.position.board
        return [side_of(board[point]) for point in between(self.move) if point in board]

    @property
    def target(self) -> int:
        """1 for an own piece on the destination, -1 for an enemy, and 0 for none."""
        piece = self.position.board.get(self.move[1])
        return side_of(piece) * self.position.side if piece else 0

    @property
    def is_straight(self) -> bool:
        return offset(self.move).count(0) == 1 and is_on_board(self.move[1])

    def checkers(self) -> list[str]:
        """The kinds that check the mover before the move, or that refuse it by doing so after."""
        board, side = self.position
        if "check.exposed" in self.rules:
            board = moved(board, self.move)
        return [KINDS[board[origin]] for origin, _ in self.oracle.checks(board, side)]


Test = BoundaryTest[TriedMove]
Holds = Callable[[TriedMove], object]

_DIRECTIONS, _EDGES, _RIVER = N_("Directions"), N_("Edges"), N_("River")
_PALACE, _DISTANCE, _BETWEEN = N_("Palace"), N_("Distance"), N_("Pieces between")

_HEADINGS = {
    (0, 1): ("forward", N_("forward")),
    (0, -1): ("back", N_("backward")),
    (-1, 0): ("left", N_("to the left")),
    (1, 0): ("right", N_("to the right")),
    (-1, 1): ("forward-left", N_("forward left")),
    (1, 1): ("forward-right", N_("forward right")),
    (-1, -1): ("back-left", N_("back left")),
    (1, -1): ("back-right", N_("back right")),
}
_STRAIGHT, _DIAGONAL = list(_HEADINGS)[:4], list(_HEADINGS)[4:]
_LEAPS = {
    (-1, 2): N_("2 forward 1 left"),
    (1, 2): N_("2 forward 1 right"),
    (-2, 1): N_("1 forward 2 left"),
    (2, 1): N_("1 forward 2 right"),
    (-2, -1): N_("1 back 2 left"),
    (2, -1): N_("1 back 2 right"),
    (-1, -2): N_("2 back 1 left"),
    (1, -2): N_("2 back 1 right"),
}
_EDGE_LINES = {
    "left": (N_("the left edge"), 0, 0),
    "right": (N_("the right edge"), 0, FILES - 1),
    "own": (N_("its own back rank"), 1, 0),
    "far": (N_("the far back rank"), 1, RANKS - 1),
}


def _legal(name: str, group: str, text: str, holds: Holds) -> Test:
    return Test(name, group, text, lambda m: not m.rules and holds(m))


def _refused(name: str, group: str, text: str, rule: str, holds: Holds) -> Test:
    """Only a move that breaks no other rule shows where this one begins."""
    return Test(name, group, text, lambda m: m.rules == (rule,) and holds(m))


def _heading(move: Move) -> Point:
    files, ranks = offset(move)
    return sign(files), sign(ranks)


def _direction(heading: Point) -> Test:
    name, text = _HEADINGS[heading]
    return _legal(f"direction.{name}", _DIRECTIONS, text, lambda m: _heading(m.seen) == heading)


def _leap(by: Point) -> Test:
    name = f"direction.{by[0]},{by[1]}"
    return _legal(name, _DIRECTIONS, _LEAPS[by], lambda m: offset(m.seen) == by)


def _blocked_leg(heading: Point) -> Test:
    name, text = _HEADINGS[heading]
    group = N_("Leg blocked")
    return _refused(
        f"leg.{name}",
        group,
        text,
        "horse.leg",
        lambda m: offset((m.seen[0], leg(m.seen))) == heading,
    )


def _blocked_eye(heading: Point) -> Test:
    name, text = _HEADINGS[heading]
    group = N_("Eye blocked")
    return _refused(
        f"eye.{name}", group, text, "elephant.eye", lambda m: _heading(m.seen) == heading
    )


def _blockers(rule: str, point: Callable[[Move], Point]) -> list[Test]:
    def by(name: str, text: str, owner: int) -> Test:
        def holds(m: TriedMove) -> bool:
            return side_of(m.position.board[point(m.move)]) == owner * m.position.side

        return _refused(f"blocker.{name}", N_("Blocked by"), text, rule, holds)

    return [by("own", N_("an own piece"), 1), by("enemy", N_("an enemy piece"), -1)]


def _edge(name: str) -> Test:
    text, axis, line = _EDGE_LINES[name]
    return _legal(f"edge.{name}", _EDGES, text, lambda m: m.seen[1][axis] == line)


def _palace(rule: str) -> list[Test]:
    return [
        _refused("palace.left", _PALACE, N_("out on the left"), rule, lambda m: m.seen[1][0] == 2),
        _refused(
            "palace.right", _PALACE, N_("out on the right"), rule, lambda m: m.seen[1][0] == 6
        ),
        _refused(
            "palace.front", _PALACE, N_("out at the front"), rule, lambda m: m.seen[1][1] == 3
        ),
        _legal("palace.rim", _PALACE, N_("onto its front rank"), lambda m: m.seen[1][1] == 2),
    ]


def _over(name: str, group: str, text: str, target: int, count: int) -> Test:
    """A count of 2 stands for two or more."""
    return Test(
        name,
        group,
        text,
        lambda m: m.is_straight and m.target == target and min(len(m.screens), 2) == count,
    )


def _checked_by(kind: str, text: str) -> Test:
    return Test(f"checker.{kind}", N_("Checked by"), text, lambda m: kind in m.checkers())


def _answer(name: str, text: str, holds: Holds) -> Test:
    return _legal(f"answer.{name}", N_("Check answered"), text, lambda m: holds(m) and m.checkers())


def _is_general(m: TriedMove) -> bool:
    return KINDS[m.position.board[m.move[0]]] == "general"


def _shields_after(m: TriedMove) -> int | None:
    found = shields(moved(m.position.board, m.move))
    return None if found is None else len(found)


def _occurrence(name: str, text: str, short_by: int) -> Test:
    def holds(m: TriedMove) -> bool:
        play = m.play
        return bool(
            play and play.positions.count(play.end) == play.game.option("repeats") - short_by
        )

    return Test(name, N_("Repetitions"), text, holds)


def _limit(name: str, text: str, short_by: int) -> Test:
    def holds(m: TriedMove) -> bool:
        return bool(
            m.play and m.play.counted_plies() == m.play.game.option("move-limit") - short_by
        )

    return Test(name, N_("Move limit"), text, holds)


_SIDES: list[Test] = [
    Test("side.red", N_("Sides"), N_("Red"), lambda m: m.position.side == RED),
    Test("side.black", N_("Sides"), N_("Black"), lambda m: m.position.side == BLACK),
]
_CROSSING = _legal(
    "river.across", _RIVER, N_("crossing it"), lambda m: (m.seen[0][1] > 4) != (m.seen[1][1] > 4)
)
_ENTERING = _legal(
    "palace.enemy",
    _PALACE,
    N_("into the enemy's"),
    lambda m: is_in_palace(BLACK, m.seen[1]) and not is_in_palace(BLACK, m.seen[0]),
)
_SLIDING = [
    *_SIDES,
    *map(_direction, _STRAIGHT),
    *map(_edge, _EDGE_LINES),
    _CROSSING,
    _legal("distance.one", _DISTANCE, N_("one point"), lambda m: length(m.move) == 1),
    _legal(
        "distance.whole",
        _DISTANCE,
        N_("from edge to edge"),
        lambda m: length(m.move) == (FILES if offset(m.move)[0] else RANKS) - 1,
    ),
]
_NONE, _ONE, _TWO = N_("no piece"), N_("one piece"), N_("two or more")
_SCREENS, _SCREEN_SIDE = N_("Screens"), N_("The screen is")

BOUNDARIES: dict[str, list[Test]] = {
    "general": [*_SIDES, *map(_direction, _STRAIGHT), _edge("own"), *_palace("general.palace")],
    "advisor": [*_SIDES, *map(_direction, _DIAGONAL), _edge("own"), *_palace("advisor.palace")],
    "elephant": [
        *_SIDES,
        *map(_direction, _DIAGONAL),
        *map(_edge, ("left", "right", "own")),
        _legal("river.bank", _RIVER, N_("onto its bank"), lambda m: m.seen[1][1] == 4),
        _refused("river.across", _RIVER, N_("crossing it"), "elephant.river", lambda m: True),
        *map(_blocked_eye, _DIAGONAL),
        *_blockers("elephant.eye", lambda move: between(move)[0]),
    ],
    "horse": [
        *_SIDES,
        *map(_leap, _LEAPS),
        *map(_edge, _EDGE_LINES),
        _CROSSING,
        _ENTERING,
        *map(_blocked_leg, _STRAIGHT),
        *_blockers("horse.leg", leg),
    ],
    "rook": [
        *_SLIDING,
        _ENTERING,
        *(
            _over(f"between.{n}", _BETWEEN, text, 0, n)
            for n, text in enumerate((_NONE, _ONE, _TWO))
        ),
        _refused(
            "between.capture", _BETWEEN, N_("before a capture"), "rook.path", lambda m: m.target
        ),
    ],
    "cannon": [
        *_SLIDING,
        _ENTERING,
        _over("screens.0", _SCREENS, N_("capturing with no screen"), -1, 0),
        _over("screens.1", _SCREENS, N_("capturing over one"), -1, 1),
        _over("screens.2", _SCREENS, N_("capturing over two"), -1, 2),
        _over("between.1", _SCREENS, N_("over one to an empty point"), 0, 1),
        _legal(
            "screen.own", _SCREEN_SIDE, N_("an own piece"), lambda m: m.screens == [m.position.side]
        ),
        _legal(
            "screen.enemy",
            _SCREEN_SIDE,
            N_("an enemy piece"),
            lambda m: m.screens == [-m.position.side],
        ),
    ],
    "pawn": [
        *_SIDES,
        *map(_direction, ((0, 1), (-1, 0), (1, 0))),
        *map(_edge, ("left", "right", "far")),
        _CROSSING,
        _refused(
            "river.before",
            _RIVER,
            N_("sideways just before it"),
            "pawn.river",
            lambda m: m.seen[0][1] == 4,
        ),
        _legal(
            "river.after",
            _RIVER,
            N_("sideways just past it"),
            lambda m: m.seen[0][1] == m.seen[1][1] == 5,
        ),
        _refused(
            "river.back",
            _RIVER,
            N_("backward after crossing"),
            "pawn.backward",
            lambda m: m.seen[0][1] > 4,
        ),
        _ENTERING,
    ],
    "check": [
        *_SIDES,
        _checked_by("rook", N_("a rook")),
        _checked_by("cannon", N_("a cannon")),
        _checked_by("horse", N_("a horse")),
        _checked_by("pawn", N_("a pawn")),
        Test("checker.two", N_("Checked by"), N_("two at once"), lambda m: len(m.checkers()) > 1),
        _answer("general", N_("by moving the general"), _is_general),
        _answer("capture", N_("by a capture"), lambda m: m.target),
        _answer("block", N_("by a block"), lambda m: not m.target and not _is_general(m)),
        Test("facing.0", N_("Between the generals"), _NONE, lambda m: "general.facing" in m.rules),
        _legal("facing.1", N_("Between the generals"), _ONE, lambda m: _shields_after(m) == 1),
    ],
    "repetition": [
        *_SIDES,
        _occurrence("repeats.short", N_("one short"), 1),
        _occurrence("repeats.reached", N_("just reached"), 0),
        _limit("limit.short", N_("one short"), 1),
        _limit("limit.reached", N_("just reached"), 0),
    ],
    "threat": _SIDES,
    "algebraic": _SIDES,
}
