"""The pages that lead from each rule to its text, graph, table, cases and source lines."""

import csv
import itertools
from collections.abc import Iterator
from pathlib import Path

from generators.language import _, language
from generators.output_file import write_output

from .graph_parts import in_one_language
from .measurement import Measurement
from .mutant_runs import MutantResult
from .page_parts import (
    Html,
    board_legend,
    card,
    cards,
    case_table,
    decision_table,
    draw_boards,
    element,
    graph_picture,
    join,
    lead,
    link,
    paragraph,
    table_row,
    write_document,
)
from .rows import Row
from .suite import Case, listed
from .table import cells, headings, legend, shortfalls, sides_of, title_of
from .toolchain import REFERENCE, cases_folder

MOST_BOARDS = 12  # on the page of a rule's cases


def write_page(measurement: Measurement, qiref: Path, folder: Path) -> None:
    """Writes index.html and the pages that it leads to, but for lcov's, which come first."""
    body = [
        *map(paragraph, legend(measurement)),
        links([link("lcov/index.html", "lcov"), link("summary.json", "JSON")]),
        figures(measurement),
    ]
    if not measurement.passes:
        body.append(element("h2", _("Below the thresholds")))
        body += (element("pre", text) for text in shortfalls(measurement))
    body.append(element("h2", _("Rule by rule")))
    topics = {row.name: topics_of(measurement, row) for row in measurement.rows}
    for row in measurement.rows:
        body.append(section(measurement, row, topics[row.name]))
        if row.cases:
            write_cases_page(measurement, row, qiref, folder)
    for topic in set(itertools.chain(*topics.values())):
        write_topic_page(measurement.game, topic, qiref, folder)
    add_links_back(folder / "lcov")
    title = _("Coverage by rule: {game}").format(game=measurement.game)
    write_document(folder / "index.html", title, [*body, *mutant_lists(measurement)])


def links(items: list[Html]) -> Html:
    return paragraph(join(items, " · "))


def link_back(anchor: str = "") -> Html:
    return link("index.html", _("← Coverage by rule"), anchor)


def add_links_back(lcov: Path) -> None:
    for path in lcov.rglob("*.html"):
        target = "../" * len(path.relative_to(lcov).parts) + "index.html"
        opening = "<body>" + paragraph(link(target, _("← Coverage by rule")))
        write_output(path, path.read_bytes().replace(b"<body>", opening.encode(), 1))


def figures(measurement: Measurement) -> Html:
    sides = sides_of(measurement)
    rows = [table_row(headings(measurement), "th")]
    for row, is_total in measurement.rows_and_totals():
        is_short = row.gaps() or MutantResult.SURVIVED in row.results.values()
        title = title_of(row) if is_total else link("", title_of(row), row.name)
        style = "total" if is_total else "short" if is_short else ""
        rows.append(table_row([title, *cells(measurement, row, sides)], style=style))
    return element("div", element("table", join(rows, "\n"), style="figures"), style="scroll")


def rule_texts(measurement: Measurement, row: Row) -> Iterator[Html]:
    for rule in measurement.suite.rules:
        if rule.id == row.name:
            texts = [rule.english, rule.chinese]
            yield from map(paragraph, texts[::-1] if language() == "zh" else texts)


def topics_of(measurement: Measurement, row: Row) -> list[str]:
    """Those whose tables the row's cases exemplify."""
    named = {case.fields.get("column") for case in row.cases}
    columns = row.columns + [column for column in measurement.suite.columns if column.id in named]
    return list(dict.fromkeys(column.topic for column in columns))


def section(measurement: Measurement, row: Row, topics: list[str]) -> Html:
    pages = [
        link(f"{topic}-table.html", _("{topic}: graph and table").format(topic=topic))
        for topic in topics
    ]
    if row.cases:
        text = _("its cases ({count})").format(count=len(row.cases))
        pages.insert(0, link(f"{row.name}-cases.html", text))
    places = (
        link(
            f"lcov/{region.file.relative_to(REFERENCE)}.gcov.html",
            f"{region.file.name}:{region.lines.start}-{region.lines.stop - 1}",
            str(region.lines.start),
        )
        for region in row.regions
    )
    return element(
        "section",
        element("h3", title_of(row)),
        *rule_texts(measurement, row),
        links(pages),
        paragraph(Html(_("Source: {places}").format(places=join(places, " · ")))),
        anchor=row.name,
    )


def varied_cases(cases: list[Case]) -> list[Case]:
    """The first of each column, verdict and side, then the second of each, up to MOST_BOARDS."""
    kinds: dict[tuple[str, ...], list[Case]] = {}
    for case in cases:
        kinds.setdefault((case.fields.get("column", ""), case.verdict, case.side), []).append(case)
    in_turn = itertools.chain(*itertools.zip_longest(*kinds.values()))
    return list(itertools.islice(filter(None, in_turn), MOST_BOARDS))


def write_cases_page(measurement: Measurement, row: Row, qiref: Path, folder: Path) -> None:
    definitions, boards = draw_boards(qiref, [case.fields for case in varied_cases(row.cases)])
    body = [
        definitions,
        *rule_texts(measurement, row),
        element("h2", _("Examples")),
        board_legend(),
        cards(measurement.game, (card(board.fields["id"], board) for board in boards)),
        element("h2", _("All the cases ({count})").format(count=len(row.cases))),
        case_table(case.fields for case in row.cases),
    ]
    title = _("Cases of {rule}").format(rule=row.name)
    write_document(folder / f"{row.name}-cases.html", title, body, link_back(row.name))


def write_topic_page(game: str, topic: str, qiref: Path, folder: Path) -> None:
    source = cases_folder() / game / topic
    title = _("{topic}: graph and table").format(topic=topic)
    picture = graph_picture((source / "graph.svg").read_text(encoding="utf-8"), title)
    body = [picture, element("h2", _("Decision table"))]
    body += table_and_boards(game, source / f"{topic}.csv", qiref)
    write_document(folder / f"{topic}-table.html", title, body, link_back())


def table_and_boards(game: str, path: Path, qiref: Path) -> Iterator[Html]:
    """A generated table. What its rows say of each column's example stands beside the board."""
    if not path.exists():
        yield paragraph(_("The table has been removed; ./dev cases remakes it."))
        return
    header, *rows = csv.reader(path.read_text(encoding="utf-8").splitlines())
    groups = (
        [[name, in_one_language(text), *values] for name, text, *values in rows if name[0] == kind]
        for kind in "CNE"
    )
    yield lead(_("1 is true, 0 is false, and - is either."))
    yield decision_table(["", _("Column"), *header[2:]], *groups)
    definitions, boards = draw_boards(qiref, listed(qiref, game, str(path)))
    yield definitions
    yield board_legend()
    titles = (f"{board.fields['id']} · {' '.join(board.fields['rules'])}" for board in boards)
    yield cards(game, map(card, titles, boards))


def mutant_lists(measurement: Measurement) -> Iterator[Html]:
    """The mutants that no case of their own rule kills."""
    for result, title in (
        (MutantResult.OTHER_RULES, _("Mutants that only other rules' cases kill")),
        (MutantResult.C_TEST, _("Mutants that only the C test kills")),
        (MutantResult.EQUIVALENT, _("Equivalent mutants")),
    ):
        mutants = measurement.mutants_with(result)
        if mutants:
            yield element("h2", title)
        for mutant in mutants:
            entry = measurement.listed.get(mutant)
            yield paragraph(entry.reasons[language()] if entry else " ".join(mutant.region.rules))
            yield element("pre", mutant.diff)
