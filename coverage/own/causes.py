"""Checks the causes that a user's table states against the boards of its columns."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from generators.graph import Graph
from generators.language import _
from generators.own.vocabulary import NOT, ShippedVocabulary

from .placing import Placer
from .reading import Listed
from .result import CauseRow, Mismatch, OwnCase, OwnTable

Values = tuple[bool | None, ...]  # one for each row; None is either, or undefined
Row = tuple[str, str]  # its name and its text


class _Facts:
    """The facts that a table's rows stand for, if it is about this graph's piece or topic."""

    def __init__(
        self, vocabulary: ShippedVocabulary, graph: Graph, rows: Sequence[Row], own: Sequence[Graph]
    ) -> None:
        self.graph, self._vocabulary = graph, vocabulary
        graphs = [graph, *(each for each in own if each.scope == graph.scope)]
        self._worded = {cause.text: cause.fact for each in graphs for cause in each.causes}
        self.by_row = {row: fact for row in rows if (fact := self._find(*row))}
        self.tests = [vocabulary.bound(graph.scope, fact) for fact in self.by_row.values()]
        self._shipped = [vocabulary.bound(graph.scope, cause.fact) for cause in graph.causes]

    def _find(self, name: str, text: str) -> str:
        """A text may follow a cause's own name and a colon, in either cell."""
        after_colon = [
            part for cell in (text, name) for part in re.split("[:：]", cell, maxsplit=1)[1:]
        ]
        for words in filter(None, map(str.strip, [text, *after_colon])):
            try:
                return self._worded.get(words) or self._vocabulary.fact(self.graph.scope, words)
            except ValueError:
                continue
        return ""

    def values(self, subject: object) -> Values:
        """A fact is undefined where the shipped graph has it so, as a piece off the board is."""
        if subject is None:
            return (None,) * len(self.tests)
        by_name: dict[str, bool | None] = {}
        for cause, test in zip(self.graph.causes, self._shipped, strict=True):
            by_name[cause.name] = (
                None if cause.undefined_when.holds(by_name) else test.holds(subject)
            )
        undefined = {cause.fact for cause in self.graph.causes if by_name[cause.name] is None}
        return tuple(
            None if fact.removeprefix(NOT) in undefined else test.holds(subject)
            for fact, test in zip(self.by_row.values(), self.tests, strict=True)
        )

    def possible(self) -> Iterator[Values]:
        """The values on real boards, so that no impossible combination is called missing."""
        game = self._vocabulary.shipped_game(self.graph.game)
        return (
            self.values(sample.subject) for sample in game.samples(self.graph.scope, self.tests)
        )


def _agree(one: Values, other: Values) -> bool:
    return all(a is None or b is None or a == b for a, b in zip(one, other, strict=True))


def _holds(pattern: Values, values: Values) -> bool:
    return all(a is None or a == b for a, b in zip(pattern, values, strict=True))


def _left_out(columns: Sequence[Values], possible: Iterable[Values]) -> list[Values]:
    """The possible combinations that no column has, each with as few causes as tell it apart."""
    real = [values for values in dict.fromkeys(possible) if any(v is not None for v in values)]
    held = [values for values in real if any(_agree(column, values) for column in columns)]
    patterns: list[Values] = []
    for pattern in real:
        if pattern in held or any(_holds(earlier, pattern) for earlier in patterns):
            continue
        # False causes go first, since "an own piece" says more than three things that it is not.
        order = sorted(range(len(pattern)), key=lambda i: (pattern[i] is True, -i))
        for index in order:
            wider = (*pattern[:index], None, *pattern[index + 1 :])
            if any(v is not None for v in wider) and not any(_holds(wider, each) for each in held):
                pattern = wider
        patterns.append(pattern)
    return [p for p in patterns if not any(p != other and _holds(other, p) for other in patterns)]


def _rows(columns: Sequence[Listed]) -> list[Row]:
    """The name and text of each cause. Nodes, which name other rows, are left out."""
    rows = {(each["name"], each["text"]): None for c in columns for each in c.causes or ()}
    names = {name.casefold() for name, _text in rows}

    def is_node(name: str, text: str) -> bool:
        words = set(re.findall(r"[a-z]\w*", text.casefold(), re.ASCII))
        return name[0] in "Nn" or bool(words & names - {name.casefold()})

    def number(row: Row) -> int:
        return int("".join(re.findall(r"[0-9]", row[0])[:9]) or 0)

    return sorted((row for row in rows if not is_node(*row)), key=number)


def tables_among(cases: Sequence[Listed]) -> Iterator[list[Listed]]:
    """The columns of each table. A file may hold several, whose ids then begin differently."""
    tables: dict[tuple[str, str], list[Listed]] = {}
    for case in cases:
        if case.causes is not None:
            stem = case.fields["id"].rpartition("-")[0]
            key = next((k for k in tables if k[0] == case.file and _is_within(stem, k[1])), None)
            tables.setdefault(key or (case.file, stem), []).append(case)
    return iter(tables.values())


def _is_within(stem: str, first: str) -> bool:
    """A column's own name may have hyphens."""
    return f"{stem}-".startswith(f"{first}-")


def check_table(
    placer: Placer,
    vocabulary: ShippedVocabulary,
    columns: Sequence[Listed],
    cases: Mapping[str, OwnCase],
    shipped: Sequence[Graph],
    own: Sequence[Graph],
) -> OwnTable:
    """Reads the table as being for the first shipped graph that knows the most of its rows."""
    rows = _rows(columns)
    facts = max((_Facts(vocabulary, g, rows, own) for g in shipped), key=lambda f: len(f.by_row))
    stated = [{(c["name"], c["text"]): c["value"] for c in each.causes or ()} for each in columns]
    causes = [
        CauseRow(
            *row,
            facts.by_row.get(row, ""),
            tuple(str(int(each[row])) if row in each else "-" for each in stated),
        )
        for row in rows
    ]
    checked = [cause for cause in causes if cause.fact]
    patterns = [tuple(each.get(row) for row in facts.by_row) for each in stated]
    own_cases = tuple(cases[column.fields["id"]] for column in columns)
    mismatches, unchecked = [], []
    for case, pattern in zip(own_cases, patterns, strict=True):
        subject = placer.subject(facts.graph.topic, case.fields) if case.actual else None
        if checked and subject is None:
            unchecked.append(case)
        for cause, said, value in zip(checked, pattern, facts.values(subject), strict=True):
            if said is not None and value is not None and said != value:
                mismatches.append(_mismatch(case, cause, said))
    left_out = [
        " ".join(f"{c.name}={int(v)}" for c, v in zip(checked, each, strict=True) if v is not None)
        for each in (_left_out(patterns, facts.possible()) if checked else ())
    ]
    return OwnTable(
        columns[0].file,
        own_cases,
        tuple(causes),
        tuple(mismatches),
        tuple(left_out),
        tuple(unchecked),
    )


def _mismatch(case: OwnCase, cause: CauseRow, said: bool) -> Mismatch:
    message = (
        _("{case} says that {name} ({text}) is true, but on its board it is false.")
        if said
        else _("{case} says that {name} ({text}) is false, but on its board it is true.")
    )
    return Mismatch(case, cause, message.format(case=case.id, name=cause.name, text=cause.text))
