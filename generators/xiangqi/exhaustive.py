"""Every move of every piece, from every point it can stand on, in every class of occupancy.

The profile is king-capture, so that the piece's graph alone decides and any board will do.
"""

import itertools
from collections.abc import Iterator

from generators.xiangqi.board import POINTS, RED, Board, Move, Position, is_on_board
from generators.xiangqi.geometry import RING, path
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.question import Question
from generators.xiangqi.sketches import Sketch
from generators.xiangqi.validity import valid_points

# No line runs through all of these, so a move always leaves one free.
_RED_GENERALS = ((3, 0), (5, 0), (4, 1), (3, 2), (5, 2), (4, 0))
_BLACK_GENERALS = ((5, 9), (3, 9), (4, 8), (5, 7), (3, 7), (4, 9))


def every_sketch(oracle: Oracle, piece: str, shard: int = 0, shards: int = 1) -> Iterator[Sketch]:
    """Red's moves. The destination is empty or holds an own piece, an enemy or the general."""
    moves = itertools.product(valid_points(piece), POINTS + RING)
    for move in itertools.islice(moves, shard, None, shards):
        origin, destination = move
        can_hold = is_on_board(destination) and destination != origin
        targets: list[Board] = [{}, *({destination: each} for each in "Nnk" if can_hold)]
        is_open = destination in oracle.routes(piece, origin)
        choices = _blockers(move) if is_open else [{}]
        for target, blockers in itertools.product(targets, choices):
            yield Sketch({origin: piece, **target, **blockers}, move)


def every_move(oracle: Oracle, piece: str, shard: int, shards: int) -> Iterator[Question]:
    for board, move in every_sketch(oracle, piece, shard, shards):
        taken = {*board, move[1], *path(move)}
        for general, places in ("K", _RED_GENERALS), ("k", _BLACK_GENERALS):
            if general not in board.values():
                board = {**board, next(place for place in places if place not in taken): general}
        yield Question(oracle, Position(board, RED), move)


def _blockers(move: Move) -> list[Board]:
    """None; one own piece at the near end of the way, or one enemy at the far end; both."""
    points = path(move)
    if not points:
        return [{}]
    own, enemy = {points[0]: "C"}, {points[-1]: "c"}
    return [{}, own, enemy, *([own | enemy] if len(points) > 1 else [])]
