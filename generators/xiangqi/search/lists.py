"""Chooses the positions whose move lists together show the most."""

import itertools
from collections import Counter
from collections.abc import Callable, Mapping

from generators.sampling import Item, greedy_cover
from generators.xiangqi.search.features import FeatureSet

_MAIN_WORTH = 4


def best_lists(
    shown: Mapping[Item, FeatureSet], count: int, cost: Callable[[Item], int]
) -> list[Item]:
    """The best first. A rare feature is worth more, since a common one will come in any case."""
    features = {item: main + fine for item, (main, fine) in shown.items()}
    main = {feature for each in shown.values() for feature in each.main}
    worth = {
        feature: (len(shown) // times).bit_length() * (_MAIN_WORTH if feature in main else 1)
        for feature, times in Counter(itertools.chain(*features.values())).items()
    }
    return list(itertools.islice(greedy_cover(features, worth.__getitem__, cost), count))
