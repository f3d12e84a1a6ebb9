"""The search behind opening/games.txt: for each feature, the shortest history found."""

from collections.abc import Iterator
from itertools import pairwise

from generators.checkers.judges import SCOPES
from generators.checkers.oracle import Oracle
from generators.checkers.planner import Targets, plan
from generators.checkers.position import (
    EMPTY,
    PASS,
    Move,
    State,
    marbles_of,
    opening,
    put,
    write_move,
)
from generators.checkers.question import ruling_in
from generators.checkers.sketch import rotated_move, walk
from generators.checkers.star import GOAL, HOLES, HOME, distance, offset, opposite, rotated
from generators.checkers.variant import CLOSED, STANDARD, STAY_IN_GOAL, read_variant
from generators.graph import STAY
from generators.sampling import SeededRandom

History = tuple[Move, ...]
_Feature = tuple[object, ...]

# Simplest first, since a feature goes to the first variant that shows it.
_VARIANTS = [
    read_variant(text)
    for text in (
        *("standard", "corners=pass", "corners=closed", "jumps=long", "leave-goal=no"),
        *("win=filled", "finish=all", "corners=closed jumps=long", "win=filled finish=all"),
    )
]
_RANDOM_GAMES, _RANDOM_PLIES = 12, 14


def find_games(oracle: Oracle) -> list[str]:
    planned, random = list(_planned_games(oracle)), list(_random_games(oracle))
    prefixes = {game[:n]: None for game in planned + random for n in range(len(game) + 1)}
    found: dict[_Feature, str] = {}
    for variant in _VARIANTS:
        variant_oracle = oracle.for_variant(variant)
        for history in sorted(prefixes, key=len):
            if states := variant_oracle.replay(opening(), history):
                used = set()  # A case has one column, so a move serves one feature.
                for feature, scope, move in _features(
                    variant_oracle, states[-1], SeededRandom(str(history))
                ):
                    if feature not in found and move not in used:
                        found[feature] = _line(
                            variant_oracle, f"{scope} {write_move(move)}", history
                        )
                        used.add(move)
    lines = list(found.values())
    for game in planned + random:
        lines += [_line(oracle, "list", game[:n]) for n in range(len(game), -1, -7)]
        lines.append(_line(oracle, "undo", game))
    for variant, game in zip(_VARIANTS[1:] * 2, planned * 2, strict=False):
        lines += [_line(oracle.for_variant(variant), "list", game[:n]) for n in (9, 18, 27, 36)]
    return list(dict.fromkeys(lines))


def _line(oracle: Oracle, asked: str, history: History) -> str:
    return f"{oracle.variant} | {asked} | {' '.join(map(write_move, history))}".strip()


def _planned_games(oracle: Oracle) -> Iterator[History]:
    """For each player, under the strictest options: a win, a goal filled round a marble left at
    home, a forced pass, and a way from the goal into the next corner. Then a short hop and a long
    one that a marble in a foreign corner blocks.
    """
    strict = oracle.for_variant(CLOSED.with_options(str(STAY_IN_GOAL)))
    for player, sixths in ("1", 0), ("4", 3):
        other, goal, home = opposite(player), GOAL[player], HOME[player]
        away = [rotated(hole, sixths) for hole in (26, 28, 30, 38, 40, 42, 49, 51, 53, 47)]
        shut_in = [goal[0], *(home[index] for index in (1, 2, 3, 5)), *away[:5]]
        bridge = [rotated(hole, sixths) for hole in (102, 88, 114)]
        plans: list[tuple[Targets, str]] = [
            ({player: goal, other: away}, player),
            ({player: goal[6:7], other: [*goal[:6], *goal[7:]]}, player),
            ({player: [*goal[1:], home[0]], other: shut_in}, other),
            ({player: [rotated(111, sixths)], other: bridge}, other),
        ]
        yield from filter(None, (plan(strict, targets, last) for targets, last in plans))
        for own in (14, 15), (15, 17):
            targets = {player: rotated_move(own, sixths), other: [rotated(13, sixths)]}
            yield from filter(None, [plan(oracle, targets, other)])


def _random_games(oracle: Oracle) -> Iterator[History]:
    rng = SeededRandom("opening")
    for _ in range(_RANDOM_GAMES):
        state, history = oracle.start(opening()), []
        for _ in range(_RANDOM_PLIES):
            moves = oracle.moves(state)
            history.append(max((rng.pick(moves) for _ in range(2)), key=lambda m: distance(*m)))
            state = oracle.after(state, history[-1])
        yield tuple(history)


def _candidate_moves(oracle: Oracle, state: State, rng: SeededRandom) -> Iterator[Move]:
    """Whatever the loosest rules allow, each marble's shorter hops, and the near misses of two."""
    board, _, mover = state.position
    loose = oracle.for_variant(STANDARD.with_options("jumps=long"))
    yield from oracle.for_variant(STANDARD).marble_moves(state.position)
    for origin in marbles_of(board, mover):
        yield from loose.reach(put(board, origin, EMPTY), mover, origin).values()
        yield from filter(None, (walk(origin, [way], [n]) for way in range(6) for n in (2, 4)))
    for origin in rng.shuffled(marbles_of(board, mover))[:2]:
        yield from ((origin, hole) for hole in HOLES if distance(origin, hole) <= 4)
        for lengths in (2, 2), (2, 1), (2, 3):
            yield from filter(None, (walk(origin, [way, way + 1], lengths) for way in range(6)))
        yield origin, len(HOLES)
    yield from oracle.marble_moves(state.position._replace(mover=opposite(mover)))
    yield PASS


def _features(
    oracle: Oracle, state: State, rng: SeededRandom
) -> Iterator[tuple[_Feature, str, Move]]:
    """Each column with each of its reasons; and for steps and adjacent hops, each direction."""
    mover = state.position.mover
    for move in dict.fromkeys(_candidate_moves(oracle, state, rng)):
        verdict = oracle.verdict(state, move)
        if verdict.effect == STAY and len(verdict.rules) > 1:
            continue
        for scope in SCOPES:
            if ruling := ruling_in(scope, oracle, state, move, verdict):
                is_short = scope in ("step", "hop") and distance(*move) <= 2
                way = [offset(*link) for link in pairwise(move)] if is_short else []
                feature = mover, ruling.column, ruling.rules[0], move == PASS, *way
                yield feature, scope, move
