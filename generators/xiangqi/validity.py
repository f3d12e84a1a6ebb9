"""Which positions could occur. Careful programs refuse the others, so no case may use them."""

from collections import Counter
from functools import cache

from generators.xiangqi.board import (
    KINDS,
    POINTS,
    Board,
    Point,
    Position,
    generals_face,
    is_across_river,
    is_in_palace,
    rank_for,
    side_of,
)
from generators.xiangqi.oracle import Oracle

_MAX_COUNTS = {
    "general": 1,
    "advisor": 2,
    "elephant": 2,
    "horse": 2,
    "rook": 2,
    "cannon": 2,
    "pawn": 5,
}
_ADVISOR_POINTS = {(3, 0), (5, 0), (4, 1), (3, 2), (5, 2)}
_ELEPHANT_POINTS = {(2, 0), (6, 0), (0, 2), (4, 2), (8, 2), (2, 4), (6, 4)}


@cache
def can_stand(piece: str, point: Point) -> bool:
    side = side_of(piece)
    file, rank = point[0], rank_for(side, point)
    match KINDS[piece]:
        case "general":
            return is_in_palace(side, point)
        case "advisor":
            return (file, rank) in _ADVISOR_POINTS
        case "elephant":
            return (file, rank) in _ELEPHANT_POINTS
        case "pawn" if not is_across_river(side, point):
            return point in POINTS and rank >= 3 and file % 2 == 0
    return point in POINTS


@cache
def valid_points(piece: str) -> tuple[Point, ...]:
    """Every point that the piece can stand on."""
    return tuple(point for point in POINTS if can_stand(piece, point))


def has_too_many(board: Board) -> bool:
    return any(n > _MAX_COUNTS[KINDS[piece]] for piece, n in Counter(board.values()).items())


def has_doubled_pawns(board: Board) -> bool:
    return any(_is_doubled_pawn(board, point) for point in board)


def _is_doubled_pawn(board: Board, point: Point) -> bool:
    """Whether a pawn is on its starting rank, with another of its side right ahead."""
    piece, side = board[point], side_of(board[point])
    on_start = KINDS[piece] == "pawn" and rank_for(side, point) == 3
    return on_start and board.get((point[0], point[1] + side)) == piece


def placement_error(board: Board) -> str | None:
    """Why no game could have these pieces on these points. The generals may still be missing."""
    pieces = list(board.values())
    for point, piece in board.items():
        kind = KINDS[piece]
        if not can_stand(piece, point):
            return f"the {kind} is on a point that it cannot reach"
        if pieces.count(piece) > _MAX_COUNTS[kind]:
            return f"a side has too many {kind}s"
        if _is_doubled_pawn(board, point):
            return "two pawns share a file before the river"
    return None


def is_valid(oracle: Oracle, position: Position) -> bool:
    board, side = position
    return (
        {"K", "k"}.issubset(board.values())
        and not generals_face(board)
        and not oracle.is_in_check(board, -side)
        and placement_error(board) is None
    )
