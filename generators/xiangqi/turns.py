"""Moves that fail before any rule across pieces is reached: the wrong piece, or no piece."""

from collections.abc import Iterator

from generators.graph import CAPTURE, MOVE, STAY
from generators.sampling import SeededRandom, SeenFeatures
from generators.xiangqi.board import BLACK, LETTERS, Move, Position, shifted, without
from generators.xiangqi.geometry import STEPS
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.placement import position_for_move
from generators.xiangqi.question import Question
from generators.xiangqi.sketches import open_sketches
from generators.xiangqi.validity import is_valid

# A point of each edge, in the order of STEPS, which lead from them off the board.
_EDGES = ((1, 9), (8, 4), (7, 0), (0, 5))


def turns(oracle: Oracle) -> Iterator[Question]:
    for piece in LETTERS.values():
        rng, cover = SeededRandom(f"{piece} turns"), SeenFeatures()
        for sketch, move in open_sketches(oracle, piece, rng):
            effect = oracle.piece_ruling(sketch, move).effect
            position = position_for_move(oracle, sketch, move) if cover.lacks([effect]) else None
            if position and is_valid(oracle, position._replace(side=BLACK)):
                questions = list(_legal_and_out_of_turn(oracle, position, move))
                if questions and cover.take([effect]):
                    yield from questions
            if not cover.lacks([STAY, MOVE, CAPTURE]):
                break
    yield from _from_off_the_board(oracle)


def _legal_and_out_of_turn(oracle: Oracle, position: Position, move: Move) -> Iterator[Question]:
    """A legal move, the same out of turn, and the same with its piece gone."""
    verdict = oracle.verdict(position, move)
    if verdict.effect == STAY:
        if len(verdict.rules) == 1:
            yield Question(oracle, position, move)
        return
    yield Question(oracle, position, move, ("turn.order",), ("position",))
    yield Question(oracle, position._replace(side=BLACK), move, asks=("position",))
    emptied = position._replace(board=without(position.board, move[0]))
    if is_valid(oracle, emptied):
        yield Question(oracle, emptied, move)


def _from_off_the_board(oracle: Oracle) -> Iterator[Question]:
    """A program that clamps the origin to the board would move the rook on the edge."""
    for edge, (files, ranks) in zip(_EDGES, STEPS, strict=True):
        inward = shifted(edge, (-files, -ranks))
        if position := position_for_move(oracle, {edge: "R"}, (edge, inward)):
            yield Question(oracle, position, (shifted(edge, (files, ranks)), inward))
            yield Question(oracle, position, (edge, inward), ("board.bounds",))
