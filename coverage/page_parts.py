"""What the coverage pages are made of. Arguments are plain text unless they are `Html`."""

import base64
import itertools
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from generators.language import _, language
from generators.output_file import write_output

from .table import width_of
from .toolchain import output_of

# What the columns of a decision table may take of an A4 page, in characters with their padding.
_TABLE_WIDTH = 64
_WIDEST_CELL = 12  # a longer one wraps
_QUESTION_KEYS = ("game", "profile", "options", "position", "history", "move", "expect")


class Html(str):
    """Markup. Any other string is escaped when it is put into an element."""


def join(parts: Iterable[str], separator: str = "") -> Html:
    return Html(separator.join(part if isinstance(part, Html) else escape(part) for part in parts))


def element(tag: str, *content: str, style: str = "", anchor: str = "") -> Html:
    attributes = {"class": style, "id": anchor}
    opening = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items() if value)
    return Html(f"<{tag}{opening}>{join(content)}</{tag}>")


def paragraph(*content: str) -> Html:
    return element("p", *content)


def lead(text: str) -> Html:
    """A paragraph that stays on one page with what follows it."""
    return element("p", text, style="lead")


def bullets(items: Iterable[str]) -> Html:
    listed = [element("li", item) for item in items]
    return element("ul", *listed) if listed else Html()


def link(target: str, text: str, anchor: str = "") -> Html:
    return Html(f'<a href="{quote(target)}{anchor and "#" + quote(anchor)}">{escape(text)}</a>')


def write_document(path: Path, title: str, body: Iterable[str], navigation: str = "") -> None:
    """The file needs no other. Bytes of a file's name that are not UTF-8 become question marks."""
    style = Path(__file__).with_name("page.css").read_text(encoding="utf-8")
    top = [element("nav", navigation)] if navigation else []
    lines = [
        Html(f'<!doctype html><html lang="{language()}"><meta charset="utf-8">'),
        Html('<meta name="viewport" content="width=device-width, initial-scale=1">'),
        element("title", title),
        element("style", Html(style)),
        element("body", join([*top, element("h1", title), *body], "\n")),
        Html("</html>\n"),
    ]
    write_output(path, join(lines, "\n").encode(errors="replace"))


def table_row(cells: Iterable[str], tag: str = "td", style: str = "") -> Html:
    return element("tr", *(element(tag, cell) for cell in cells), style=style)


def grid(header: Sequence[str], *groups: Iterable[Sequence[str]], style: str = "") -> Html:
    """In print, the header is repeated on each page that the table reaches."""
    bodies = (element("tbody", join(map(table_row, rows), "\n")) for rows in groups)
    return element(
        "table", element("thead", table_row(header, "th")), *bodies, style=f"grid {style}".strip()
    )


def decision_table(header: Sequence[str], *groups: Sequence[Sequence[str]]) -> Html:
    """Each row has a name, a text and a cell for each column. Heavy lines divide the groups.

    A table that is wider than a page is divided into several, which all have the names and texts.
    """
    tables = []
    for part in _page_wide_parts([header, *itertools.chain(*groups)]):
        rows = ([[*row[:2], *row[part]] for row in group] for group in groups if group)
        tables.append(grid([*header[:2], *header[part]], *rows, style="decision whole"))
    return join(tables, "\n")


def _page_wide_parts(rows: Sequence[Sequence[str]]) -> Iterator[slice]:
    start, used = 2, 0
    for index in range(2, len(rows[0])):
        longest = max(width_of(row[index]) for row in rows)
        width = min(max(longest, 2), _WIDEST_CELL) + 2
        if used + width > _TABLE_WIDTH:
            yield slice(start, index)
            start, used = index, 0
        used += width
    yield slice(start, None)


def graph_picture(svg: str, description: str) -> Html:
    """As an image, so that nothing in the drawing can act on the page."""
    data = base64.b64encode(svg.encode()).decode()
    return Html(f'<img alt="{escape(description)}" src="data:image/svg+xml;base64,{data}">')


@dataclass(frozen=True)
class Board:
    """A case as `qiref list --format boards` shows it."""

    fields: Mapping[str, Any]
    svg: Html
    to_move: str
    expected: str
    is_before_history: bool


def draw_boards(qiref: Path, cases: Sequence[Mapping[str, Any]]) -> tuple[Html, list[Board]]:
    """What the page must hold once for its boards to show, and a board for each case."""
    if not cases:
        return Html(), []
    questions = (
        {"id": f"case-{index}"} | {key: case[key] for key in _QUESTION_KEYS if key in case}
        for index, case in enumerate(cases)
    )
    lines = ",\n ".join(json.dumps(question, ensure_ascii=False) for question in questions)
    command = ["list", "-", "--format", "boards", "--lang", language()]
    drawn = json.loads(output_of([qiref, *command], f"cases: [\n {lines}]\n"))
    return Html(drawn["definitions"]), [
        Board(
            case, Html(item["board"]), item["to_move"], item["expected"], item["is_before_history"]
        )
        for case, item in zip(cases, drawn["cases"], strict=True)
    ]


def board_legend() -> Html:
    return lead(
        _("A ring marks where the move ends, with a cross if the case expects it to be refused.")
    )


def labelled(label: str, value: str) -> Html:
    return paragraph(element("b", label), " " if label.isascii() else "", value)


def rules_followed(case: Mapping[str, Any]) -> str:
    """The case's profiles and options, or "" for the default ones."""
    profiles = [case["profile"]] if isinstance(case["profile"], str) else case["profile"]
    words = [*profiles, *map("=".join, case.get("options", {}).items())]
    return "" if words == ["standard"] else " ".join(words)


def card(title: str, board: Board, *remarks: Html, style: str = "", anchor: str = "") -> Html:
    """The board, the question and what is expected, and then the remarks."""
    case = board.fields
    history_label = (
        _("History, which cannot be played from this board:")
        if board.is_before_history
        else _("Reached by:")
    )
    reached = case["expect"].get("position")
    expected = (
        _("the position is {value}").format(value=line) if line == reached else line
        for line in board.expected.split("\n")
    )
    lines = {
        _("Profile:"): rules_followed(case),
        history_label: case.get("history", ""),
        _("Move:"): case.get("move", ""),
        _("Expected:"): "\n".join(expected),
    }
    start = _("from {position}") if "history" in case else "{position}"
    return element(
        "figure",
        element("h4", title),
        board.svg,
        paragraph(board.to_move),
        *(labelled(label, value) for label, value in lines.items() if value),
        *remarks,
        paragraph(element("small", start.format(position=case["position"]))),
        style=f"card {style}".strip(),
        anchor=anchor,
    )


def cards(game: str, items: Iterable[Html]) -> Html:
    return element("div", join(items, "\n"), style=f"cards {game}")


def case_table(cases: Iterable[Mapping[str, Any]]) -> Html:
    """Cases without boards, in the words of a case file."""

    def words(value: Any) -> str:
        if isinstance(value, dict):
            return ", ".join(f"{key}: {words(each)}" for key, each in value.items())
        return " ".join(value) if isinstance(value, list) else str(value)

    def row(case: Mapping[str, Any]) -> list[str]:
        start = [case["position"], rules_followed(case), case.get("history", "")]
        question = " · ".join(filter(None, start))
        return [case["id"], question, case.get("move", ""), words(case["expect"])]

    header = [_("Case"), _("Position and history"), _("Move"), _("Expected")]
    return grid(header, map(row, cases), style="cases")
