"""The page that leads from each rule to its text, graph, table, cases and source lines."""

import csv
import json
import shutil
from html import escape
from pathlib import Path
from urllib.parse import quote

from .rows import Row
from .survey import Survey
from .table import cells, headings, legend, sides_of
from .workshop import REFERENCE, cases_folder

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


def document(title: str, body: str) -> str:
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{STYLE}</style><h1>{escape(title)}</h1>\n{body}</html>"
    )


def table(survey: Survey) -> str:
    sides = sides_of(survey)
    html = (
        "<table><tr>" + "".join(f"<th>{escape(name)}</th>" for name in headings(survey)) + "</tr>"
    )
    for row, is_total in survey.rows_and_totals():
        name, *numbers = cells(survey, row, sides)
        is_short = not is_total and (bool(row.gaps()) or numbers[-1] != "0")
        html += f'<tr class="{"total" * is_total}{"short" * is_short}">'
        html += f"<td>{escape(name) if is_total else link('', name, name)}</td>"
        html += "".join(f"<td>{cell}</td>" for cell in numbers) + "</tr>\n"
    return html + "</table>"


def decision_table(path: Path) -> str:
    if not path.exists():
        return "<p>The table has been removed; ./dev cases remakes it.</p>"
    rows = csv.reader(path.read_text(encoding="utf-8").splitlines())
    cells = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows)
    return '<table class="grid">' + "".join(f"<tr>{row}</tr>" for row in cells) + "</table>"


def topic_links(survey: Survey, row: Row, folder: Path) -> list[str]:
    """Copies the graphs and tables that the row's cases exemplify, so that the report is whole."""
    named = {case.fields.get("column") for case in row.cases}
    columns = row.columns + [column for column in survey.suite.columns if column.id in named]
    links = []
    for topic in dict.fromkeys(column.topic for column in columns):
        source = cases_folder() / survey.game / topic
        shutil.copy(source / "graph.svg", folder / f"{topic}.svg")
        page = document(f"{topic}.csv", decision_table(source / f"{topic}.csv"))
        (folder / f"{topic}-table.html").write_text(page, encoding="utf-8")
        graph = link(f"{topic}.svg", "graph")
        links.append(f"{escape(topic)} {graph}, {link(f'{topic}-table.html', 'table')}")
    return links


def cases_link(row: Row, folder: Path) -> str:
    lines = "\n".join(json.dumps(case.fields, ensure_ascii=False) for case in row.cases)
    page = document(f"Cases of {row.name}", f"<pre>{escape(lines, quote=False)}</pre>")
    (folder / f"{row.name}-cases.html").write_text(page, encoding="utf-8")
    return link(f"{row.name}-cases.html", f"{len(row.cases)} cases")


def source_links(row: Row) -> list[str]:
    return [
        link(
            f"lcov/{region.file.relative_to(REFERENCE)}.gcov.html",
            f"{region.file.name}:{region.lines.start}-{region.lines.stop - 1}",
            str(region.lines.start),
        )
        for region in row.regions
    ]


def section(survey: Survey, row: Row, folder: Path) -> str:
    html = f'<section id="{escape(row.name)}"><h3>{escape(row.name)}</h3>'
    for rule in survey.suite.rules:
        if rule.id == row.name:
            html += (
                f'<p>{escape(rule.english)}<br><span lang="zh">{escape(rule.chinese)}</span></p>'
            )
    links = [cases_link(row, folder)] if row.cases else []
    html += f"<p>{' · '.join(links + topic_links(survey, row, folder))}</p>"
    return f"{html}<p>Source: {', '.join(source_links(row))}</p></section>\n"


def write_page(survey: Survey, folder: Path) -> None:
    body = f"<p>{escape(legend(survey))} {link('lcov/index.html', 'lcov')}, "
    body += f"{link('summary.json', 'JSON')}.</p>{table(survey)}"
    if not survey.passes:
        found = [*survey.gaps(), *(f"Survivor: {mutant.diff}" for mutant in survey.survivors())]
        body += "<h2>Below the thresholds</h2>" + "".join(f"<pre>{escape(x)}</pre>" for x in found)
    body += "<h2>Rules</h2>" + "".join(section(survey, row, folder) for row in survey.rows)
    body += "<h2>Equivalent mutants</h2>" * bool(survey.equivalents)
    for mutant, entry in survey.equivalents.items():
        body += f"<p>{escape(entry.reason)}</p><pre>{escape(mutant.diff)}</pre>\n"
    title = f"Coverage by rule: {survey.game}"
    (folder / "index.html").write_text(document(title, body), encoding="utf-8")
