"""Points, pieces and positions. No rule of movement is here."""

from functools import cache
from typing import NamedTuple

Point = tuple[int, int]  # File and rank; a0 is (0, 0).
Move = tuple[Point, Point]
Board = dict[Point, str]  # FEN letters, Red's in upper case. Never changed once shared.
Side = int  # The direction along a file in which the side advances.

RED, BLACK = 1, -1
SIDE_NAMES = {RED: "red", BLACK: "black"}
FILES, RANKS = 9, 10
POINTS = tuple((file, rank) for rank in range(RANKS) for file in range(FILES))
LETTERS = {
    "general": "K",
    "advisor": "A",
    "elephant": "B",
    "horse": "N",
    "rook": "R",
    "cannon": "C",
    "pawn": "P",
}
KINDS = {case: kind for kind, letter in LETTERS.items() for case in (letter, letter.lower())}
SIDE_PIECES = {RED: frozenset(LETTERS.values()), BLACK: frozenset(map(str.lower, LETTERS.values()))}
GENERALS = {RED: "K", BLACK: "k"}


class Position(NamedTuple):
    board: Board
    side: Side

    def after(self, move: Move) -> "Position":
        """Plays any move of a piece, legal or not."""
        return Position(moved(self.board, move), -self.side)

    def turned(self) -> "Position":
        """The same position with the sides exchanged."""
        board = {turned_point(point): piece.swapcase() for point, piece in self.board.items()}
        return Position(board, -self.side)


def is_on_board(point: Point) -> bool:
    return 0 <= point[0] < FILES and 0 <= point[1] < RANKS


def rank_for(side: Side, point: Point) -> int:
    """The rank counted from the side's own edge."""
    return point[1] if side == RED else RANKS - 1 - point[1]


def is_in_palace(side: Side, point: Point) -> bool:
    return 3 <= point[0] <= 5 and 0 <= rank_for(side, point) <= 2


def is_across_river(side: Side, point: Point) -> bool:
    return rank_for(side, point) >= 5


def side_of(piece: str) -> Side:
    return RED if piece.isupper() else BLACK


def piece_of(side: Side, letter: str) -> str:
    return letter.upper() if side == RED else letter.lower()


def turned_point(point: Point) -> Point:
    return FILES - 1 - point[0], RANKS - 1 - point[1]


def turned_move(move: Move) -> Move:
    return turned_point(move[0]), turned_point(move[1])


def mirrored_point(point: Point) -> Point:
    """The point with left and right exchanged."""
    return FILES - 1 - point[0], point[1]


def mirrored_move(move: Move) -> Move:
    return mirrored_point(move[0]), mirrored_point(move[1])


def reversed_move(move: Move) -> Move:
    return move[1], move[0]


def offset(move: Move) -> Point:
    (file, rank), (to_file, to_rank) = move
    return to_file - file, to_rank - rank


def shifted(point: Point, by: Point) -> Point:
    return point[0] + by[0], point[1] + by[1]


def length(move: Move) -> int:
    files, ranks = offset(move)
    return max(abs(files), abs(ranks))


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


@cache
def between(move: Move) -> tuple[Point, ...]:
    """The points strictly between the ends of a straight or diagonal move; none for any other."""
    files, ranks = offset(move)
    if files and ranks and abs(files) != abs(ranks):
        return ()
    steps = range(1, length(move))
    return tuple(shifted(move[0], (step * sign(files), step * sign(ranks))) for step in steps)


def leg(move: Move) -> Point:
    """The point next to the origin along the longer side of the move."""
    files, ranks = offset(move)
    return shifted(move[0], (sign(files), 0) if abs(files) > abs(ranks) else (0, sign(ranks)))


def moved(board: Board, move: Move) -> Board:
    after = board.copy()
    after[move[1]] = after.pop(move[0])
    return after


def without(board: Board, point: Point) -> Board:
    return {other: piece for other, piece in board.items() if other != point}


def find_general(board: Board, side: Side) -> Point | None:
    general = GENERALS[side]
    for point, piece in board.items():
        if piece == general:
            return point
    return None


def shields(board: Board) -> list[Point] | None:
    """The occupied points between the generals; None unless they stand on one file."""
    red, black = find_general(board, RED), find_general(board, BLACK)
    if red is None or black is None or red[0] != black[0]:
        return None
    return [point for point in between((red, black)) if point in board]


def generals_face(board: Board) -> bool:
    return shields(board) == []
