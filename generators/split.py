"""Cuts a table in two at a node, as the textbook does to keep tables small."""

from generators.errors import GraphError
from generators.graph import MOVE, Graph, Split
from generators.language import _
from generators.sheet import Sheet
from generators.table import Column


def split_sheets(graph: Graph, split: Split, whole: Sheet) -> tuple[Sheet, Sheet]:
    """The table of what leads to the node, and the table of what follows from it.

    Both can be run as cases: each column takes its effect and example from one of the whole table.
    Raises GraphError unless the causes before the node act on the effect through it alone.
    """
    upstream = _upstream(graph, split.node)
    before_rows = {name: text for name, text in whole.rows.items() if name in upstream}
    after_rows = {split.node: whole.rows[split.node]}
    after_rows |= {name: text for name, text in whole.rows.items() if name not in upstream}
    before, after = _groups(whole, before_rows), _groups(whole, after_rows)
    if any(len({c.effect for c in group}) > 1 for group in after) or any(
        column.values[split.node] is None for column in whole.columns.values()
    ):
        cause = _("cannot split at {node}: its causes do not act through it alone")
        raise GraphError(split.place, cause.format(node=split.node))
    after_name = f"{whole.name}-{split.after}"
    before_rows[split.node] += f" (the effect shown for 1 is one of those in {after_name}.csv)"
    return (
        _sheet(f"{whole.name}-{split.before}", before_rows, before),
        _sheet(after_name, after_rows, after),
    )


def _upstream(graph: Graph, node_name: str) -> set[str]:
    names = {node_name}
    for node in reversed(graph.nodes):
        if node.name in names:
            names.update(node.when.names())
    return names


def _groups(whole: Sheet, rows: dict[str, str]) -> list[list[Column]]:
    groups: dict[tuple[bool | None, ...], list[Column]] = {}
    for column in whole.columns.values():
        groups.setdefault(tuple(column.values[name] for name in rows), []).append(column)
    return list(groups.values())


def _sheet(name: str, rows: dict[str, str], groups: list[list[Column]]) -> Sheet:
    representatives = [next((c for c in group if c.effect == MOVE), group[-1]) for group in groups]
    return Sheet(name, rows, dict(enumerate(representatives, 1)))
