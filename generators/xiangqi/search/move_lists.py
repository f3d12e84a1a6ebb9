"""Chooses the positions whose move lists together have the most features, and improves them."""

from collections import Counter
from collections.abc import Callable, Mapping
from itertools import chain, islice

from generators.sampling import Item, SeededRandom, greedy_cover
from generators.xiangqi.histories import History, replay
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.search.features import FeatureSet
from generators.xiangqi.search.history_edits import shortened, varied
from generators.xiangqi.search.move_features import standing_on
from generators.xiangqi.search.position_features import PositionFeatures

_MAIN_WORTH = 4


def best_lists(
    shown: Mapping[Item, FeatureSet], count: int, cost: Callable[[Item], int]
) -> list[Item]:
    """The best first. A rare feature is worth more, since a common one will come in any case."""
    features = {item: main + fine for item, (main, fine) in shown.items()}
    main = {feature for each in shown.values() for feature in each.main}
    worth = {
        feature: (len(shown) // times).bit_length() * (_MAIN_WORTH if feature in main else 1)
        for feature, times in Counter(chain(*features.values())).items()
    }
    return list(islice(greedy_cover(features, worth.__getitem__, cost), count))


def improved_lists(oracle: Oracle, histories: list[History], rounds: int) -> list[History]:
    """Replaces a game by one that loses no feature of the set, and adds one or is shorter."""
    rng = SeededRandom("enrichment")
    games = [(history, _features(oracle, history)) for history in histories]
    times = Counter(feature for _, features in games for feature in features)
    for _ in range(rounds):
        at = rng.pick(range(len(games)))
        history, features = games[at]
        other = _alternative(oracle, rng, history, times)
        if (len(other) - len(history)) % 2 or not (others := _features(oracle, other)):
            continue
        gains = len(other) < len(history) or any(times[feature] == 0 for feature in others)
        if gains and all(times[feature] > 1 for feature in features - others):
            times.subtract(features)
            times.update(others)
            games[at] = other, others
    return list(dict.fromkeys(history for history, _ in games))


def _alternative(
    oracle: Oracle, rng: SeededRandom, history: History, times: Counter[str]
) -> History:
    """A changed game. Half the time it moves a piece to a point on which no list has it yet."""
    positions = replay(oracle, history)
    if positions and rng.one_in(2):
        position = positions[-1]
        for move, _ in rng.shuffled(oracle.piece_moves(position)):
            if times[standing_on(position.board[move[0]], move[1])] == 0:
                replies = [reply for reply, _ in oracle.piece_moves(position.after(move))]
                return (*history, move, rng.pick(replies)) if replies else history
    return shortened(rng, history) if rng.one_in(3) else varied(oracle, rng, history)


def _features(oracle: Oracle, history: History) -> set[str]:
    """Empty if the game may not be played."""
    positions = replay(oracle, history)
    if positions is None:
        return set()
    main, fine = PositionFeatures(oracle, positions[-1]).move_list()
    return {*main, *fine}
