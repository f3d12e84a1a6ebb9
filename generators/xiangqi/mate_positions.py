"""Builds positions in which Black, to move, has few moves or none."""

from collections.abc import Iterator

from generators.sampling import SeededRandom
from generators.xiangqi.attack_lines import random_attacker
from generators.xiangqi.board import BLACK, Board, Point, Position, between, find_general, moved
from generators.xiangqi.geometry import neighbours, origins, path, random_piece, random_pieces
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.validity import is_valid, valid_points

_ATTACKERS = "RCNP"
_TRIES = 6
_DEFENDERS = 3


def mate_positions(oracle: Oracle, rng: SeededRandom, checks: int) -> Iterator[Position]:
    """Positions with that many checks, as Red covers one flight point after another.

    If Black runs out of moves, the last position follows a few times with an added defender.
    """
    general = rng.pick(valid_points("k"))
    position = Position(_generals(rng, general), BLACK)
    if not is_valid(oracle, position):
        return
    for count in range(1, checks + 1):
        position = _attack(oracle, rng, position, general, count) or position
    if len(oracle.checks(*position)) != checks:
        return
    while moves := [*oracle.moves(position)]:
        yield position
        flights = [move[1] for move in moves if move[0] == general]
        tighter = flights and _attack(oracle, rng, position, rng.pick(flights), checks)
        if not tighter:
            return
        position = tighter
    yield position
    yield from _with_defenders(oracle, rng, position, general)


def _generals(rng: SeededRandom, general: Point) -> Board:
    """The generals, and perhaps a Black piece that hems its own in or is pinned to it."""
    red = rng.pick(valid_points("K"))
    points = between((red, general)) if red[0] == general[0] else neighbours(general)
    point = rng.pick(points)
    is_needed = red[0] == general[0] or rng.one_in(2)
    neighbour = {point: random_piece(rng, BLACK, point)} if is_needed else {}
    return {general: "k", red: "K", **neighbour}


def _attack(
    oracle: Oracle, rng: SeededRandom, position: Position, point: Point, checks: int
) -> Position | None:
    """Adds a Red piece that attacks the point, such that Black is in check `checks` times."""
    board = position.board
    general = find_general(board, BLACK) or point
    for _ in range(_TRIES):
        piece = rng.pick(_ATTACKERS)
        line = rng.pick(origins(oracle, piece, point) or [point]), point
        if line[0] in board or line[0] == point:
            continue
        for screens in range(min(1, len(path(line))) + 1):
            more = {**random_pieces(rng, path(line), screens), **board, line[0]: piece}
            tighter = Position(more, BLACK)
            if line in oracle.checks(moved(more, (general, point)), BLACK):
                if len(oracle.checks(*tighter)) == checks and is_valid(oracle, tighter):
                    return tighter
                break
    return None


def _with_defenders(
    oracle: Oracle, rng: SeededRandom, position: Position, general: Point
) -> Iterator[Position]:
    lines = oracle.checks(*position)
    points = [point for line in lines for point in (line[0], rng.pick(path(line) or line[:1]))]
    for _ in range(_DEFENDERS):
        defender = random_attacker(oracle, rng, BLACK, rng.pick(points or neighbours(general)))
        defended = Position(defender | position.board, BLACK)
        if is_valid(oracle, defended):
            yield defended
