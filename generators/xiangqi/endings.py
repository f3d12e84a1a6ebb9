"""Checkmates, stalemates, and the positions with just one escape."""

from collections.abc import Iterator

from generators.graph import STAY
from generators.sampling import SeededRandom, SeenFeatures
from generators.xiangqi.board import BLACK, RED, Move, Position, moved, side_of, without
from generators.xiangqi.geometry import origins, random_piece
from generators.xiangqi.mate_features import MateState, mate_features, mate_state
from generators.xiangqi.mate_positions import mate_positions
from generators.xiangqi.oracle import Oracle, Oracles
from generators.xiangqi.question import Question
from generators.xiangqi.validity import is_valid
from generators.xiangqi.variant import STANDARD

# How many mates to try to build, by the number of checks. With none it is a stalemate.
_TRIES_BY_CHECKS = {1: 900, 0: 400, 2: 150}


def endings(oracles: Oracles) -> Iterator[Question]:
    oracle, cover = oracles[STANDARD], SeenFeatures()
    for checks, count in _TRIES_BY_CHECKS.items():
        rng = SeededRandom(f"endings {checks}")
        positions = [
            position for _ in range(count) for position in mate_positions(oracle, rng, checks)
        ]
        for position in sorted(positions, key=lambda each: len(each.board)):
            mate = mate_state(oracle, position)
            if mate and cover.take(mate_features(oracle, position, mate)):
                pruned = _pruned(oracle, position, mate)
                yield from _questions(oracles, pruned, mate, rng, cover)


def _pruned(oracle: Oracle, position: Position, mate: MateState) -> Position:
    """Without the pieces that change neither the state nor the moves."""
    state = oracle.checks(*position), {*oracle.moves(position)}
    for point in position.board:
        fewer = Position(without(position.board, point), BLACK)
        if (
            is_valid(oracle, fewer)
            and (oracle.checks(*fewer), {*oracle.moves(fewer)}) == state
            and mate_state(oracle, fewer) == mate
        ):
            return _pruned(oracle, fewer, mate)
    return position


def _questions(
    oracles: Oracles, position: Position, mate: MateState, rng: SeededRandom, cover: SeenFeatures
) -> Iterator[Question]:
    """The position itself, and a move that leads to it."""
    oracle = oracles[STANDARD]
    checkers, escape, _ = mate
    rule = "end.checkmate" if checkers else "end.stalemate"
    about = f"The only way out is to {escape[1].value}." if escape and checkers else ""
    yield Question(oracle, position, None, (rule, "move.list"), ("moves", "result"), about)
    last = next(_last_moves(oracle, position, rng), None)
    if last is None:
        return
    yield Question(oracle, *last, (rule,), ("check", "result"), about)
    if escape is None:
        for variant, other in oracles.items():
            if variant != STANDARD and other.can_move(position) and cover.take([(variant, rule)]):
                yield Question(other, *last, ("end.general-captured", rule), ("result",))


def _last_moves(
    oracle: Oracle, position: Position, rng: SeededRandom
) -> Iterator[tuple[Position, Move]]:
    """Valid positions, each with a legal move of Red's that gives this position."""
    board = position.board
    moves = [
        (origin, point)
        for point, piece in rng.shuffled(board.items())
        if side_of(piece) == RED
        for origin in rng.shuffled(origins(oracle, piece, point))
        if origin not in board
    ]
    for captures in rng.pick(((False, True), (False, True), (True, False))):
        for origin, point in moves:
            target = {point: random_piece(rng, BLACK, point)} if captures else {}
            before = Position(moved(board, (point, origin)) | target, RED)
            if is_valid(oracle, before) and oracle.verdict(before, (origin, point)).effect != STAY:
                yield before, (origin, point)
