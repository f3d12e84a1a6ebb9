"""Every pair of holes, and every step and hop in every class of occupancy, on a bare board."""

from collections.abc import Iterator
from itertools import islice, product

from generators.checkers.oracle import Oracle
from generators.checkers.position import Position, board_of
from generators.checkers.question import Question
from generators.checkers.star import CORNERS, HOLES, Hole, between, distance, middle, opposite
from generators.checkers.variant import CLOSED, LONG, PASS_CORNERS, STANDARD, STAY_IN_GOAL, Variant

# The mover, the options, and the holes that hold other marbles.
_Setting = tuple[str, Variant, tuple[Hole, ...]]


def every_move(oracle: Oracle, shard: int, shards: int) -> Iterator[Question]:
    for move in islice(product(HOLES, range(len(HOLES) + 1)), shard, None, shards):
        for mover, variant, others in dict.fromkeys(_settings(*move)):
            board = board_of(dict.fromkeys(others, opposite(mover)) | {move[0]: mover})
            position = Position(board, "".join(sorted(mover + opposite(mover))), mover)
            yield Question(oracle.for_variant(variant), position, move)


def _settings(origin: Hole, destination: Hole) -> Iterator[_Setting]:
    mover = CORNERS[(origin + destination) % 6]
    yield mover, STANDARD, ()
    if destination not in HOLES:
        return
    centre = middle(origin, destination)
    crossed = () if centre is None else (centre,)
    if distance(origin, destination) == 1 + len(crossed):
        yield mover, STANDARD, (*crossed, destination)
        for side, variant in product(CORNERS, (PASS_CORNERS, CLOSED, STAY_IN_GOAL)):
            yield side, variant, crossed
    if crossed:
        yield mover, STANDARD, crossed
        yield mover, LONG, ()
        for hole in *between(origin, destination), destination:
            yield mover, LONG, tuple(sorted({*crossed, hole}))
