"""A cause-effect graph and its decision table, as parts of a page."""

import re
from collections.abc import Mapping, Sequence

from generators.drawing import narrow_dot_source, render
from generators.errors import GeneratorError
from generators.expression import NEVER
from generators.graph import EFFECT_TEXTS, EFFECTS, Graph
from generators.language import N_, _, language
from generators.sheet import cell
from generators.table import Column, Table

from .page_parts import Html, decision_table, element, graph_picture, grid, join, lead, paragraph

_WIDEST_UPRIGHT = 850  # in points; on an upright page, a wider graph has type under 6.5 points
_CONSTRAINT_MEANINGS = {
    "E": N_("At most one is true"),
    "I": N_("At least one is true"),
    "O": N_("Exactly one is true"),
    "R": N_("The first requires the others"),
    "M": N_("The first masks the others"),
}


def in_one_language(text: str) -> str:
    """The half that the user reads of a shipped text, which has Chinese and then English."""
    halves = re.split(r"(?<=[^\x00-\x7f]) (?=[A-Z])", text, maxsplit=1)
    return halves[0] if language() == "zh" else halves[-1]


def _cause_texts(graph: Graph, is_shipped: bool) -> dict[str, str]:
    return {c.name: in_one_language(c.text) if is_shipped else c.text for c in graph.causes}


def graph_section(graph: Graph, heading: Html, introduction: str, is_shipped: bool) -> Html:
    """The picture, and the logic in words, which needs no Graphviz."""
    start = [heading, lead(introduction)]
    texts = _cause_texts(graph, is_shipped)
    texts |= {effect.name: in_one_language(EFFECT_TEXTS[effect.name]) for effect in graph.effects}
    try:
        svg = render(narrow_dot_source(graph, texts))
    except GeneratorError as error:
        why = _("There is no picture ({cause}). The table below states the same graph.")
        return join([*start, lead(why.format(cause=error)), _logic(graph, is_shipped)], "\n")
    width, height = map(int, re.findall(r'<svg width="(\d+)pt" height="(\d+)pt"', svg)[0])
    is_wide = width > max(_WIDEST_UPRIGHT, 1.5 * height)
    top = element(
        "section",
        *start,
        graph_picture(svg, graph.title),
        paragraph(_("A line that ends in a ring negates, and a dashed line is a constraint.")),
        style="whole landscape" if is_wide else "whole",
    )
    return join([top, _logic(graph, is_shipped)], "\n")


def _logic(graph: Graph, is_shipped: bool) -> Html:
    texts = _cause_texts(graph, is_shipped)
    undefined = _("{fact}; undefined when {condition}")
    causes = [
        [
            cause.name,
            texts[cause.name],
            cause.fact
            if cause.undefined_when == NEVER
            else undefined.format(fact=cause.fact, condition=cause.undefined_when),
        ]
        for cause in graph.causes
    ]
    nodes = [[node.name, _("Intermediate node"), str(node.when)] for node in graph.nodes]
    effects = [[e.label, in_one_language(EFFECT_TEXTS[e.name]), str(e.when)] for e in graph.effects]
    constraints = [
        [each.kind, _(_CONSTRAINT_MEANINGS[each.kind]), ", ".join(each.names)]
        for each in graph.constraints
    ]
    header = ["", _("Meaning"), _("Definition")]
    return grid(header, causes, nodes, effects, constraints)


def effect_rows(effects: Sequence[str], graph: Graph | None = None) -> list[list[str]]:
    """The effects' rows in a table whose columns have these, named as the graph names them."""
    labels = {e.name: e.label for e in graph.effects} if graph else {e: e for e in EFFECTS}
    return [
        [
            label,
            in_one_language(EFFECT_TEXTS[name]),
            *("✓" if e == EFFECTS[name] else "" for e in effects),
        ]
        for name, label in labels.items()
    ]


def graph_table(
    table: Table, columns: Sequence[Column], is_shipped: bool, last_rows: Sequence[list[str]] = ()
) -> Html:
    """Those columns of a graph's decision table."""

    def rows(texts: Mapping[str, str]) -> list[list[str]]:
        return [
            [name, text, *(cell(column.values[name]) for column in columns)]
            for name, text in texts.items()
        ]

    return decision_table(
        ["", _("Column"), *(str(column.number) for column in columns)],
        rows(_cause_texts(table.graph, is_shipped)),
        rows({node.name: str(node.when) for node in table.graph.nodes}),
        effect_rows([column.effect for column in columns], table.graph),
        last_rows,
    )
