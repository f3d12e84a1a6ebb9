"""Connects your Xiangqi program to qiref. Keep this file beside your own, and fill in play().

Make it and run it with:

    qiref adapter new python > adapter.py
    qiref run --adapter 'python3 adapter.py'

Until play() is filled in, every case is skipped. Your program may print whatever it likes.
"""

from __future__ import annotations

import sys
import traceback
from typing import NamedTuple

# If your program lets a player ignore check, write profile=king-capture.
# If it cannot be given a position, add start=only, and begin play() with a new game.
HELLO = "protocol=1 name=mine game=xiangqi profile=standard queries=legal"

# The numbers on the board: general, advisor, elephant, horse, rook, cannon, pawn.
# Red's are positive, Black's negative, and an empty point is 0. Change them to suit.
RED = {"K": 1, "A": 2, "B": 3, "N": 4, "R": 5, "C": 6, "P": 7}
BLACK = {"k": -1, "a": -2, "b": -3, "n": -4, "r": -5, "c": -6, "p": -7}


class Position(NamedTuple):
    """board[row][col]: row 0 is Black's back rank and row 9 Red's; col 0 is on Red's left."""

    board: list[list[int]]
    red_to_move: bool
    fen: str


class Move(NamedTuple):
    from_row: int
    from_col: int
    to_row: int
    to_col: int


def play(position: Position, moves: list[Move]) -> int | None:
    """FILL THIS IN: try the moves in turn, and return how many your program accepts.

    Without start=only or history=yes in HELLO there is one move: 1 is legal and 0 illegal.
    Game and IllegalMove stand for your own names. Catch only the exception that means an
    illegal move: any other is a bug, which qiref should show you.
    """
    # Only the horse is known here, and its leg is forgotten.
    from_row, from_col, to_row, to_col = moves[0]
    piece, target = position.board[from_row][from_col], position.board[to_row][to_col]
    if abs(piece) != RED["N"]:
        return None
    return int(abs((to_row - from_row) * (to_col - from_col)) == 2 and piece * target <= 0)


def read_position(fen: str) -> Position:
    rows, side = fen.split()[:2]
    board = []
    for letters in rows.split("/"):
        row: list[int] = []
        for letter in letters:
            row += [0] * int(letter) if letter.isdigit() else [{**RED, **BLACK}[letter]]
        board.append(row)
    return Position(board, side == "w", fen)


def read_move(text: str) -> Move:
    return Move(
        9 - int(text[1]), ord(text[0]) - ord("a"), 9 - int(text[3]), ord(text[2]) - ord("a")
    )


def write_move(from_row: int, from_col: int, to_row: int, to_col: int) -> str:
    return f"{'abcdefghi'[from_col]}{9 - from_row}{'abcdefghi'[to_col]}{9 - to_row}"


def answer(request: list[str]) -> str:
    """If your program can load a position and list its moves, that is much faster than play():
    write queries=moves in HELLO, and use the two lines that are commented out here.
    """
    if request[0] == "hello":
        return HELLO
    position = read_position(request[1])
    # if request[0] == "moves":
    #     return " ".join(write_move(*m) for m in list_moves(position.board, position.red_to_move))
    if request[0] != "legal":
        return "unsupported"

    history = [] if request[2] == "-" else request[2].split()
    accepted = play(position, [read_move(text) for text in [*history, request[3]]])
    if accepted is None:
        return "unsupported"
    if accepted < len(history):
        return f"refused {accepted + 1}"
    return "yes" if accepted > len(history) else "no"


if __name__ == "__main__":
    for line in sys.stdin:
        try:
            print("@=", answer(line.rstrip("\r\n").split("\t")), flush=True)
        except Exception as error:
            traceback.print_exc()
            print("@?", repr(error), flush=True)
