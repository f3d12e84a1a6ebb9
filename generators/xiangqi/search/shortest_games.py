"""Finds, for each feature, a short game from the opening that shows it."""

from collections import Counter

from generators.sampling import SeededRandom
from generators.xiangqi.board import BLACK, RED
from generators.xiangqi.histories import History, replay
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.search.history_edits import mirrored, shortened, turned, varied
from generators.xiangqi.search.position_features import PositionFeatures
from generators.xiangqi.search.stalemates import stalemate

_STALEMATES = 4  # Tries for each side.
_FEATURES_DRAWN = 4  # Of this many features drawn, the rarest is worked on.
_SHORTENING_TRIES = 12  # Tries at a shorter game, each time that one is wanted.


def find_shortest_games(oracle: Oracle, rounds: int) -> list[History]:
    """Every game that was for a time the shortest to show some feature, the shortest first."""
    search, rng = ShortestGames(oracle), SeededRandom("stalemates")
    for loser in (RED, BLACK) * _STALEMATES:
        history = stalemate(oracle, rng, loser) or ()
        for plies in range(len(history) + 1):
            search.offer(history[:plies])
    for _ in range(rounds):
        search.step()
    return sorted(search.kept, key=len)


class ShortestGames:
    """Varies the games with the rarest features, and keeps each that is shortest for a feature."""

    def __init__(self, oracle: Oracle) -> None:
        self.kept: list[History] = []
        self._oracle = oracle
        self._rng = SeededRandom("opening")
        self._offered: set[History] = set()
        self._shortest: dict[str, History] = {}
        self._main: list[str] = []
        self._fine: list[str] = []
        self._times_seen = Counter[str]()
        self.offer(())

    def step(self) -> None:
        features = self._rng.pick((self._main, self._fine))
        drawn = [self._rng.pick(features) for _ in range(_FEATURES_DRAWN)]
        feature = min(drawn, key=self._times_seen.__getitem__)
        self._times_seen[feature] += 1
        history = self._shortest[feature]
        if self._rng.one_in(3):
            any(self.offer(shortened(self._rng, history)) for _ in range(_SHORTENING_TRIES))
        else:
            self.offer(varied(self._oracle, self._rng, history))

    def offer(self, history: History) -> bool:
        """Whether the game is legal and new. One that is kept is tried in its other forms too."""
        positions = None if history in self._offered else replay(self._oracle, history)
        if positions is None:
            return False
        self._offered.add(history)
        main, fine = PositionFeatures(self._oracle, positions[-1]).move_list()
        if self._record(history, main, self._main) | self._record(history, fine, self._fine):
            self.kept.append(history)
            self.offer(mirrored(history))
            any(map(self.offer, turned(history)))
        return True

    def _record(self, history: History, features: tuple[str, ...], known: list[str]) -> bool:
        """Whether the game is the shortest yet for any of the features."""
        shortest, plies = self._shortest, len(history)
        self._times_seen.update(features)
        improved = [f for f in features if f not in shortest or len(shortest[f]) > plies]
        known += [feature for feature in improved if feature not in shortest]
        shortest.update(dict.fromkeys(improved, history))
        return bool(improved)
