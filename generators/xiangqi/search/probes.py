"""Chooses the questions for programs that start from the opening."""

from collections.abc import Mapping

from generators.sampling import greedy_cover
from generators.xiangqi.board import Position
from generators.xiangqi.histories import History, replay
from generators.xiangqi.opening import Ask, Probe
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.search.enrichment import enriched
from generators.xiangqi.search.explorer import explore
from generators.xiangqi.search.lists import best_lists
from generators.xiangqi.search.singles import Singles
from generators.xiangqi.search.survey import Survey
from generators.xiangqi.variant import STANDARD, Variant

_ROUNDS = 40_000
_LISTS = 700

# What a case costs besides its history, in plies. More of it gives fewer and longer games.
_CASE_COST = 10

_Games = Mapping[History, list[Position]]


def find_probes(oracles: Mapping[Variant, Oracle]) -> list[Probe]:
    return choose_probes(oracles, explore(oracles[STANDARD], _ROUNDS), _LISTS, _ROUNDS)


def choose_probes(
    oracles: Mapping[Variant, Oracle], histories: list[History], lists: int, rounds: int
) -> list[Probe]:
    """Single moves for every main feature, and that many move lists, enriched for `rounds`.

    `histories` go by length.
    """
    oracle = oracles[STANDARD]
    games = {history: game for history in histories if (game := replay(oracle, history))}
    listed = enriched(oracle, _listed(oracle, games, lists), rounds)
    probes = [*_singles(oracles, games), *(Probe(STANDARD, each, Ask.LIST) for each in listed)]
    return sorted(probes, key=lambda probe: (len(probe.history), probe.line()))


def _singles(oracles: Mapping[Variant, Oracle], games: _Games) -> list[Probe]:
    shortest: dict[tuple[str, ...], Probe] = {}
    for history, positions in games.items():
        singles = Singles(oracles, history, positions)
        for probe, features in singles:
            if features not in shortest and singles.is_fit(probe):
                shortest[features] = probe
    shown: dict[Probe, tuple[str, ...]] = {}
    for features, probe in shortest.items():
        shown[probe] = shown.get(probe, ()) + features
    return list(greedy_cover(shown, worth=lambda _: 1, cost=lambda p: _cost(p.history)))


def _listed(oracle: Oracle, games: _Games, count: int) -> list[History]:
    shown = {history: Survey(oracle, game[-1]).move_list() for history, game in games.items()}
    return best_lists(shown, count, _cost)


def _cost(history: History) -> int:
    return _CASE_COST + len(history)
