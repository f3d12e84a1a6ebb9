"""The page to hand in: the graph, the tables, a board for each case and column, the coverage."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from generators.language import N_, _, language

from ..graph_parts import effect_rows, graph_section, graph_table
from ..page_parts import (
    Board,
    Html,
    board_legend,
    bullets,
    card,
    cards,
    case_table,
    decision_table,
    draw_boards,
    element,
    grid,
    join,
    labelled,
    lead,
    link,
    paragraph,
    write_document,
)
from .result import FAILED, PASSED, SKIPPED, Code, OwnCase, OwnTable, PieceCoverage, Ratio, Result

MOST_BOARDS = 300  # some forty printed pages
_MOST_NAMED = 6  # of the cases that cover one thing
_MEASURES = {
    "columns": N_("Columns"),
    "boundaries": N_("Boundaries"),
    "faults": N_("Faults caught"),
    "lines": N_("Lines"),
    "branches": N_("Branches"),
}
_STATUSES = {PASSED: N_("✓ Passed"), FAILED: N_("✗ Failed"), SKIPPED: N_("– Skipped")}
# By a failure's aspect and actual value; None stands for any other value.
_ANSWERS: dict[tuple[str, str | None], str] = {
    ("effect", "stay"): N_("the move is illegal"),
    ("effect", "move"): N_("the move is legal"),
    ("effect", "capture"): N_("the move takes a piece"),
    ("effect", "win"): N_("the move wins the game"),
    ("history", "refused"): N_("{move} in the history is illegal"),
    ("history", "legal"): N_("the attempt {move} is legal"),
    ("reason", None): N_("the reason is {value}"),
    ("check", "yes"): N_("the side to move is in check"),
    ("check", "no"): N_("the side to move is not in check"),
    ("result", "ongoing"): N_("the game goes on"),
    ("result", "draw"): N_("the game is drawn"),
    ("position", None): N_("the position is {value}"),
    ("moves", ""): N_("there is no legal move"),
    ("moves", None): N_("the legal moves are {value}"),
}


def write_page(result: Result, path: Path) -> None:
    """Writes one file that needs no other, in the user's language. Raises OSError or ToolError."""
    _Page(result).write(path)


