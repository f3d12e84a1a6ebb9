"""Weaves positions in which Black, to move, has few moves or none."""

from collections.abc import Iterator

from generators.sampling import Dice
from generators.xiangqi.board import (
    BLACK,
    Board,
    Point,
    Position,
    between,
    find_general,
    moved,
)
from generators.xiangqi.geometry import neighbours, origins, residents, scatter, way
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.threats import helper
from generators.xiangqi.validity import homes, is_valid

_ATTACKERS = "RCNP"
_TRIES = 6
_RESCUERS = 3


def weave(oracle: Oracle, dice: Dice, checks: int) -> Iterator[Position]:
    """The stages of one net, with that many checks, as Red covers one flight after another.

    When it closes, the same position follows with a few pieces that might come to the rescue.
    """
    general = dice.pick(homes("k"))
    position = Position(_surroundings(dice, general), BLACK)
    if not is_valid(oracle, position):
        return
    for count in range(1, checks + 1):
        position = _attack(oracle, dice, position, general, count) or position
    if len(oracle.checks(*position)) != checks:
        return
    while moves := [*oracle.moves(position)]:
        yield position
        flights = [move[1] for move in moves if move[0] == general]
        tighter = flights and _attack(oracle, dice, position, dice.pick(flights), checks)
        if not tighter:
            return
        position = tighter
    yield position
    yield from _with_rescuers(oracle, dice, position, general)


def _surroundings(dice: Dice, general: Point) -> Board:
    """The generals, and perhaps a Black piece that hems its own in or is pinned to it."""
    red = dice.pick(homes("K"))
    points = between((red, general)) if red[0] == general[0] else neighbours(general)
    point = dice.pick(points)
    is_needed = red[0] == general[0] or dice.one_in(2)
    company = {point: dice.pick(residents(BLACK, point))} if is_needed else {}
    return {general: "k", red: "K", **company}


def _attack(
    oracle: Oracle, dice: Dice, position: Position, point: Point, checks: int
) -> Position | None:
    """Adds a Red piece that would check the general on the point, leaving `checks` as it stands."""
    board = position.board
    general = find_general(board, BLACK) or point
    for _ in range(_TRIES):
        piece = dice.pick(_ATTACKERS)
        line = dice.pick(origins(oracle, piece, point) or [point]), point
        if line[0] in board or line[0] == point:
            continue
        for screens in range(min(1, len(way(line))) + 1):
            more = {**scatter(dice, way(line), screens), **board, line[0]: piece}
            tighter = Position(more, BLACK)
            if line in oracle.checks(moved(more, (general, point)), BLACK):
                if len(oracle.checks(*tighter)) == checks and is_valid(oracle, tighter):
                    return tighter
                break
    return None


def _with_rescuers(
    oracle: Oracle, dice: Dice, position: Position, general: Point
) -> Iterator[Position]:
    lines = oracle.checks(*position)
    points = [point for line in lines for point in (line[0], dice.pick(way(line) or line[:1]))]
    for _ in range(_RESCUERS):
        rescuer = helper(oracle, dice, BLACK, dice.pick(points or neighbours(general)))
        rescued = Position(rescuer | position.board, BLACK)
        if is_valid(oracle, rescued):
            yield rescued
