"""The page that leads from each rule to its text, graph, table, cases and source lines."""

import csv
import json
import shutil
from html import escape
from pathlib import Path
from urllib.parse import quote

from generators.language import _, language

from .measurement import Measurement
from .mutant_runs import MutantResult
from .rows import Row
from .table import cells, headings, legend, shortfalls, sides_of, title_of
from .toolchain import REFERENCE, cases_folder

STYLE = """
body { font: 14px/1.5 system-ui, sans-serif; margin: 2rem auto; max-width: 80rem; padding: 0 1rem }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; display: block;
        overflow-x: auto }
td, th { padding: .15rem .5rem; text-align: right; white-space: nowrap }
td:first-child, th:first-child { text-align: left }
.total { font-weight: 600; background: #f0f0ec; border-bottom: .6rem solid white }
.grid td { border: 1px solid #ddd; text-align: left; padding: .15rem .4rem }
.short { background: #fdd }
section { border-top: 1px solid #ddd; margin-top: 1rem } h3 { margin-bottom: 0 }
p { margin: .3rem 0 } pre { background: #f6f6f2; padding: .5rem; overflow-x: auto }
"""


def link(target: str, text: str, anchor: str = "") -> str:
    return f'<a href="{quote(target)}{anchor and "#" + quote(anchor)}">{escape(text)}</a>'


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def document(title: str, body: str) -> str:
    return (
        f'<!doctype html><html lang="{language()}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{STYLE}</style><h1>{escape(title)}</h1>\n{body}</html>"
    )


def table(measurement: Measurement) -> str:
    sides = sides_of(measurement)
    html = (
        "<table><tr>"
        + "".join(f"<th>{escape(name)}</th>" for name in headings(measurement))
        + "</tr>"
    )
    for row, is_total in measurement.rows_and_totals():
        is_short = row.gaps() or MutantResult.SURVIVED in row.results.values()
        title = escape(title_of(row)) if is_total else link("", title_of(row), row.name)
        style = "total" if is_total else "short" if is_short else ""
        html += f'<tr class="{style}"><td>{title}</td>'
        html += "".join(f"<td>{cell}</td>" for cell in cells(measurement, row, sides)) + "</tr>\n"
    return html + "</table>"


def decision_table(path: Path) -> str:
    if not path.exists():
        return paragraph(_("The table has been removed; ./dev cases remakes it."))
    rows = csv.reader(path.read_text(encoding="utf-8").splitlines())
    cells = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows)
    return '<table class="grid">' + "".join(f"<tr>{row}</tr>" for row in cells) + "</table>"


def topic_links(measurement: Measurement, row: Row, folder: Path) -> list[str]:
    """Copies the graphs and tables that the row's cases exemplify, so that the report is whole."""
    named = {case.fields.get("column") for case in row.cases}
    columns = row.columns + [column for column in measurement.suite.columns if column.id in named]
    links = []
    for topic in dict.fromkeys(column.topic for column in columns):
        source = cases_folder() / measurement.game / topic
        shutil.copy(source / "graph.svg", folder / f"{topic}.svg")
        page = document(f"{topic}.csv", decision_table(source / f"{topic}.csv"))
        (folder / f"{topic}-table.html").write_text(page, encoding="utf-8")
        links.append(link(f"{topic}.svg", _("{topic} graph").format(topic=topic)))
        links.append(link(f"{topic}-table.html", _("{topic} table").format(topic=topic)))
    return links


def cases_link(row: Row, folder: Path) -> str:
    lines = "\n".join(json.dumps(case.fields, ensure_ascii=False) for case in row.cases)
    page = document(
        _("Cases of {rule}").format(rule=row.name), f"<pre>{escape(lines, quote=False)}</pre>"
    )
    (folder / f"{row.name}-cases.html").write_text(page, encoding="utf-8")
    return link(f"{row.name}-cases.html", _("its cases ({count})").format(count=len(row.cases)))


def source_links(row: Row) -> list[str]:
    return [
        link(
            f"lcov/{region.file.relative_to(REFERENCE)}.gcov.html",
            f"{region.file.name}:{region.lines.start}-{region.lines.stop - 1}",
            str(region.lines.start),
        )
        for region in row.regions
    ]


def section(measurement: Measurement, row: Row, folder: Path) -> str:
    html = f'<section id="{escape(row.name)}"><h3>{escape(title_of(row))}</h3>'
    for rule in measurement.suite.rules:
        if rule.id == row.name:
            texts = [
                f'<span lang="en">{escape(rule.english)}</span>',
                f'<span lang="zh">{escape(rule.chinese)}</span>',
            ]
            html += f"<p>{'<br>'.join(texts[::-1] if language() == 'zh' else texts)}</p>"
    links = [cases_link(row, folder)] if row.cases else []
    html += f"<p>{' · '.join(links + topic_links(measurement, row, folder))}</p>"
    source = _("Source: {places}").format(places=" · ".join(source_links(row)))
    return f"{html}<p>{source}</p></section>\n"


def mutant_lists(measurement: Measurement) -> str:
    """The mutants that no case of their own rule kills."""
    html = ""
    for result, title in (
        (MutantResult.OTHER_RULES, _("Mutants that only other rules' cases kill")),
        (MutantResult.C_TEST, _("Mutants that only the C test kills")),
        (MutantResult.EQUIVALENT, _("Equivalent mutants")),
    ):
        mutants = measurement.mutants_with(result)
        html += f"<h2>{escape(title)}</h2>" if mutants else ""
        for mutant in mutants:
            entry = measurement.listed.get(mutant)
            html += paragraph(entry.reasons[language()] if entry else " ".join(mutant.region.rules))
            html += f"<pre>{escape(mutant.diff)}</pre>\n"
    return html


def write_page(measurement: Measurement, folder: Path) -> None:
    body = "".join(map(paragraph, legend(measurement)))
    body += f"<p>{link('lcov/index.html', 'lcov')} · {link('summary.json', 'JSON')}</p>"
    body += table(measurement)
    if not measurement.passes:
        body += f"<h2>{_('Below the thresholds')}</h2>"
        body += "".join(f"<pre>{escape(text)}</pre>" for text in shortfalls(measurement))
    body += f"<h2>{_('Rule by rule')}</h2>"
    body += "".join(section(measurement, row, folder) for row in measurement.rows)
    title = _("Coverage by rule: {game}").format(game=measurement.game)
    page = document(title, body + mutant_lists(measurement))
    (folder / "index.html").write_text(page, encoding="utf-8")