class _Page:
    def __init__(self, result: Result) -> None:
        self.result = result
        failed_first = sorted(result.cases, key=lambda case: case.status != FAILED)
        self.drawn = {case.id for case in failed_first[:MOST_BOARDS]}
        columns = [column for piece in result.pieces for column in piece.columns]
        shown = [case.fields for case in result.cases if case.id in self.drawn]
        shown += [each.cases[0].fields if each.cases else each.example for each in columns]
        self.definitions, boards = draw_boards(result.qiref, shown)
        self.boards = {id(board.fields): board for board in boards}

    def write(self, path: Path) -> None:
        result = self.result
        body = [self.definitions, *self._summary()]
        for piece in result.pieces:
            body += _graph_and_table(piece)
        for table in result.tables:
            body += _own_table(table) if table.causes else ()
        body += self._cases()
        for piece in result.pieces:
            body += self._coverage(piece)
        names = _comma().join(piece.name for piece in result.pieces)
        title = _("Test report: {piece}").format(piece=names) if names else _("Test report")
        write_document(path, title, body)

    def _board(self, fields: Mapping[str, object]) -> Board:
        return self.boards[id(fields)]

    def _names(self, cases: Sequence[OwnCase], most: int = _MOST_NAMED) -> Html:
        named: list[str] = [
            link("", case.id, f"case-{case.id}") if case.id in self.drawn else case.id
            for case in cases[:most]
        ]
        if len(cases) > most:
            named.append(_("{count} more").format(count=len(cases) - most))
        return join(named, _comma())

    def _summary(self) -> Iterator[Html]:
        result = self.result
        files = dict.fromkeys(Path(case.file).name for case in result.cases)
        yield element("p", _("Name and number:"), " ", "_" * 40, style="on-paper")
        yield labelled(_("Files:"), _comma().join(files))
        counts = {status: result.count(status) for status in _STATUSES}
        line = _(
            "{passed} passed, {failed} failed and {skipped} skipped, run on qiref's reference."
        )
        yield labelled(_("Cases:"), line.format(**counts))
        if counts[FAILED]:
            yield labelled(
                _("Failed:"), self._names([c for c in result.cases if c.status == FAILED])
            )
        if result.pieces:
            yield grid(
                ["", *map(_, _MEASURES.values())],
                (
                    [piece.name, *(_share(piece.ratios[name]) for name in _MEASURES)]
                    for piece in result.pieces
                ),
            )
            yield paragraph(
                _(
                    "Only a case that passes covers anything. It is placed by its board and its "
                    "move, whatever its labels say."
                )
            )
        mismatches = [each.text for table in result.tables for each in table.mismatches]
        yield bullets([*mismatches, *result.notes])

    def _cases(self) -> Iterator[Html]:
        yield element("h2", _("The cases"))
        yield board_legend()
        drawn = (case for case in self.result.cases if case.id in self.drawn)
        for game, cases in itertools.groupby(drawn, lambda case: case.game):
            yield cards(game, map(self._case_card, cases))
        for status, word in _STATUSES.items():
            rest = [c for c in self.result.cases if c.id not in self.drawn and c.status == status]
            if rest:
                text = _("Only {count} cases have a board. Others with the result “{status}”:")
                yield lead(text.format(count=MOST_BOARDS, status=_(word)))
                yield case_table(case.fields for case in rest)

    def _case_card(self, case: OwnCase) -> Html:
        about = [paragraph(case.fields["about"])] if "about" in case.fields else []
        return card(
            case.id,
            self._board(case.fields),
            labelled(_("Actual:"), _actual(case)),
            paragraph(element("b", _(_STATUSES[case.status]))),
            *about,
            style="wrong" if case.status == FAILED else "",
            anchor=f"case-{case.id}",
        )

    def _coverage(self, piece: PieceCoverage) -> Iterator[Html]:
        yield element("h2", _("Coverage: {piece}").format(piece=piece.name))
        if piece.table and piece.columns:
            yield _measure_heading(piece, "columns")
            yield lead(_("These are the columns of qiref's own table that a board can reach."))
            counts = (str(len(each.cases) or "✗") for each in piece.columns)
            columns = [each.column for each in piece.columns]
            yield graph_table(piece.table, columns, True, [["", _("Cases that cover it"), *counts]])
            yield cards(piece.game, self._column_cards(piece))
        if piece.boundaries:
            yield _measure_heading(piece, "boundaries")
            yield grid(
                [_("Group"), _("Boundary"), _("Cases that cover it")],
                (
                    [each.group, each.text, self._names(each.cases) or element("b", _("✗ None"))]
                    for each in piece.boundaries
                ),
            )
        if piece.faults.ratio.total:
            yield _measure_heading(piece, "faults")
            missed = bullets(fault.text for fault in piece.faults.missed)
            yield missed or paragraph(_("The cases catch every fault in qiref's catalogue."))
        if piece.code and piece.code.source_lines:
            yield _measure_heading(piece, "lines", "branches")
            yield from _code(piece.code)
        if piece.redundant:
            yield element("h3", _("Cases that add nothing to these figures"))
            yield paragraph(self._names(piece.redundant, MOST_BOARDS))

    def _column_cards(self, piece: PieceCoverage) -> Iterator[Html]:
        for each in piece.columns:
            if each.cases:
                title = _("Column {number}: covered").format(number=each.column.number)
                actual = labelled(_("Actual:"), _actual(each.cases[0]))
                names = labelled(_("Cases:"), self._names(each.cases))
                yield card(title, self._board(each.cases[0].fields), actual, names)
            else:
                title = _("Column {number}: missing").format(number=each.column.number)
                remarks = element("b", each.text), _("This board is qiref's example.")
                yield card(
                    title, self._board(each.example), *map(paragraph, remarks), style="missing"
                )


def _comma() -> str:
    return "、" if language() == "zh" else ", "


