"""Finds crowded positions, many of them with pieces aimed at the general or next to it."""

from generators.sampling import Dice
from generators.xiangqi.board import BLACK, RED, Board, Point, Position
from generators.xiangqi.geometry import STEPS, neighbours, scatter, way
from generators.xiangqi.histories import OPENING
from generators.xiangqi.notation import write_fen
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.search.lists import best_lists
from generators.xiangqi.search.survey import Survey
from generators.xiangqi.threats import helper
from generators.xiangqi.validity import army_flaw, homes, is_valid

_CHOSEN = 400
_DRAWN = 20_000
_PIECES = range(12, 33)


def find_positions(oracle: Oracle, chosen: int = _CHOSEN, drawn: int = _DRAWN) -> list[str]:
    """FENs, each the one that adds the most to those before it."""
    dice = Dice("crowded")
    shown = {}
    for draw in range(drawn):
        position = _crowd(oracle, dice).turned() if draw % 2 else _crowd(oracle, dice)
        shown[write_fen(position)] = Survey(oracle, position).move_list()
    return best_lists(shown, chosen, cost=lambda _: 1)


def _crowd(oracle: Oracle, dice: Dice) -> Position:
    """A valid position in which Red has a move."""
    while True:
        general = dice.pick(homes("K"))
        board = {general: "K", dice.pick(homes("k")): "k"}
        for _ in range(dice.pick(range(5))):
            more = _threat(oracle, dice, general) | board
            board = board if army_flaw(more) else more
        position = Position(_filled(dice, board, dice.pick(_PIECES)), RED)
        is_crowded = len(position.board) in _PIECES
        if is_crowded and is_valid(oracle, position) and oracle.can_move(position):
            return position


def _threat(oracle: Oracle, dice: Dice, general: Point) -> Board:
    """An enemy aimed at the general or a point next to it, and perhaps a piece in its way."""
    point = general if dice.one_in(2) else dice.pick(neighbours(general, STEPS))
    attack = helper(oracle, dice, BLACK, point)
    if not attack or dice.one_in(3):
        return attack
    return scatter(dice, way((next(iter(attack)), point)), 1) | attack


def _filled(dice: Dice, sketch: Board, count: int) -> Board:
    """The sketch with more of the two armies, up to that many pieces."""
    spare = list(OPENING.board.values())
    for piece in sketch.values():
        spare.remove(piece)
    board = dict(sketch)
    for piece in dice.shuffled(spare)[: max(0, count - len(sketch))]:
        if free := [point for point in homes(piece) if point not in board]:
            board[dice.pick(free)] = piece
    return board
