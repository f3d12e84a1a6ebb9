"""The features of a sketch. A column gets sketches until none adds a feature to it."""

from collections.abc import Hashable, Iterator

from generators.graph import STAY
from generators.sampling import Features
from generators.table import Ruling
from generators.xiangqi.board import FILES, RANKS, RED, length, offset, side_of
from generators.xiangqi.geometry import direction, path, zone
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.sketches import Sketch, open_offsets, open_routes, wrapped
from generators.xiangqi.validity import valid_points
from generators.xiangqi.variant import STANDARD

# A piece with no more routes than this gets a case for every one.
_FEW_ROUTES = 150
# And with no more than this, a case for landing on an own piece by every one.
_VERY_FEW_ROUTES = 30


def features(oracle: Oracle, sketch: Sketch, ruling: Ruling) -> Features:
    board, move = sketch
    piece, target = board[move[0]], board.get(move[1])
    is_open = move[1] in oracle.routes(piece, move[0])
    shown: list[Hashable]
    if ruling.effect == STAY and len(ruling.rules) > 1:
        # Such a move says little about either rule. Two sorts are kept: standing still, and
        # landing on a piece with something wrong in between.
        is_kept = is_open or length(move) == 0
        shown = [(ruling.rules, len(board), length(move) == 0)] if is_kept else []
    elif target == "k":
        shown = [("general", direction(move)), ("general", move[1]), ("general", len(board))]
        shown += [("general", oracle.variant), ("general", length(move))]
    else:
        shown = [("heading", direction(move))]
        if oracle.variant == STANDARD and is_open:
            shown += [*_of_route(oracle, sketch), *_of_other_pieces(sketch)]
        elif oracle.variant == STANDARD:
            shown += _of_closed_route(oracle, sketch)
    return [(ruling.column, feature) for feature in shown]


def _target_side(sketch: Sketch) -> int:
    target = sketch.board.get(sketch.move[1])
    return side_of(target) if target else 0


def _of_route(oracle: Oracle, sketch: Sketch) -> Iterator[Hashable]:
    board, move = sketch
    heading = direction(move)
    yield "length", heading, length(move)
    yield "from", zone(move[0])
    yield "to", zone(move[1]), heading if board.keys().isdisjoint((move[1], *path(move))) else None
    limit = _FEW_ROUTES if _target_side(sketch) != RED else _VERY_FEW_ROUTES
    if len(open_routes(oracle, board[move[0]])) <= limit:
        yield "route", move


def _of_other_pieces(sketch: Sketch) -> Iterator[Hashable]:
    board, move = sketch
    heading, points, target_side = direction(move), path(move), _target_side(sketch)
    blockers = [point for point in points if point in board]
    yield "target", board.get(move[1])
    yield "blockers", heading, len(blockers), target_side
    if len(blockers) == 1:
        [point] = blockers
        yield "blocker", board[point], target_side
        yield "blocker at", heading, side_of(board[point]), point == points[0], point == points[-1]
    elif len(blockers) == 2:
        first, second = blockers
        yield "pair", side_of(board[first]), side_of(board[second]), length((first, second)) == 1
    for point in board:
        if point not in move and point not in points and length(move) <= 2:
            yield "bystander", heading, offset((move[0], point))


def _of_closed_route(oracle: Oracle, sketch: Sketch) -> Iterator[Hashable]:
    board, move = sketch
    piece, shape = board[move[0]], offset(move)
    has_few_routes = len(open_routes(oracle, piece)) <= _FEW_ROUTES
    if shape in open_offsets(oracle, piece) and has_few_routes:
        yield "border", move, len(board)
    elif shape in open_offsets(oracle, piece):
        # How far each coordinate overshoots tells the edges apart, and one point from two.
        file, rank = move[1]
        beyond = file - min(max(file, 0), FILES - 1), rank - min(max(rank, 0), RANKS - 1)
        yield "border", direction(move), beyond, length(move) <= 2
    elif length(move) <= 2:
        yield "shape", shape, len(board)
        yield "from", move[0] if len(valid_points(piece)) <= 9 else zone(move[0])
    elif real := wrapped(oracle, piece, shape):
        yield "wraps", real, len(board) > 1
    else:
        yield "far", direction(move), abs(shape[0]) == abs(shape[1]), len(board)
