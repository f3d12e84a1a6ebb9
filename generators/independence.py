"""Finds for each cause the columns between which it alone changes the decision."""

from collections.abc import Iterator

from generators.errors import GraphError
from generators.language import _
from generators.proof import Assignment
from generators.table import Table


def independent_pairs(table: Table) -> dict[str, list[tuple[str, str]]]:
    """Per cause, pairs of column ids: where it is true, and where it is false.

    Pairs that differ in effect come before those that differ only in rule. Raises GraphError for
    a cause that has no pair, since no case could then show that a program checks it.
    """
    pairs = {}
    for index, cause in enumerate(table.graph.causes):
        pairs[cause.name] = [pair for _rank, pair in sorted(set(_ranked_pairs(table, index)))]
        if not pairs[cause.name]:
            message = _("{cause} never changes the effect or the rule")
            raise GraphError(cause.place, message.format(cause=cause.name))
    return pairs


def _ranked_pairs(table: Table, cause: int) -> Iterator[tuple[bool, tuple[str, str]]]:
    linked = _constrained_with(table, cause)
    for assignment, one in table.rulings.items():
        if assignment[cause]:
            for changed in _with_cause_false(table, assignment, cause, linked):
                other = table.rulings.get(changed)
                if other and (one.effect, one.rules[0]) != (other.effect, other.rules[0]):
                    yield one.effect == other.effect, (one.column, other.column)


def _constrained_with(table: Table, cause: int) -> frozenset[str]:
    name = table.graph.causes[cause].name
    groups = [each.names for each in table.graph.constraints if name in each.names]
    return frozenset().union(*groups)


def _with_cause_false(
    table: Table, start: Assignment, cause: int, linked: frozenset[str]
) -> list[Assignment]:
    """The assignments with the cause made false.

    Another cause may change only by becoming defined or undefined, or, where a constraint
    forbids the lone change, by sharing that constraint.
    """
    for free in [frozenset(), linked]:
        partial: list[dict[str, bool | None]] = [{}]
        for index, each in enumerate(table.graph.causes):
            kept = False if index == cause else None if each.name in free else start[index]
            choices = (True, False) if kept is None else (kept,)
            partial = [
                {**values, each.name: value}
                for values in partial
                for value in ((None,) if each.undefined_when.holds(values) else choices)
            ]
        changed = [tuple(values.values()) for values in partial]
        if allowed := [each for each in changed if each in table.rulings]:
            return allowed
    return []
