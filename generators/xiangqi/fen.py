"""FEN cut after the side, and ICCS moves."""

import re
from functools import cache

from generators.xiangqi.board import (
    BLACK,
    FILES,
    RANKS,
    RED,
    Board,
    Move,
    Point,
    Position,
    is_on_board,
)

_FILE_NAMES = "abcdefghi"
_POINT = r"([a-i][0-9]|\(-?[0-9]+,-?[0-9]+\))"


def write_fen(position: Position) -> str:
    rows = ["." * FILES] * RANKS
    for (file, rank), piece in position.board.items():
        rows[rank] = rows[rank][:file] + piece + rows[rank][file + 1 :]
    return "/".join(map(_packed, reversed(rows))) + (" w" if position.side == RED else " b")


def read_fen(fen: str) -> Position:
    """Trusts its input, which comes from the project's own files."""
    rows, side = fen.split()[:2]
    board: Board = {}
    for rank, row in enumerate(reversed(rows.split("/"))):
        letters = "".join("." * int(letter) if letter.isdigit() else letter for letter in row)
        board |= {(file, rank): letter for file, letter in enumerate(letters) if letter != "."}
    return Position(board, BLACK if side == "b" else RED)


def write_move(move: Move) -> str:
    return _point(move[0]) + _point(move[1])


@cache
def read_move(text: str) -> Move:
    """Raises ValueError for anything that `write_move` could not have written."""
    match = re.fullmatch(_POINT * 2, text)
    if not match:
        raise ValueError(f"'{text}' is not a move")
    return _read_point(match[1]), _read_point(match[2])


def _read_point(text: str) -> Point:
    if text[0] in _FILE_NAMES:
        return _FILE_NAMES.index(text[0]), int(text[1])
    file, rank = text[1:-1].split(",")
    return int(file), int(rank)


@cache
def _point(point: Point) -> str:
    file, rank = point
    return f"{_FILE_NAMES[file]}{rank}" if is_on_board(point) else f"({file},{rank})"


@cache
def _packed(row: str) -> str:
    for gap in range(FILES, 0, -1):
        row = row.replace("." * gap, str(gap))
    return row
