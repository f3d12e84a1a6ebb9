"""Chooses the questions for programs that start from the opening."""

from collections.abc import Mapping

from generators.sampling import greedy_cover
from generators.xiangqi.board import Position
from generators.xiangqi.histories import History, replay
from generators.xiangqi.opening import Ask, OpeningQuestion
from generators.xiangqi.oracle import Oracle, Oracles
from generators.xiangqi.search.move_lists import best_lists, improved_lists
from generators.xiangqi.search.position_features import PositionFeatures
from generators.xiangqi.search.setup_moves import setup_questions
from generators.xiangqi.search.shortest_games import find_shortest_games
from generators.xiangqi.search.single_moves import SingleMoves
from generators.xiangqi.variant import STANDARD

_ROUNDS = 40_000
_LISTS = 700

# What a case costs besides its history, in plies. More of it gives fewer and longer games.
_CASE_COST = 10

_Games = Mapping[History, list[Position]]


def find_questions(oracles: Oracles) -> list[OpeningQuestion]:
    histories = find_shortest_games(oracles[STANDARD], _ROUNDS)
    questions = choose_questions(oracles, histories, _LISTS, _ROUNDS)
    return [*questions, *setup_questions(oracles[STANDARD])]


def choose_questions(
    oracles: Oracles, histories: list[History], lists: int, rounds: int
) -> list[OpeningQuestion]:
    """Single moves for every main feature, and that many move lists, improved for `rounds`.

    `histories` must be sorted by length.
    """
    oracle = oracles[STANDARD]
    games = {history: game for history in histories if (game := replay(oracle, history))}
    listed = improved_lists(oracle, _listed(oracle, games, lists), rounds)
    questions = _single_moves(oracles, games)
    questions += [OpeningQuestion(STANDARD, history, Ask.LIST) for history in listed]
    return sorted(questions, key=lambda asked: (len(asked.history), asked.line()))


def _single_moves(oracles: Oracles, games: _Games) -> list[OpeningQuestion]:
    shortest: dict[tuple[str, ...], OpeningQuestion] = {}
    for history, positions in games.items():
        candidates = SingleMoves(oracles, history, positions)
        for asked, features in candidates:
            if features not in shortest and candidates.is_usable(asked):
                shortest[features] = asked
    shown: dict[OpeningQuestion, tuple[str, ...]] = {}
    for features, asked in shortest.items():
        shown[asked] = shown.get(asked, ()) + features
    return list(greedy_cover(shown, worth=lambda _: 1, cost=lambda q: _cost(q.history)))


def _listed(oracle: Oracle, games: _Games, count: int) -> list[History]:
    shown = {
        history: PositionFeatures(oracle, game[-1]).move_list() for history, game in games.items()
    }
    return best_lists(shown, count, _cost)


def _cost(history: History) -> int:
    return _CASE_COST + len(history)
