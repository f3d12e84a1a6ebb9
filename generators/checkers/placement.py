"""From a sketch to a valid position: the rest of each army is put where it changes nothing."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise

from generators.checkers.areas import army_size, centre_of, home_of
from generators.checkers.oracle import Oracle
from generators.checkers.position import Position, board_of
from generators.checkers.question import Question
from generators.checkers.sketch import OTHER, OWN, Sketch
from generators.checkers.star import CORNERS, HOLES, Corner, Hole, between
from generators.checkers.validity import broken_rule, may_stand
from generators.sampling import SeededRandom

USUAL_SEATINGS = ("14", "135", "1245", "123456")
SEATINGS_FOR_FIFTEEN = ("14", "135", "25", "246")
_TRIES = 12


def place_all(oracle: Oracle, sketches: Iterable[Sketch]) -> Iterator[Question]:
    """A sketch that no valid position can hold is left out."""
    for sketch in sketches:
        if question := place(oracle.for_variant(sketch.variant), sketch):
            yield question


def place(oracle: Oracle, sketch: Sketch) -> Question | None:
    rng = SeededRandom(f"{sketch.mover} {sketch.move} {sketch.history}")
    usual = SEATINGS_FOR_FIFTEEN if sketch.variant.has("marbles=15") else USUAL_SEATINGS
    for seats in [sketch.seats] if sketch.seats else usual:
        marbles = _with_owners(sketch, seats, rng) if sketch.mover in seats else None
        if marbles is None:
            continue
        bare = _outcome(oracle, sketch, Position(board_of(marbles), seats, sketch.mover))
        for attempt in range(_TRIES if bare else 0):
            board = board_of(_with_spare_marbles(sketch, marbles, seats, rng, at_home=attempt < 2))
            position = Position(board, seats, sketch.mover)
            if _outcome(oracle, sketch, position) == bare and not broken_rule(oracle, position):
                rules = (sketch.rule,) if sketch.rule else ()
                return Question(
                    oracle, position, sketch.move, rules, sketch.asks, sketch.history, sketch.about
                )
    return None


def _with_owners(sketch: Sketch, seats: str, rng: SeededRandom) -> dict[Hole, Corner] | None:
    """The sketch's marbles, each with an owner who may stand there and has one to spare."""
    given = dict(sketch.marbles)
    if sketch.move and not sketch.history and sketch.move[0] in HOLES:
        given.setdefault(sketch.move[0], OWN)
    marbles = {h: sketch.mover if o == OWN else o for h, o in given.items() if o in OWN + CORNERS}
    counts, army = Counter(marbles.values()), army_size(sketch.variant)
    stands = partial(may_stand, sketch.variant, seats)
    for hole in (hole for hole, owner in given.items() if owner == OTHER):
        others = [seat for seat in seats if seat != sketch.mover and counts[seat] < army]
        owners = [seat for seat in others if stands(seat, hole)]
        if not owners:
            return None
        marbles[hole] = rng.pick(owners)
        counts[marbles[hole]] += 1
    return marbles if all(stands(o, h) for h, o in marbles.items()) else None


def _with_spare_marbles(
    sketch: Sketch, marbles: dict[Hole, Corner], seats: str, rng: SeededRandom, at_home: bool
) -> dict[Hole, Corner]:
    paths = [[h for h in move if h in HOLES] for move in (*sketch.history, sketch.move or ())]
    taken = {hole for path in paths for hole in path} | marbles.keys() | sketch.marbles.keys()
    taken.update(hole for path in paths for link in pairwise(path) for hole in between(*link))
    spare, army = rng.shuffled(centre_of(sketch.variant)), army_size(sketch.variant)
    parked = dict(marbles)
    for seat in seats:
        holes = [*home_of(sketch.variant, seat), *spare]
        holes = holes if at_home else rng.shuffled(holes)
        free = [hole for hole in holes if hole not in taken and hole not in parked]
        parked |= dict.fromkeys(free[: army - list(marbles.values()).count(seat)], seat)
    return parked


def _outcome(oracle: Oracle, sketch: Sketch, position: Position) -> tuple[object, ...]:
    """What the spare marbles must not change; () if the history is not legal."""
    states = oracle.replay(position, sketch.history)
    if states is None:
        return ()
    verdict = None if sketch.move is None else oracle.verdict(states[-1], sketch.move)
    return states[-1].finished, states[-1].ending, verdict
