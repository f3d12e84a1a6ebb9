"""Writes columns.json, the table for other tools to read."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence

from generators.case import Case
from generators.game import Game
from generators.graph import INHERITED
from generators.independence import independent_pairs
from generators.sheet import cell, rule_of
from generators.table import Table


def columns_json(
    game: Game, table: Table, cases: Sequence[Case], examples: Mapping[str, Case]
) -> str:
    """A cause or a column a line, so that a change to a graph gives a short diff."""
    graph = table.graph
    head = {"game": graph.game, "topic": graph.topic, "assignments": len(table.rulings)}
    fields = [f'  "{key}": {json.dumps(value)}' for key, value in head.items()]
    fields.append(_listing("causes", _causes(table, examples)))
    fields.append(_listing("columns", _columns(game, table, cases, examples)))
    return "{\n" + ",\n".join(fields) + "\n}\n"


def _causes(table: Table, examples: Mapping[str, Case]) -> list[dict[str, object]]:
    pairs = independent_pairs(table)
    causes: list[dict[str, object]] = []
    for cause in table.graph.causes:
        feasible = (pair for pair in pairs[cause.name] if all(c in examples for c in pair))
        causes.append({"name": cause.name, "fact": cause.fact, "shown_by": next(feasible, None)})
    return causes


def _columns(
    game: Game, table: Table, cases: Sequence[Case], examples: Mapping[str, Case]
) -> list[dict[str, object]]:
    counts = Counter(case.column for case in cases)
    columns = []
    for column in table.columns:
        example = examples.get(column.id)
        entry: dict[str, object] = {
            "id": column.id,
            "causes": {cause.name: cell(column.values[cause.name]) for cause in table.graph.causes},
            "effect": column.effect,
            "rule": rule_of(column, example) if example else column.rule,
            "inherited": column.rule == INHERITED,
            "feasible": example is not None,
            "cases": counts[column.id],
        }
        if example is None:
            entry["why"] = game.why_no_board(table, column)
        columns.append(entry)
    return columns


def _listing(key: str, items: list[dict[str, object]]) -> str:
    lines = ",\n".join(f"    {json.dumps(item, ensure_ascii=False)}" for item in items)
    return f'  "{key}": [\n{lines}\n  ]'
