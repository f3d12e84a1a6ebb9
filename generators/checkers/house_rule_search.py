"""The part of opening/games.txt that is about fifteen marbles, unused corners, a goal that holds a
chain, and the limit on turns.
"""

from collections.abc import Hashable, Iterator, Sequence
from itertools import product

from generators.checkers.areas import goal_of, home_of
from generators.checkers.opening import read_question
from generators.checkers.opening_search import (
    History,
    features_of,
    line_of,
    random_games,
)
from generators.checkers.oracle import Oracle
from generators.checkers.planner import Targets, plan, race
from generators.checkers.position import State, opening, write_move
from generators.checkers.question import answer
from generators.checkers.sketch import crossed, ends, for_seat
from generators.checkers.star import GOAL, opposite
from generators.checkers.variant import FIFTEEN, HELD_BY_GOAL
from generators.sampling import SeededRandom

_OPTIONS_FOR_FIFTEEN = ("corners=pass", "corners=closed", "jumps=long", "leave-goal=never")


def house_rule_lines(oracle: Oracle, lines: Sequence[str]) -> list[str]:
    """`lines` are those for the other options."""
    found = [*_asked_anew(oracle, lines), *_short_limits(oracle), *_through_the_goal(oracle)]
    return list(dict.fromkeys([*found, *_with_fifteen(oracle.for_variant(FIFTEEN))]))


def _asked_anew(oracle: Oracle, lines: Sequence[str]) -> Iterator[str]:
    """The same questions under a further option, where that gives a player a new column."""
    questions = [read_question(oracle, line) for line in lines]
    seen = {(len(q.history) % 2, answer("", q, scope).column) for q, scope in questions}
    for question, scope in questions:
        history, move = question.history, question.move
        further = {
            "corner": [
                f"corners={use} unused-corners=open leave-goal={leaving}"
                for use, leaving in product(("pass", "closed"), ("yes", "no"))
            ],
            "turn": [f"turn-limit={len(history) + 1}"],
        }
        for settings in further.get(scope, ()):
            other = oracle.for_variant(question.oracle.variant.with_options(*settings.split()))
            if move is None or other.replay(question.position, history) is None:
                continue
            case = answer("", question._replace(oracle=other), scope)
            feature = len(history) % 2, case.column
            is_last_turn_won = scope == "turn" and case.expect["effect"] == "win"
            if case.column and (feature not in seen or is_last_turn_won):
                seen.add(feature)
                yield line_of(other, f"{scope} {write_move(move)}", history)


def _short_limits(oracle: Oracle) -> Iterator[str]:
    """The turn before the last, the last and the next, under odd and even limits."""
    game = (6, 14), (111, 102), (14, 26), (102, 90), (26, 38)
    for limit in range(1, len(game)):
        limited = oracle.with_options(f"turn-limit={limit}")
        for played in range(max(limit - 2, 0), limit + 1):
            yield line_of(limited, f"turn {write_move(game[played])}", game[:played])


def _through_the_goal(oracle: Oracle) -> Iterator[str]:
    """For each player, a chain into the goal and out, one out and back in, and one within it."""
    held = oracle.for_variant(HELD_BY_GOAL)
    for player, way in product("14", ((89, 111, 91), (111, 91, 113), (89, 111, 113))):
        path, other = for_seat(player, way), opposite(player)
        # The other player's marbles make room, and are the ones to cross.
        kept = [hole for hole in GOAL[player] if hole not in path]
        holes = list(dict.fromkeys([*kept, *crossed(path), *for_seat(player, (106,))]))
        own = [path[0], *(hole for hole in holes[10:] if hole in crossed(path))]
        if game := plan(held, {player: own, other: holes[:10]}, other):
            for move in path, ends(path):
                yield line_of(held, f"chain {write_move(move)}", game)
            yield line_of(held, "list", game)


def _with_fifteen(oracle: Oracle) -> Iterator[str]:
    """What `find_games` finds for ten marbles, more thinly. The games suit every option."""
    strict = oracle.with_options("corners=closed").with_options("leave-goal=never")
    planned, random = list(_won_games(strict)), list(random_games(strict))[:6]
    histories = {game[:n]: None for game in random for n in range(len(game) + 1)}
    histories |= {game[:n]: None for game in planned for n in range(len(game), 0, -8)}
    histories |= {game[:-1]: None for game in planned}
    seen: set[Hashable] = set()
    for each in oracle, *map(oracle.with_options, (*_OPTIONS_FOR_FIFTEEN, "win=filled")):
        for history in sorted(histories, key=len):
            states = each.replay(opening("14", FIFTEEN), history)
            rng, used = SeededRandom(str(history)), set()
            for feature, scope, move in features_of(each, states[-1], rng) if states else ():
                if feature not in seen and move not in used:
                    seen.add(feature)
                    used.add(move)
                    yield line_of(each, f"{scope} {write_move(move)}", history)
    for game in planned + random:
        yield from (line_of(oracle, "list", game[:n]) for n in range(len(game), -1, -14))
        yield line_of(oracle, "undo", game)
    for setting, game in product(_OPTIONS_FOR_FIFTEEN, planned[::2]):
        yield from (line_of(oracle.with_options(setting), "list", game[:n]) for n in (9, 20, 35))
    yield from _setup_lines(strict, oracle)


def _setup_lines(strict: Oracle, oracle: Oracle) -> Iterator[str]:
    """The opening, and a game in which each marble leaves its hole. To keep the search small, the
    second player copies the first, and only a marble's first move is followed up.
    """
    yield line_of(oracle, "setup", ())
    games: list[tuple[History, State]] = [((), strict.start(opening("14", FIFTEEN)))]
    unmoved = set(home_of(FIFTEEN, "1"))
    for history, state in games:
        for move in strict.marble_moves(state.position):
            if move[0] in unmoved:
                unmoved.remove(move[0])
                reply = for_seat("4", move)
                yield line_of(oracle, f"setup {write_move(move)}", history)
                yield line_of(oracle, f"setup {write_move(reply)}", (*history, move))
                games.append(
                    ((*history, move, reply), strict.after(strict.after(state, move), reply))
                )


def _won_games(oracle: Oracle) -> Iterator[History]:
    """For each player: a win, and a goal that is filled round a marble left at home."""
    for player in "14":
        goal, other = goal_of(FIFTEEN, player), opposite(player)
        round_one: Targets = {player: goal[12:13], other: [*goal[:12], *goal[13:]]}
        yield from filter(None, (race(oracle, player), plan(oracle, round_one, player)))