def _share(ratio: Ratio | None) -> str:
    if ratio is None:
        return _("not measured")
    return f"{ratio} · {100 * ratio.covered // ratio.total}%" if ratio.total else "–"


def _measure_heading(piece: PieceCoverage, *names: str) -> Html:
    return element("h3", " · ".join(f"{_(_MEASURES[name])} {piece.ratios[name]}" for name in names))


def _graph_and_table(piece: PieceCoverage) -> Iterator[Html]:
    heading = element("h2", _("Cause-effect graph: {piece}").format(piece=piece.name))
    if piece.own_table is None:
        introduction = _("This is qiref's own graph. None came with the cases.")
        if piece.table:
            yield graph_section(piece.table.graph, heading, introduction, True)
        return
    graph = piece.own_table.graph
    yield graph_section(graph, heading, _("From {file}.").format(file=graph.place.path.name), False)
    yield element("h2", _("The graph's decision table: {piece}").format(piece=piece.name))
    yield lead(_("1 is true, 0 is false, and - is either."))
    yield graph_table(piece.own_table, piece.own_table.columns, False)


def _own_table(table: OwnTable) -> Iterator[Html]:
    path = Path(table.file)
    unmet = {(each.cause.name, each.case.id) for each in table.mismatches}
    causes = [
        [
            cause.name,
            cause.text,
            *(
                f"{value} ✗" if (cause.name, case.id) in unmet else value
                for value, case in zip(cause.cells, table.cases, strict=True)
            ),
        ]
        for cause in table.causes
    ]
    passed = ["", _("The case passed"), *(_(_STATUSES[case.status])[0] for case in table.cases)]
    yield element("h2", _("Decision table: {file}").format(file=path.name))
    yield decision_table(
        ["", _("Column"), *(case.id.removeprefix(f"{path.stem}-") for case in table.cases)],
        causes,
        effect_rows([case.expected for case in table.cases]),
        [passed],
    )
    remarks = [each.text for each in table.mismatches]
    if unchecked := [cause.name for cause in table.causes if not cause.fact]:
        text = _("Not checked against the boards, since they name no known fact: {rows}.")
        remarks.append(text.format(rows=_comma().join(unchecked)))
    if table.unchecked:
        text = _("Not checked, as the causes say nothing of their moves: {cases}.")
        remarks.append(text.format(cases=_comma().join(case.id for case in table.unchecked)))
    remarks += (_("No column has {values}.").format(values=each) for each in table.left_out)
    yield bullets(remarks)


def _actual(case: OwnCase) -> str:
    """What the reference answered."""
    given = case.failure
    if given is None:
        if case.status == SKIPPED:
            return _("not checked")
        expect = case.fields["expect"]
        if not case.expected or expect.keys() - {"effect", "reason"}:
            return _("as expected")
        given = {"aspect": "effect", "actual": case.expected}
        given |= {"actual_reason": expect["reason"]} if "reason" in expect else {}
    aspect, actual = given["aspect"], given["actual"]
    answer = _ANSWERS.get((aspect, actual), _ANSWERS.get((aspect, None), "{aspect}: {value}"))
    lines = [_(answer).format(aspect=aspect, value=actual, move=given.get("move"))]
    if "actual_reason" in given and aspect != "reason":
        lines.append(_(_ANSWERS["reason", None]).format(value=given["actual_reason"]))
    return "\n".join(lines)


def _code(code: Code) -> Iterator[Html]:
    missed = [line for line in code.source_lines if not line.count or not all(line.branches)]
    if not missed:
        yield paragraph(_("The cases run every line and take every branch of the rule's code."))
        return
    yield lead(_("What the cases leave out of the reference's code:"))
    rows = (
        [
            f"{line.file.name}:{line.number}",
            _("{count} of {total} branches not taken").format(
                count=line.branches.count(0), total=len(line.branches)
            )
            if line.count
            else _("never run"),
            line.code.strip(),
        ]
        for line in missed
    )
    yield grid([_("Line"), _("Missed"), _("Code")], rows, style="code")
