"""Connects your Chinese checkers program to qiref. Keep this file beside your own, and fill in
play().

Make it and run it with:

    qiref adapter new python --game checkers > adapter.py
    qiref run --adapter 'python3 adapter.py'

Until play() is filled in, every case is skipped. Your program may print whatever it likes.
"""

from __future__ import annotations

import sys
import traceback
from typing import NamedTuple

# If your rules differ, add any of: corners=pass or corners=closed, jumps=long, win=filled,
# leave-goal=no, finish=all.
# If your program cannot be given a position, add start=only, and begin play() with a new game.
HELLO = "protocol=1 name=mine game=checkers profile=standard queries=legal"

ROW_LENGTHS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1]
EMPTY = 0
OUTSIDE = -1


class Hole(NamedTuple):
    """One hole in three ways. Use the one that is nearest to your program's.

    number:   0 to 120 in reading order.
    row, col: on a grid of 17 by 25, where a row's holes are two columns apart. Hole 0 is (0, 12).
    q, r:     axial. The centre is (0, 0), q grows to the right, and r down and to the right.
              Hole 0 is (4, -8).
    """

    number: int
    row: int
    col: int
    q: int
    r: int


class Position(NamedTuple):
    """board[row][col] is OUTSIDE, EMPTY or a player. A player is the corner that they start in,
    1 to 6 clockwise from the top. The seats are the players in turn order.
    """

    board: list[list[int]]
    seats: list[int]
    turn: int


class Move(NamedTuple):
    """A step, or a whole chain of hops by any way."""

    start: Hole
    end: Hole


def play(position: Position, moves: list[Move | None]) -> int | None:
    """FILL THIS IN: try the moves in turn, and return how many your program accepts.

    Without start=only or history=yes in HELLO there is one move: 1 is legal and 0 illegal.
    None is a pass. Game and IllegalMove stand for your own names. Catch only the exception that
    means an illegal move: any other is a bug, which qiref should show you.
    """
    # game = Game(position.board, position.seats, position.turn)
    # for accepted, move in enumerate(moves):
    #     try:
    #         if move is None:
    #             game.pass_turn()
    #         else:
    #             game.move(move.start.row, move.start.col, move.end.row, move.end.col)
    #     except IllegalMove:
    #         return accepted
    # return len(moves)
    return None


GRID = [(row, col) for row, n in enumerate(ROW_LENGTHS) for col in range(13 - n, 12 + n, 2)]
HOLES = [Hole(i, row, col, (col - row - 4) // 2, row - 8) for i, (row, col) in enumerate(GRID)]


def number_at(row: int, col: int) -> int:
    return GRID.index((row, col))


def number_at_axial(q: int, r: int) -> int:
    return number_at(r + 8, 2 * q + r + 12)


def read_position(text: str) -> Position:
    rows, seats, turn = text.split()
    board = [[OUTSIDE] * 25 for _ in ROW_LENGTHS]
    for number, letter in enumerate(rows.replace("/", "")):
        board[HOLES[number].row][HOLES[number].col] = EMPTY if letter == "." else int(letter)
    return Position(board, [int(seat) for seat in seats], int(turn))


def read_move(text: str) -> Move | None:
    if text == "pass":
        return None
    start, end = text.split("-")
    return Move(HOLES[int(start)], HOLES[int(end)])


def answer(request: list[str]) -> str:
    """If your program can load a position and list its moves, that is much faster than play():
    write queries=moves in HELLO, and use the lines that are commented out here. A player with no
    move has the one move "pass", and nobody has any once the game is over.
    """
    if request[0] == "hello":
        return HELLO
    position = read_position(request[1])
    # if request[0] == "moves":
    #     game = Game(position.board, position.seats, position.turn)
    #     texts = [f"{number_at(m[0], m[1])}-{number_at(m[2], m[3])}" for m in game.list_moves()]
    #     return "" if game.is_over() else " ".join(texts) or "pass"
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
