"""The features that tell one question from another."""

import sys
from collections.abc import Hashable, Iterable
from typing import NamedTuple


class FeatureSet(NamedTuple):
    """Each `main` feature deserves a move of its own; the `fine` ones are left to move lists.

    Features are interned text, because a search looks up millions of them.
    """

    main: tuple[str, ...]
    fine: tuple[str, ...]


def feature_names(features: Iterable[Hashable]) -> tuple[str, ...]:
    return tuple([sys.intern(repr(feature)) for feature in features])


def feature_set(owner: Hashable, main: Iterable[Hashable], fine: Iterable[Hashable]) -> FeatureSet:
    """The features, made distinct from those of any other piece or side."""
    return FeatureSet(*(feature_names((owner, each) for each in part) for part in (main, fine)))
