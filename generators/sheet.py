"""A table as it is printed: rows, and columns that each have an example."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from generators.case import Case
from generators.graph import EFFECT_TEXTS, EFFECTS, INHERITED
from generators.table import Column, Table


@dataclass(frozen=True)
class Sheet:
    """`rows` maps each cause and node that is shown to its text; `columns` go by their heading."""

    name: str
    rows: dict[str, str]
    columns: dict[int, Column]


def choose_examples(cases: Iterable[Case], is_poor: Callable[[Case], bool]) -> dict[str, Case]:
    """Per column id, the first smallest case, in the default profile if there is one.

    A table states the reason for a refusal, so a move that breaks several rules comes last.
    """
    ranked = sorted(
        cases,
        key=lambda c: (c.breaks_several_rules, is_poor(c), c.options, c.profile, c.pieces),
    )
    return {case.column: case for case in reversed(ranked) if case.column}


def whole_sheet(table: Table, examples: Mapping[str, Case]) -> Sheet:
    """A column without an example is left out, and the others keep their numbers."""
    graph = table.graph
    rows = {cause.name: cause.text for cause in graph.causes}
    rows |= {node.name: str(node.when) for node in graph.nodes}
    return Sheet(graph.topic, rows, {c.number: c for c in table.columns if c.id in examples})


def rule_of(column: Column, example: Case) -> str:
    return example.rules[0] if column.rule == INHERITED else column.rule


def cell(value: bool | None) -> str:
    return "-" if value is None else str(int(value))


def csv_text(game: str, sheet: Sheet, examples: Mapping[str, Case]) -> str:
    columns = list(sheet.columns.values())
    cases = [examples[column.id] for column in columns]
    settings = [
        ["profile", "", *(case.profile for case in cases)],
        ["options", "", *(" ".join(map("=".join, case.options)) for case in cases)],
    ]
    rows = [["row", "text", *map(str, sheet.columns)], ["game", game, *("" for _ in columns)]]
    rows += [row for row in settings if any(row[2:])]
    for name, text in sheet.rows.items():
        rows.append([name, text, *(cell(column.values[name]) for column in columns)])
    for name, effect in EFFECTS.items():
        rows.append([name, EFFECT_TEXTS[name], *(cell(c.effect == effect) for c in columns)])
    if any(rules := [*map(rule_of, columns, cases)]):
        rows.append(["rule", "", *rules])
    rows.append(["position", "", *(case.position for case in cases)])
    if any(case.history for case in cases):
        rows.append(["history", "", *(case.history for case in cases)])
    rows.append(["move", "", *(case.move for case in cases)])
    rows += _text_rows(cases)
    text_file = io.StringIO()
    csv.writer(text_file, lineterminator="\n").writerows(rows)
    return text_file.getvalue()


def _text_rows(cases: Sequence[Case]) -> list[list[str]]:
    """A row for each notation, if each example expects a list of texts in one notation."""
    texts = [text for case in cases if isinstance(text := case.expect.get("text"), dict)]
    pairs = [pair for text in texts for pair in text.items()]
    if len(pairs) != len(cases):
        return []
    return [
        [name, "", *(" ".join(json.loads(listed)) if key == name else "" for key, listed in pairs)]
        for name in sorted(dict(pairs))
    ]
