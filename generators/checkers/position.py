"""Positions, states and moves, and how they are written."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from generators.checkers.areas import home_of
from generators.checkers.star import HOLES, ROWS, Corner, Hole
from generators.checkers.variant import STANDARD, Variant
from generators.language import _

EMPTY = "."
DRAW = "draw"

Board = str  # a character for each hole: EMPTY, or the marble's owner
Move = tuple[Hole, ...]  # its two ends, or a whole path
PASS: Move = ()


class Position(NamedTuple):
    board: Board
    seats: str
    mover: Corner

    def __str__(self) -> str:
        return f"{write_board(self.board)} {self.seats} {self.mover}"


class Ending(NamedTuple):
    result: str  # the winner, or DRAW
    rule: str


class State(NamedTuple):
    """A position, the players who have finished in order of rank, and any end of the game."""

    position: Position
    finished: tuple[Corner, ...]
    ending: Ending | None
    turns_played: int = 0


def write_board(board: Board) -> str:
    return "/".join([board[row[0] : row[-1] + 1] for row in ROWS])


def board_of(marbles: Mapping[Hole, Corner]) -> Board:
    cells = [EMPTY] * len(HOLES)
    for hole, owner in marbles.items():
        cells[hole] = owner
    return "".join(cells)


def put(board: Board, hole: Hole, content: str) -> Board:
    return board[:hole] + content + board[hole + 1 :]


def moved(board: Board, move: Move) -> Board:
    return put(put(board, move[0], EMPTY), move[-1], board[move[0]]) if move else board


def marbles_of(board: Board, player: Corner) -> list[Hole]:
    return [hole for hole, owner in enumerate(board) if owner == player]


def opening(seats: str = "14", variant: Variant = STANDARD) -> Position:
    marbles = {hole: seat for seat in seats for hole in home_of(variant, seat)}
    return Position(board_of(marbles), seats, seats[0])


def lifted(position: Position, origin: Hole) -> Position:
    """Without the marble that is moving."""
    return Position(put(position.board, origin, EMPTY), position.seats, position.mover)


def read_position(text: str) -> Position:
    """Raises ValueError."""
    if match := re.fullmatch(r"([1-6./]+) ([1-6]+) ([1-6])", text.strip()):
        rows, seats, mover = match.groups()
        if list(map(len, rows.split("/"))) == list(map(len, ROWS)) and mover in seats:
            return Position(rows.replace("/", ""), seats, mover)
    raise ValueError(_("'{text}' is not a position").format(text=text.strip()))


def write_move(move: Move) -> str:
    return "-".join(map(str, move)) or "pass"


def read_move(text: str) -> Move:
    """Raises ValueError."""
    if not re.fullmatch(r"pass|[0-9]+(-[0-9]+)+", text):
        raise ValueError(_("'{text}' is not a move").format(text=text))
    return PASS if text == "pass" else tuple(map(int, text.split("-")))
