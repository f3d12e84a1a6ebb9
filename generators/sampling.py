"""Repeatable choice of a few boards that together show every feature."""

import heapq
import random
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Features = Sequence[Hashable]


class SeededRandom:
    """Uses only `random()`, the one method whose sequence Python keeps from version to version."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed).random

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self._random() * len(items))]

    def one_in(self, count: int) -> bool:
        return self._random() * count < 1

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self._random())


class SeenFeatures:
    """The features that the boards chosen so far show."""

    def __init__(self) -> None:
        self._seen: set[Hashable] = set()

    def lacks(self, features: Features) -> bool:
        return not self._seen.issuperset(features)

    def add(self, features: Features) -> None:
        self._seen.update(features)

    def take(self, features: Features) -> bool:
        """Adds the features, and says whether any was new."""
        lacked = self.lacks(features)
        self.add(features)
        return lacked


def greedy_cover(
    features: Mapping[Item, Sequence[str]], worth: Callable[[str], int], cost: Callable[[Item], int]
) -> Iterator[Item]:
    """Each next item is the one whose new features are worth the most for its cost.

    Ties go to the earlier item, and the end comes when no item has anything new.
    """
    items, seen = list(features), set[str]()

    def rank(index: int) -> tuple[float, int]:
        item = items[index]
        return -sum(map(worth, set(features[item]) - seen)) / cost(item), index

    # A gain can only fall, so an item that stays first when its gain is recomputed is the best.
    queue = sorted(map(rank, range(len(items))))
    while queue:
        gain, index = current = rank(heapq.heappop(queue)[1])
        if gain and queue and current > queue[0]:
            heapq.heappush(queue, current)
        elif gain:
            seen.update(features[items[index]])
            yield items[index]
