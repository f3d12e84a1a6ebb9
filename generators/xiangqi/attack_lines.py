"""Lines of attack on a point, and what a move does to them."""

from collections.abc import Iterator
from enum import Enum

from generators.sampling import SeededRandom
from generators.xiangqi.board import Board, Move, Point, Side, offset, piece_of
from generators.xiangqi.geometry import NO_GENERAL, direction, origins, path, random_pieces
from generators.xiangqi.oracle import Oracle


class Role(Enum):
    """What a move does about a line of attack. The value completes "The way out is to ..."."""

    STEP_ASIDE = "step aside"
    STEP_ALONG = "step along the line"
    GENERAL_TAKES = "capture with the general"
    TAKE_ATTACKER = "take the attacker"
    TAKE_BETWEEN = "take a piece between"
    STAY_BETWEEN = "move along the line"
    COME_BETWEEN = "put a piece between"
    LEAVE = "move the piece between away"
    ELSEWHERE = "move another piece"


def lines_to(oracle: Oracle, side: Side, point: Point) -> list[tuple[str, Move]]:
    """Each piece of the side but the general, with each of its routes to the point."""
    pieces = [piece_of(side, letter) for letter in NO_GENERAL]
    return [
        (piece, (origin, point)) for piece in pieces for origin in origins(oracle, piece, point)
    ]


def random_blockers(rng: SeededRandom, line: Move, draws: int) -> Iterator[Board]:
    """The line empty, and then some draws each of one, two and three pieces in its way."""
    yield {}
    for count in range(1, min(3, len(path(line))) + 1):
        for _ in range(draws):
            yield random_pieces(rng, path(line), count)


def random_attacker(oracle: Oracle, rng: SeededRandom, side: Side, point: Point) -> Board:
    """A piece of the side with a route to the point, each kind being as likely as another."""
    pieces = [piece_of(side, letter) for letter in NO_GENERAL]
    able = [piece for piece in pieces if origins(oracle, piece, point)]
    if not able:
        return {}
    piece = rng.pick(able)
    line = rng.pick(origins(oracle, piece, point)), point
    # Half the cannons get a screen, with which to capture.
    screens = int(piece in "Cc" and rng.one_in(2))
    return {line[0]: piece, **random_pieces(rng, path(line), screens)}


def role(board: Board, move: Move, line: Move) -> Role:
    origin, destination = move
    if board[origin] in "Kk":
        if destination in board:
            return Role.GENERAL_TAKES
        (files, ranks), (line_files, line_ranks) = offset(move), direction(line)
        return Role.STEP_ALONG if files * line_ranks == ranks * line_files else Role.STEP_ASIDE
    if destination == line[0]:
        return Role.TAKE_ATTACKER
    if destination not in path(line):
        return Role.LEAVE if origin in path(line) else Role.ELSEWHERE
    if destination in board:
        return Role.TAKE_BETWEEN
    return Role.STAY_BETWEEN if origin in path(line) else Role.COME_BETWEEN
