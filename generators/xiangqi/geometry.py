"""Where to put pieces, and how to tell boards apart. These guide the search and decide nothing."""

from functools import cache

from generators.sampling import SeededRandom
from generators.xiangqi.board import (
    BLACK,
    FILES,
    LETTERS,
    POINTS,
    RANKS,
    RED,
    Board,
    Move,
    Point,
    Side,
    between,
    is_in_palace,
    is_on_board,
    leg,
    offset,
    piece_of,
    shifted,
    sign,
)
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.validity import can_stand, valid_points

# Two points deep, which is as far as a horse or an elephant can overshoot.
RING = tuple(
    (file, rank)
    for rank in range(-2, RANKS + 2)
    for file in range(-2, FILES + 2)
    if not is_on_board((file, rank))
)
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONAL_STEPS = ((1, 1), (1, -1), (-1, -1), (-1, 1))
EVERY_LETTER = "".join(LETTERS.values())
NO_GENERAL = EVERY_LETTER.replace("K", "")


def _is_horse_shaped(move: Move) -> bool:
    files, ranks = offset(move)
    return abs(files * ranks) == 2


@cache
def path(move: Move) -> tuple[Point, ...]:
    """The points of the board where a piece could be in the way of the move."""
    return tuple(filter(is_on_board, [leg(move)] if _is_horse_shaped(move) else between(move)))


@cache
def direction(move: Move) -> Point:
    files, ranks = offset(move)
    return (files, ranks) if _is_horse_shaped(move) else (sign(files), sign(ranks))


@cache
def zone(point: Point) -> tuple[int, int] | str:
    """A value that tells apart each corner, edge, river bank and palace."""
    file, rank = point
    if is_in_palace(RED, point) or is_in_palace(BLACK, point):
        return "near palace" if rank < 5 else "far palace"
    return file if file in (0, FILES - 1) else 1, rank if rank in (0, 4, 5, RANKS - 1) else 1


@cache
def neighbours(point: Point, steps: tuple[Point, ...] = STEPS + DIAGONAL_STEPS) -> list[Point]:
    return [near for step in steps if (near := shifted(point, step)) in POINTS]


@cache
def origins(oracle: Oracle, piece: str, destination: Point) -> list[Point]:
    """The points that the piece can stand on from which it has a route to the destination."""
    return [origin for origin in valid_points(piece) if destination in oracle.routes(piece, origin)]


@cache
def pieces_allowed_on(side: Side, point: Point, letters: str = NO_GENERAL) -> list[str]:
    """The side's pieces, of those letters, that can stand on the point."""
    pieces = [piece_of(side, letter) for letter in letters]
    return [piece for piece in pieces if can_stand(piece, point)]


def random_piece(rng: SeededRandom, side: Side, point: Point, letters: str = NO_GENERAL) -> str:
    return rng.pick(pieces_allowed_on(side, point, letters))


def random_pieces(
    rng: SeededRandom, points: tuple[Point, ...], count: int, letters: str = NO_GENERAL
) -> Board:
    """Pieces of either side on that many of the points."""
    chosen = rng.shuffled(points)[:count] if count else []
    return {p: random_piece(rng, rng.pick((RED, BLACK)), p, letters) for p in chosen}
