"""Finds crowded positions, many of them with pieces aimed at the general or next to it."""

from generators.sampling import SeededRandom
from generators.xiangqi.attack_lines import random_attacker
from generators.xiangqi.board import BLACK, RED, Board, Point, Position
from generators.xiangqi.fen import write_fen
from generators.xiangqi.geometry import STEPS, neighbours, path, random_piece
from generators.xiangqi.histories import OPENING
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.search.move_lists import best_lists
from generators.xiangqi.search.position_features import PositionFeatures
from generators.xiangqi.validity import is_valid, placement_error, valid_points

_CHOSEN = 400
_DRAWN = 20_000
_PIECES = range(12, 33)
# A check hides most of the moves, and a program may refuse a position with more than two.
_MOST_CHECKS = (0, 0, 1, 2)


def find_positions(oracle: Oracle, chosen: int = _CHOSEN, drawn: int = _DRAWN) -> list[str]:
    """FENs, each the one that adds the most to those before it."""
    rng = SeededRandom("crowded")
    shown = {}
    for draw in range(drawn):
        position = _crowded_position(oracle, rng)
        position = position.turned() if draw % 2 else position
        shown[write_fen(position)] = PositionFeatures(oracle, position).move_list()
    return best_lists(shown, chosen, cost=lambda _: 1)


def _crowded_position(oracle: Oracle, rng: SeededRandom) -> Position:
    """A valid position in which Red has a move."""
    while True:
        general = rng.pick(valid_points("K"))
        board = _generals(rng, general)
        for _ in range(rng.pick(range(5))):
            more = _attacker_near(oracle, rng, general) | board
            board = board if placement_error(more) else more
        position = Position(_filled(rng, board, rng.pick(_PIECES)), RED)
        is_crowded = len(position.board) in _PIECES
        is_likely = len(oracle.checks(*position)) <= rng.pick(_MOST_CHECKS)
        if is_crowded and is_likely and is_valid(oracle, position) and oracle.can_move(position):
            return position


def _generals(rng: SeededRandom, general: Point) -> Board:
    """Red's on the point, and Black's; on one file, they have a piece of Red's between them."""
    other = rng.pick(valid_points("k"))
    board = {general: "K", other: "k"}
    if other[0] == general[0]:
        point = rng.pick(path((general, other)))
        board[point] = random_piece(rng, RED, point)
    return board


def _attacker_near(oracle: Oracle, rng: SeededRandom, general: Point) -> Board:
    """An enemy aimed at the general or next to it, and perhaps a piece in its way or there."""
    point = general if rng.one_in(2) else rng.pick(neighbours(general, STEPS))
    attack = random_attacker(oracle, rng, BLACK, point)
    if not attack or rng.one_in(3):
        return attack
    spot = rng.pick(path((next(iter(attack)), point)) or [point])
    return {spot: random_piece(rng, rng.pick((RED, RED, BLACK)), spot)} | attack


def _filled(rng: SeededRandom, sketch: Board, count: int) -> Board:
    """The sketch with more of the two armies, up to that many pieces."""
    spare = list(OPENING.board.values())
    for piece in sketch.values():
        spare.remove(piece)
    board = dict(sketch)
    for piece in rng.shuffled(spare)[: max(0, count - len(sketch))]:
        if free := [point for point in valid_points(piece) if point not in board]:
            board[rng.pick(free)] = piece
    return board
