"""A move for each combination of values that some facts about a piece's move can have."""

import itertools
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from generators.judge import Fact
from generators.sampling import SeededRandom
from generators.xiangqi.board import POINTS, RED, Board, Move, between, is_on_board, leg
from generators.xiangqi.geometry import RING
from generators.xiangqi.oracle import Oracle, Oracles
from generators.xiangqi.piece_facts import PieceMove
from generators.xiangqi.placement import position_for_move
from generators.xiangqi.question import Question
from generators.xiangqi.validity import valid_points
from generators.xiangqi.variant import STANDARD

# Not every move fits into a valid position, so several of each kind are tried.
_MOVES_OF_A_KIND = 6
_BLOCKERS = "nnccrrpp"


def every_combination(
    oracles: Oracles, piece: str, facts: Sequence[Fact[PieceMove]]
) -> Iterator[Question]:
    """Red's moves. The facts of the piece's own graph are combined with those given.

    So wherever a graph over these facts differs from the piece's, one of the moves shows it.
    """
    facts = [*facts, *oracles[STANDARD].judges.pieces[piece].facts]
    moves = [*_moves_of_each_kind(oracles[STANDARD], piece, facts)]
    found = set()
    for variant, oracle in oracles.items():
        for move in moves:
            for board in _boards(piece, move):
                if variant == STANDARD and board.get(move[1]) == "k":
                    continue
                tried = PieceMove(variant, board, RED, move)
                values = tuple(fact.holds(tried) for fact in facts)
                if values not in found and (position := position_for_move(oracle, board, move)):
                    found.add(values)
                    yield Question(oracle, position, move)


def _moves_of_each_kind(
    oracle: Oracle, piece: str, facts: Sequence[Fact[PieceMove]]
) -> Iterator[Move]:
    fixed, palace = [fact.holds for fact in facts if fact.fixed], set(valid_points("k"))
    counts = Counter[Hashable]()
    moves = itertools.product(valid_points(piece), POINTS + RING)
    for move in SeededRandom(f"{piece} combinations").shuffled(moves):
        tried = PieceMove(oracle.variant, {}, RED, move)
        values = [holds(tried) for holds in fixed]
        kind = *values, len(between(move)), move[1] in palace, move[0] == move[1]
        counts[kind] += 1
        if counts[kind] <= _MOVES_OF_A_KIND:
            yield move


def _boards(piece: str, move: Move) -> Iterator[Board]:
    """Each class of target, with each number of pieces in the way, from either end."""
    origin, destination = move
    way = [point for point in between(move) or [leg(move)] if is_on_board(point)]
    way = [point for point in way if point not in move]
    can_hold = is_on_board(destination) and destination != origin
    targets: list[Board] = [{}, *({destination: each} for each in "Nnk" if can_hold)]
    for count, target in itertools.product(range(len(way) + 1), targets):
        letters = _BLOCKERS[1:] + "p" if "n" in target.values() else _BLOCKERS
        for points in way[:count], way[::-1][:count]:
            yield {origin: piece, **target, **dict(zip(points, letters, strict=False))}
