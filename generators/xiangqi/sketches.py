"""Sketches of one move of a Red piece: the piece, what is in its way, and what it lands on."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from generators.sampling import SeededRandom
from generators.xiangqi.board import (
    BLACK,
    FILES,
    POINTS,
    RANKS,
    RED,
    Board,
    Move,
    Point,
    is_on_board,
    length,
    offset,
)
from generators.xiangqi.geometry import (
    EVERY_LETTER,
    RING,
    neighbours,
    path,
    random_piece,
    random_pieces,
)
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.validity import valid_points

# A piece with few routes has each drawn several times, so that every kind of blocker turns up.
_DRAWS = 400

# What a program that lays its board out in one array, or on a torus, adds to an offset.
_WRAPS = [
    (sense * files, sense * ranks)
    for sense in (1, -1)
    for files, ranks in ((FILES, -1), (FILES, 0), (0, RANKS), (-1, RANKS))
]


class Sketch(NamedTuple):
    board: Board
    move: Move


@cache
def open_routes(oracle: Oracle, piece: str) -> list[Move]:
    return [(origin, to) for origin in valid_points(piece) for to in oracle.routes(piece, origin)]


@cache
def open_offsets(oracle: Oracle, piece: str) -> frozenset[Point]:
    return frozenset(map(offset, open_routes(oracle, piece)))


@cache
def wrapped(oracle: Oracle, piece: str, shape: Point) -> Point | None:
    """The short move of the piece that would have this offset if it ran round the board's edge."""
    for files, ranks in _WRAPS:
        real = shape[0] + files, shape[1] + ranks
        if real in open_offsets(oracle, piece) and length(((0, 0), real)) <= 2:
            return real
    return None


def open_sketches(oracle: Oracle, piece: str, rng: SeededRandom) -> Iterator[Sketch]:
    """Each route that geometry allows, with each class of target and up to three blockers."""
    routes = open_routes(oracle, piece)
    for move in routes * (1 + _DRAWS // max(1, len(routes))):
        origin, destination = move
        for side in None, RED, BLACK:
            letters = EVERY_LETTER if side == RED and piece != "K" else EVERY_LETTER[1:]
            target = {destination: random_piece(rng, side, destination, letters)} if side else {}
            for count in range(min(3, len(path(move))) + 1):
                blockers = random_pieces(rng, path(move), count, EVERY_LETTER)
                yield Sketch({origin: piece, **target, **blockers}, move)
        yield _with_bystander(rng, piece, move)


def closed_sketches(oracle: Oracle, piece: str, rng: SeededRandom) -> Iterator[Sketch]:
    """Moves that geometry forbids: all the short and the wrapped ones, and a sample of the rest.

    Each is also tried as a capture, and a cannon's as a capture over a screen.
    """
    rarity = 1 + len(valid_points(piece)) // 8
    for origin in valid_points(piece):
        for destination in POINTS + RING:
            move = origin, destination
            if destination in oracle.routes(piece, origin):
                continue
            is_short = length(move) <= 2 or wrapped(oracle, piece, offset(move))
            if not is_short and not rng.one_in(rarity):
                continue
            yield Sketch({origin: piece}, move)
            if is_on_board(destination) and destination != origin:
                capture = {origin: piece, destination: random_piece(rng, BLACK, destination)}
                yield Sketch(capture, move)
                if piece == "C" and path(move):
                    yield Sketch(capture | random_pieces(rng, path(move), 1), move)


def general_sketches(oracle: Oracle, piece: str, rng: SeededRandom) -> Iterator[Sketch]:
    """Each route to the enemy general, with up to two blockers."""
    for general in valid_points("k"):
        for origin in valid_points(piece):
            move = origin, general
            if general in oracle.routes(piece, origin):
                for count in range(min(2, len(path(move))) + 1):
                    blockers = random_pieces(rng, path(move), count)
                    yield Sketch({origin: piece, general: "k", **blockers}, move)


def _with_bystander(rng: SeededRandom, piece: str, move: Move) -> Sketch:
    """A piece next to the origin but out of the way, where a wrong leg or eye would be."""
    beside = tuple(p for p in neighbours(move[0]) if p != move[1] and p not in path(move))
    return Sketch({move[0]: piece, **random_pieces(rng, beside, 1)}, move)
