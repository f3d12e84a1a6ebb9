"""The files that are written beside a user's graph.

Each ends in a line with a digest of the rest. Only a file that still fits its digest is replaced.
"""

import hashlib
import itertools
import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from generators.errors import GeneratorError
from generators.graph import Graph
from generators.language import _
from generators.output_file import write_output
from generators.own.derivation import Derivation
from generators.sheet import Sheet, csv_text, whole_sheet
from generators.split import split_sheets

_SEAL = re.compile(rb"(?s)(.*\n)[^\n]*Made by qiref graph: ([0-9a-f]{16})[^\n]*\n*")


def base_name(graph: Path) -> str:
    """What the files are named after: the graph's file or, for graph.yaml, its folder."""
    name = graph.absolute().parent.resolve().name if graph.name == "graph.yaml" else graph.stem
    readable = os.fsencode(name).decode(errors="replace")
    return re.sub(r"[^\w.-]+", "-", readable).strip(".-") or "graph"


def text_files(derivation: Derivation) -> dict[Path, str]:
    """The tables, the whole one first, and last the cases."""
    table, cases, examples, _left_out = derivation
    graph, path = table.graph, table.graph.place.path
    whole = whole_sheet(table, examples)
    files = {}
    for sheet in whole, *(split_sheets(graph, graph.split, whole) if graph.split else ()):
        # Excel takes a file for UTF-8 only if it has a byte order mark.
        text = "\ufeff" + csv_text(graph.game, _with_row_names(graph, sheet), examples)
        files[path.with_name(f"{sheet.name}.csv")] = text
    lines = [case.line(f"{case.column}-{case.id[-8:]}") for case in cases]
    text = "".join([f"game: {graph.game}\ncases:\n", *lines])
    return files | {path.with_name(f"{base_name(path)}-cases.yaml"): text}


def require_replaceable(paths: list[Path]) -> None:
    cause = _("{path}: not made by qiref graph, or edited since; move it or rename the graph")
    if foreign := [path for path in paths if os.path.lexists(path) and not is_sealed(path)]:
        raise GeneratorError("\n".join(cause.format(path=path) for path in foreign))


def is_sealed(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    match = _SEAL.fullmatch(path.read_bytes().replace(b"\r\n", b"\n"))
    return match is not None and match[2].decode() == _digest(match[1])


def write_sealed(path: Path, text: str) -> None:
    seal = f"Made by qiref graph: {_digest(text.encode())}"
    comment = f"<!-- {seal} -->" if path.suffix == ".svg" else f"# {seal}"
    write_output(path, f"{text}{comment}\n".encode())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _with_row_names(graph: Graph, sheet: Sheet) -> Sheet:
    """A table knows a cause or a node by its row's name, so other names move into the text."""
    names = dict(_row_names([cause.name for cause in graph.causes], "C", "C", 1))
    names |= _row_names([node.name for node in graph.nodes], "N", "", 11)
    rows = {}
    for name, text in sheet.rows.items():
        shown = text if name == text or names[name].endswith(name) else f"{name}: {text}"
        rows[names[name]] = "'" + shown if shown.startswith(tuple("=+-@")) else shown
    columns = {
        number: replace(column, values={names[name]: v for name, v in column.values.items()})
        for number, column in sheet.columns.items()
    }
    return Sheet(sheet.name, rows, columns)


def _row_names(names: list[str], letter: str, prefix: str, first: int) -> Iterator[tuple[str, str]]:
    """A bare number gets the `prefix`, and a word gets the letter and a free number."""
    wanted = [prefix + name if re.fullmatch("[0-9]+", name) else name for name in names]
    free = (f"{letter}{n}" for n in itertools.count(first) if f"{letter}{n}" not in wanted)
    for index, (name, row) in enumerate(zip(names, wanted, strict=True)):
        fits = re.fullmatch(f"{letter}?[0-9]+", row) and wanted.index(row) == index
        yield name, row if fits else next(free)
