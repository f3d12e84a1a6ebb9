"""Whole move lists in the middle of a game. A line of the file is `options | position`."""

from collections.abc import Iterator
from itertools import islice, pairwise

from generators.case import Case
from generators.checkers.areas import army_size
from generators.checkers.oracle import Oracle
from generators.checkers.position import Position, board_of, lifted, read_position
from generators.checkers.question import Question, answer
from generators.checkers.star import CENTRE, HOLES, Corner, Hole, distance
from generators.checkers.validity import broken_rule, may_stand
from generators.checkers.variant import Variant, read_variant
from generators.sampling import SeededRandom, greedy_cover

TOPIC = "crowded"

# How many positions are kept, with their options and seatings.
_GROUPS = (
    (110, "standard", "14"),
    (70, "standard", "135 153 1245 123456 142536 246 2356"),
    (24, "corners=pass", "14 135 1245 123456"),
    (24, "corners=closed", "14 135 1245 123456"),
    (36, "jumps=long", "14 14 135 123456"),
    (20, "leave-goal=no", "14 135 123456"),
    (8, "corners=closed jumps=long", "14 123456"),
    (8, "corners=pass jumps=long leave-goal=no", "14 123456"),
    (14, "leave-goal=never", "14 14 135 123456"),
    (4, "corners=pass jumps=long leave-goal=never", "14 135"),
    (8, "corners=pass unused-corners=open", "14 1245 2356"),
    (8, "corners=closed unused-corners=open", "14 1245 2356"),
    (4, "corners=closed jumps=long unused-corners=open", "1245 2356"),
    (30, "marbles=15", "14 14 135 246"),
    (16, "corners=pass marbles=15", "14 13 135"),
    (10, "corners=closed marbles=15", "14 135"),
    (8, "jumps=long marbles=15", "14 135"),
    (6, "leave-goal=never marbles=15", "14 135"),
)
_CANDIDATES_PER_POSITION = 12


def cases(oracle: Oracle, line: str) -> Iterator[Case]:
    options, _, text = line.rpartition("|")
    oracle, position = oracle.for_variant(read_variant(options)), read_position(text)
    if not broken_rule(oracle, position):
        yield answer(TOPIC, Question(oracle, position, None, ("move.list",), ("moves",)))


def find_positions(oracle: Oracle) -> list[str]:
    """Per group, the random positions whose moves add the most steps and hops not yet seen."""
    lines = []
    for count, options, seatings in _GROUPS:
        rng, variant = SeededRandom(options + seatings), read_variant(options)
        candidates = (
            _random_position(rng, variant, rng.pick(seatings.split()))
            for _ in range(count * _CANDIDATES_PER_POSITION)
        )
        features = {
            position: _features(oracle.for_variant(variant), position) for position in candidates
        }
        chosen = islice(greedy_cover(features, lambda _: 1, lambda _: 1), count)
        lines += [f"{variant} | {position}" for position in chosen]
    return lines


def _random_position(rng: SeededRandom, variant: Variant, seats: str) -> Position:
    """All marbles cluster round one hole, which half the time is the centre."""
    focus = rng.pick([CENTRE, rng.pick(HOLES)])
    holes = sorted(HOLES, key=lambda hole: distance(hole, focus) + rng.pick(range(9)))
    marbles: dict[Hole, Corner] = {}
    for seat in seats * army_size(variant):
        free = (hole for hole in holes if hole not in marbles)
        marbles[next(hole for hole in free if may_stand(variant, seats, seat, hole))] = seat
    return Position(board_of(marbles), seats, rng.pick(seats))


def _features(oracle: Oracle, position: Position) -> list[str]:
    mover = position.mover
    links = []
    for origin, end in oracle.marble_moves(position):
        path = oracle.reach(lifted(position, origin), origin).get(end, (origin, end))
        *_, last = pairwise(path)
        links += [f"{last} {min(len(path), 3)}", f"{mover} {last}", f"{mover} {len(path)}"]
    return links
