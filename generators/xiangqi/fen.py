"""Reads and writes positions as FEN without the counters, and moves as ICCS."""

import re
from collections.abc import Iterable
from functools import cache

from generators.language import _
from generators.xiangqi.board import (
    BLACK,
    FILES,
    KINDS,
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
    """Raises ValueError for anything that `write_fen` could not have written."""
    rows, _space, side = fen.partition(" ")
    board: Board = {}
    for rank, row in enumerate(reversed(rows.split("/"))):
        letters = re.sub("[1-9]", lambda gap: "." * int(gap[0]), row)
        board |= {(file, rank): letter for file, letter in enumerate(letters) if letter in KINDS}
    position = Position(board, BLACK if side == "b" else RED)
    if not all(map(is_on_board, board)) or write_fen(position) != fen:
        message = _("'{text}' is not a FEN that ends with the side to move")
        raise ValueError(message.format(text=fen))
    return position


def write_move(move: Move) -> str:
    return _point(move[0]) + _point(move[1])


@cache
def read_move(text: str) -> Move:
    """Raises ValueError for anything that `write_move` could not have written."""
    match = re.fullmatch(_POINT * 2, text)
    if not match:
        raise ValueError(_("'{text}' is not a move").format(text=text))
    return _read_point(match[1]), _read_point(match[2])


def write_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(write_move, moves))


def read_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(read_move, text.split()))


def describe_move(position: Position, move: Move) -> str:
    """The move and its position, for an error message."""
    return _("{move} in {fen}").format(move=write_move(move), fen=write_fen(position))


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
