"""The search behind opening/games.txt: for each feature, the shortest history found."""

from collections.abc import Iterator
from itertools import pairwise

from generators.checkers.judges import SCOPES
from generators.checkers.oracle import Oracle
from generators.checkers.planner import Targets, plan
from generators.checkers.position import (
    PASS,
    Move,
    State,
    lifted,
    marbles_of,
    opening,
    write_move,
)
from generators.checkers.question import ruling_in
from generators.checkers.sketch import ends, rotated_move, walk
from generators.checkers.star import GOAL, HOLES, HOME, distance, offset, opposite, rotated
from generators.checkers.variant import (
    CLOSED,
    FILLED,
    PASS_CORNERS,
    STANDARD,
    STAY_IN_GOAL,
    read_variant,
)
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
    planned, random = list(_planned_games(oracle)), list(random_games(oracle))
    prefixes = {game[:n]: None for game in planned + random for n in range(len(game) + 1)}
    found: dict[_Feature, str] = {}
    for variant in _VARIANTS:
        variant_oracle = oracle.for_variant(variant)
        for history in sorted(prefixes, key=len):
            if states := variant_oracle.replay(opening(), history):
                used = set()  # A case has one column, so a move serves one feature.
                for feature, scope, move in features_of(
                    variant_oracle, states[-1], SeededRandom(str(history))
                ):
                    if feature not in found and move not in used:
                        found[feature] = line_of(
                            variant_oracle, f"{scope} {write_move(move)}", history
                        )
                        used.add(move)
    lines = list(found.values())
    for game in planned + random:
        lines += [line_of(oracle, "list", game[:n]) for n in range(len(game), -1, -7)]
        lines.append(line_of(oracle, "undo", game))
    for variant, game in zip(_VARIANTS[1:] * 2, planned * 2, strict=False):
        lines += [line_of(oracle.for_variant(variant), "list", game[:n]) for n in (9, 18, 27, 36)]
    return list(dict.fromkeys([*lines, *setup_lines(oracle), *rare_lines(oracle)]))


def setup_lines(oracle: Oracle) -> Iterator[str]:
    """The opening position, and for each marble the shortest game in which it leaves its hole."""
    yield line_of(oracle, "setup", ())
    games: list[tuple[History, State]] = [((), oracle.start(opening()))]
    unmoved = {*HOME["1"], *HOME["4"]}
    for history, state in games:
        for move in oracle.moves(state):
            if move[0] in unmoved:
                unmoved.remove(move[0])
                yield line_of(oracle, f"setup {write_move(move)}", history)
            games.append(((*history, move), oracle.after(state, move)))
        if not unmoved:
            return


def rare_lines(oracle: Oracle) -> Iterator[str]:
    """What no column tells apart. For each player: the tips of two side corners, a false path
    between ends that a hop joins, a chain through a foreign corner, a goal that the other's move
    fills, a pass that is refused for a hop alone, and a pass taken back.
    """
    passing, filled, staying = map(oracle.for_variant, (PASS_CORNERS, FILLED, STAY_IN_GOAL))
    for player, sixths, wait in ("1", 0, ()), ("4", 3, ((6, 14),)):
        other, goal, home = opposite(player), GOAL[player], HOME[player]
        for tip in rotated_move((10, 22), sixths):
            if game := plan(oracle, {player: [tip]}, player):
                yield line_of(oracle, f"turn {write_move(game[-1])}", game[:-1])
        yield line_of(oracle, f"chain {write_move(rotated_move((3, 16, 14), sixths))}", wait)

        chain, crossed = rotated_move((27, 25, 48), sixths), rotated_move((26, 37), sixths)
        if game := plan(passing, {player: [chain[0], *crossed]}, other):
            for move in chain, ends(chain):
                yield line_of(passing, f"chain {write_move(move)}", game)
        step = rotated(105, sixths), goal[7]
        around = [*goal[:6], *goal[8:], step[0]]
        if game := plan(filled, {player: goal[6:7], other: around}, player):
            yield line_of(filled, "list", (*game, step))

        away = [rotated(hole, sixths) for hole in (26, 28, 30, 38, 40, 42)]
        for wall in (1, 2, 3), (1, 2, 3, 5):
            blockers = [goal[0], *(home[index] for index in wall), *away[: 9 - len(wall)]]
            if game := plan(staying, {player: [*goal[1:], home[0]], other: blockers}, other):
                is_forced = staying.replay(opening(), (*game, PASS)) is not None
                asked, history = ("undo", (*game, PASS)) if is_forced else ("turn pass", game)
                yield line_of(staying, asked, history)


def line_of(oracle: Oracle, asked: str, history: History) -> str:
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


def random_games(oracle: Oracle) -> Iterator[History]:
    rng = SeededRandom("opening")
    for _ in range(_RANDOM_GAMES):
        state, history = oracle.start(opening("14", oracle.variant)), []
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
        yield from loose.reach(lifted(state.position, origin), origin).values()
        yield from filter(None, (walk(origin, [way], [n]) for way in range(6) for n in (2, 4)))
    for origin in rng.shuffled(marbles_of(board, mover))[:2]:
        yield from ((origin, hole) for hole in HOLES if distance(origin, hole) <= 4)
        for lengths in (2, 2), (2, 1), (2, 3):
            yield from filter(None, (walk(origin, [way, way + 1], lengths) for way in range(6)))
        yield origin, len(HOLES)
    yield from oracle.marble_moves(state.position._replace(mover=opposite(mover)))
    yield PASS


def features_of(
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
