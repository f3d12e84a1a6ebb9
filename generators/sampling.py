"""Repeatable choice of a few boards that together show every feature."""

import random
from collections.abc import Hashable, Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Features = Sequence[Hashable]


class Dice:
    """Uses only `random()`, the one method whose sequence Python keeps from version to version."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed).random

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self._random() * len(items))]

    def one_in(self, count: int) -> bool:
        return self._random() * count < 1

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self._random())


class Cover:
    """The features that the boards chosen so far show."""

    def __init__(self) -> None:
        self._shown: set[Hashable] = set()

    def lacks(self, features: Features) -> bool:
        return not self._shown.issuperset(features)

    def add(self, features: Features) -> None:
        self._shown.update(features)

    def take(self, features: Features) -> bool:
        """Adds the features, and says whether any was new."""
        lacked = self.lacks(features)
        self.add(features)
        return lacked
