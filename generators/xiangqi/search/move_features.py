"""The features of a move, legal or not, under its piece's own rule."""

from collections.abc import Hashable, Iterator
from functools import cache
from typing import NamedTuple

from generators.graph import STAY
from generators.table import Ruling
from generators.xiangqi.board import (
    FILES,
    POINTS,
    RANKS,
    Board,
    Move,
    Point,
    is_on_board,
    length,
    offset,
    side_of,
)
from generators.xiangqi.geometry import RING, direction, path, zone
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.search.features import FeatureSet, feature_names, feature_set
from generators.xiangqi.sketches import open_offsets, wrapped

_ON = "on"


class _Route(NamedTuple):
    """`path` has a letter for each point that could block the move, and a dot if it is empty."""

    piece: str
    move: Move
    path: str
    target: str | None

    @property
    def blockers(self) -> str:
        return self.path.replace(".", "")

    @property
    def target_side(self) -> int:
        return side_of(self.target) if self.target else 0


@cache
def near_tries(oracle: Oracle, piece: str, origin: Point) -> list[Move]:
    """The moves on the board that have the piece's shape or go to a neighbouring point."""
    moves = [(origin, point) for point in POINTS]
    return [m for m in moves if length(m) == 1 or offset(m) in open_offsets(oracle, piece)]


@cache
def all_tries(oracle: Oracle, piece: str, origin: Point) -> list[Move]:
    """Those, and the moves that overshoot, leave the board, wrap round it or stand still."""
    return [
        move
        for move in ((origin, point) for point in POINTS + RING)
        if offset(move) in open_offsets(oracle, piece)
        or (is_on_board(move[1]) and (length(move) <= 3 or wrapped(oracle, piece, offset(move))))
    ]


@cache
def standing_on(piece: str, point: Point) -> str:
    """The feature that any route of the piece from that point shows."""
    return feature_names([(piece, (_ON, point))])[0]


def move_features(oracle: Oracle, board: Board, move: Move) -> FeatureSet:
    letters = "".join([board.get(point, ".") for point in path(move)])
    return _shown(oracle, board[move[0]], move, letters, board.get(move[1]))


@cache
def _shown(oracle: Oracle, piece: str, move: Move, letters: str, target: str | None) -> FeatureSet:
    route = _Route(piece, move, letters, target)
    standing = zip((*path(move), move[1], move[0]), (*letters, target or ".", piece), strict=True)
    ruling = oracle.piece_ruling({point: each for point, each in standing if each != "."}, move)
    main: list[Hashable] = [ruling.column]
    fine: list[Hashable] = []
    if length(move) == 0:
        main.append("stands still")
    elif ruling.effect != STAY or len(ruling.rules) == 1:
        main.append(("one rule", ruling.column))
        if move[1] in oracle.routes(piece, move[0]):
            main += _main_of_open(route, ruling)
            fine += _fine_of_open(route, ruling)
        else:
            main += _main_of_closed(oracle, route, ruling)
            fine.append((ruling.column, offset(move), route.target_side))
            fine += [(move, route.target_side)] if _has_few_points(piece) else []
    return feature_set(piece, main, fine)


def _has_few_points(piece: str) -> bool:
    """The general, the advisor and the elephant have so few points that each route counts."""
    return piece in "KABkab"


def _main_of_open(route: _Route, ruling: Ruling) -> Iterator[Hashable]:
    piece, move, _, target = route
    heading, blockers = direction(move), route.blockers
    yield ruling.column, heading, route.target_side == -side_of(piece)
    if route.target_side != side_of(piece):
        yield "blockers", min(len(blockers), 3), route.target_side
        if len(blockers) == 1:
            yield "blocker", blockers.upper()
            yield "blocker", side_of(blockers), heading
            yield "blocker", side_of(blockers), route.target_side
    if target in ("K", "k"):
        yield "at a general", target
    if ruling.effect == STAY:
        return
    yield "target", target
    yield "from", zone(move[0])
    yield "to", zone(move[1])
    if _has_few_points(piece):
        yield move
    if piece in "Pp":
        yield "rank", move[0][1], heading[0] == 0
    if length(move) == (RANKS if heading[0] == 0 else FILES) - 1:
        yield "edge to edge", heading


def _fine_of_open(route: _Route, ruling: Ruling) -> Iterator[Hashable]:
    piece, move, letters, target = route
    heading, blockers = direction(move), route.blockers
    yield _ON, move[0]
    yield "target", target, ruling.column
    yield ruling.column, heading, *map(side_of, blockers[:2]), route.target_side
    if len(blockers) == 1 and route.target_side != side_of(piece):
        yield "blocker", blockers, route.target_side
        yield "blocker at", ruling.column, heading, letters[0] != ".", letters[-1] != "."
        yield "blocker on", ruling.column, zone(path(move)[letters.index(blockers)])
    if ruling.effect != STAY:
        yield "to", move[1]
        yield "to", zone(move[1]), heading, ruling.effect
        yield "length", heading, length(move), ruling.effect
    if _has_few_points(piece):
        yield move, ruling.column


def _main_of_closed(oracle: Oracle, route: _Route, ruling: Ruling) -> Iterator[Hashable]:
    piece, move, _, _ = route
    files, ranks = shape = offset(move)
    if not is_on_board(move[1]):
        file, rank = move[1]
        yield "off", file < 0, rank < 0 and 0 <= file < FILES, 0 <= file < FILES
    elif shape in open_offsets(oracle, piece) or (piece in "Pp" and abs(files) + abs(ranks) == 1):
        yield ruling.column, shape, route.target_side
        yield "border", move if _has_few_points(piece) else (ruling.column, move[0][1])
    elif length(move) > 3:
        yield "wraps", abs(files) > abs(ranks), files > 0
    elif length(move) == 1:
        yield "shape", abs(files * ranks), route.target_side
    elif length(move) == 2 and not route.blockers:
        yield "shape", *sorted((abs(files), abs(ranks)))
    elif piece in "Cc" and len(route.blockers) == 1 and route.target:
        yield "over a screen"
