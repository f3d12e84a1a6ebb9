"""The decision table of a graph."""

import itertools
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from generators.graph import ALL_EFFECTS, Graph
from generators.proof import Assignment, Outcome, prove


@dataclass(frozen=True)
class Column:
    """`values` has each cause and node; None means either."""

    id: str
    number: int
    values: dict[str, bool | None]
    effect: str
    rule: str


class Ruling(NamedTuple):
    """The table's answer for one assignment. Under `stay`, `rules` are all the rules broken."""

    effect: str
    rules: tuple[str, ...]
    column: str


@dataclass(frozen=True)
class Table:
    """The columns do not overlap, and together hold every assignment that is allowed."""

    graph: Graph
    columns: tuple[Column, ...]
    rulings: dict[Assignment, Ruling]


class _Row(NamedTuple):
    """An assignment. In `filled`, an undefined cause gets a value once the table divides on it."""

    filled: Assignment
    assignment: Assignment
    outcome: Outcome


def derive_table(graph: Graph) -> Table:
    """The table of all that the constraints allow. Raises GraphError."""
    return table_of(graph, prove(graph))


def table_of(graph: Graph, outcomes: Mapping[Assignment, Outcome], first: bool = True) -> Table:
    """Columns stand in the order of the graph's effects and rules, and then `first` value first."""
    rows = [_Row(assignment, assignment, outcome) for assignment, outcome in outcomes.items()]
    order = [(ALL_EFFECTS[effect.name], rule) for effect in graph.effects for rule in effect.rules]
    groups = [*_partition(rows, 0)][:: 1 if first else -1]
    groups.sort(key=lambda group: order.index(group[0].outcome.decision))
    last = [index for index, cause in enumerate(graph.causes) if cause.is_listed_last]
    groups.sort(key=lambda group: any(all(row.filled[i] for row in group) for i in last))
    columns = tuple(_column(graph, number, group) for number, group in enumerate(groups, 1))
    rulings = {
        row.assignment: Ruling(row.outcome.effect, row.outcome.rules, column.id)
        for column, group in zip(columns, groups, strict=True)
        for row in group
    }
    return Table(graph, columns, rulings)


def _partition(rows: list[_Row], cause: int) -> Iterator[list[_Row]]:
    """Divides rows on each cause in turn that matters to them, until their decision is one."""
    if len({row.outcome.decision for row in rows}) == 1:
        yield rows
    elif _is_decided_after(rows, cause):
        yield from _partition(rows, cause + 1)
    else:
        for value in True, False:
            fitting = [
                row._replace(filled=(*row.filled[:cause], value, *row.filled[cause + 1 :]))
                for row in rows
                if row.filled[cause] in (value, None)
            ]
            yield from _partition(fitting, cause + 1)


def _is_decided_after(rows: list[_Row], cause: int) -> bool:
    """Whether a later cause tells any two rows apart that have different decisions."""
    decisions = {(row.filled[cause + 1 :], row.outcome.decision) for row in rows}
    return all(
        decision == other_decision
        or not {(True, False), (False, True)}.isdisjoint(zip(later, other, strict=True))
        for (later, decision), (other, other_decision) in itertools.combinations(decisions, 2)
    )


def _column(graph: Graph, number: int, rows: list[_Row]) -> Column:
    names = [cause.name for cause in graph.causes] + [node.name for node in graph.nodes]
    by_name = zip(*(row.filled + row.outcome.nodes for row in rows), strict=True)
    values = dict(zip(names, map(_common, by_name), strict=True))
    return Column(f"{graph.topic}-{number}", number, values, *rows[0].outcome.decision)


def _common(values: Iterable[bool | None]) -> bool | None:
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None
