"""Finds cases that can all be dropped at once with nothing lost."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence


def redundant_ids(
    shown: Mapping[str, frozenset[Hashable]], reaches_all_code: Callable[[Sequence[str]], bool]
) -> list[str]:
    """`shown` has the columns, boundaries and faults of each case. Of equal cases the first stays.

    Code is counted for sets of cases, since a count takes too long to make one for each.
    """
    holders = Counter(each for features in shown.values() for each in features)
    spare = []
    most_features_first = sorted(shown, key=lambda case: -len(shown[case]))
    for case in reversed(most_features_first):
        if all(holders[each] > 1 for each in shown[case]):
            holders.subtract(shown[case])
            spare.append(case)
    dropped = set(spare)
    kept = [case for case in shown if case not in dropped]
    spare = [case for case in shown if case in dropped]
    while spare and not reaches_all_code(kept):
        # The shortest beginning of the spare cases that makes up for the loss ends in one to keep.
        low, high = 0, len(spare) - 1
        while low < high:
            middle = (low + high) // 2
            low, high = (
                (low, middle)
                if reaches_all_code(kept + spare[: middle + 1])
                else (middle + 1, high)
            )
        kept.append(spare[low])
        dropped.remove(spare[low])
        spare = spare[:low]
    return [case for case in shown if case in dropped]
