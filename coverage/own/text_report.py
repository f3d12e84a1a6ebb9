"""The result as text for a terminal."""

import re
import shlex
import shutil
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from pathlib import Path

from generators.command_line import terminal_text
from generators.language import N_, _, language

from .. import suite
from ..toolchain import ROOT, output_of
from .placing import played_moves
from .result import FAILED, PASSED, SKIPPED, Fields, OwnCase, OwnTable, PieceCoverage, Result
from .topics import listed

_MEASURES = {
    "columns": N_("Columns"),
    "boundaries": N_("Boundaries"),
    "faults": N_("Faults caught"),
    "lines": N_("Lines"),
    "branches": N_("Branches"),
}
_EFFECTS = {
    "stay": N_("the piece stays"),
    "move": N_("the piece moves"),
    "capture": N_("it moves and captures"),
    "win": N_("it moves and wins"),
}
_MOST_SHOWN = 8  # of any list but the columns'; JSON and the page have all
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_GAP = 3


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in _COLOUR.sub("", text))


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _capped(lines: Sequence[str]) -> Iterator[str]:
    shown = lines if len(lines) <= _MOST_SHOWN + 1 else lines[:_MOST_SHOWN]
    yield from ("  " + terminal_text(line) for line in shown)
    if rest := len(lines) - len(shown):
        yield "  " + _("and {count} more, which --out and --format json list").format(count=rest)


def _ids(cases: Sequence[OwnCase]) -> str:
    return terminal_text(listed([case.id for case in cases], _MOST_SHOWN))


def _board(qiref: Path, title: str, example: Fields, has_colour: bool) -> list[str]:
    """As `qiref explain` draws it, over the move and what the example expects of it."""
    flags = [f"--lang={language()}", f"--color={'always' if has_colour else 'never'}"]
    moves = [*played_moves(example), example["move"]]
    variant = suite.variant_of(suite.Case(example))
    drawn = output_of([qiref, "explain", *flags, *variant, "--", example["position"], *moves])
    caption = _("{move}: {effect}").format(
        move=example["move"], effect=_(_EFFECTS[example["expect"]["effect"]])
    )
    if len(moves) > 1:
        title = _("{column}, after {count} plies").format(column=title, count=len(moves) - 1)
    return [f"  {title}", *drawn.partition("\n\n")[0].split("\n"), f"  {caption}"]


def _abreast(boards: Sequence[list[str]]) -> Iterator[str]:
    width = max(_width(line) for board in boards for line in board) + _GAP
    count = max(1, (shutil.get_terminal_size((100, 0)).columns + _GAP) // width)
    for first in range(0, len(boards), count):
        yield ""
        for lines in zip_longest(*boards[first : first + count], fillvalue=""):
            yield "".join(_padded(line, width) for line in lines).rstrip()


def _figures(piece: PieceCoverage) -> Iterator[str]:
    width = max(_width(_(name)) for name in _MEASURES.values())
    for measure, ratio in piece.ratios.items():
        label = "  " + _padded(_(_MEASURES[measure]), width)
        if ratio is None:
            yield f"{label}  {_('not counted')}"
        elif ratio.total:
            yield f"{label}  {ratio!s:>7}  {100 * ratio.covered // ratio.total:3}%"


def _unreached_code(piece: PieceCoverage) -> list[str]:
    lines = piece.code.source_lines if piece.code else ()
    return [
        f"{line.file.relative_to(ROOT)}:{line.number}  {line.code.strip()}"
        for line in lines
        if 0 in line.branches or not line.count
    ]


def _summary(result: Result, piece: PieceCoverage) -> Iterator[str]:
    heading = _("{piece}: cases about it, {count} of {all}")
    yield heading.format(piece=piece.name, count=len(piece.cases), all=len(result.cases))
    yield from _figures(piece)


def _gaps(result: Result, piece: PieceCoverage, has_colour: bool) -> Iterator[str]:
    legal = [each for each in piece.columns if each.column.effect != "stay"]
    if legal and not any(each.cases for each in piece.columns):
        yield from ("", _("No column is covered yet. A case to begin with:"))
        yield from _abreast(
            [_board(result.qiref, legal[0].column.id, legal[0].example, has_colour)]
        )
        return
    if missing := [each for each in piece.columns if not each.cases]:
        yield from ("", _("Columns that no case covers:"))
        width = max(len(each.column.id) for each in missing)
        yield from (f"  {each.column.id:{width}}  {each.text}" for each in missing)
        yield from _abreast(
            [_board(result.qiref, c.column.id, c.example, has_colour) for c in missing]
        )
    if unmet := [each for each in piece.boundaries if not each.cases]:
        yield from ("", _("Boundaries that no case tries:"))
        width = max(_width(each.group) for each in unmet)
        for group, members in groupby(unmet, lambda each: each.group):
            yield f"  {_padded(group, width)}  {listed([each.text for each in members])}"
    if piece.faults.missed:
        yield from ("", _("Faults that your cases let through:"))
        yield from _capped([fault.text for fault in piece.faults.missed])
    if unreached := _unreached_code(piece):
        yield from ("", _("Code that is never run, or branches only one way:"))
        yield from _capped(unreached)
    if piece.redundant:
        message = _("Cases that add nothing to these figures ({count}): {cases}")
        yield from ("", message.format(count=len(piece.redundant), cases=_ids(piece.redundant)))


def _table(table: OwnTable) -> Iterator[str]:
    unknown = [cause.name for cause in table.causes if not cause.fact]
    heading = _("{file}: causes checked against the boards, {count} of {all}")
    counts = {"count": len(table.causes) - len(unknown), "all": len(table.causes)}
    yield terminal_text(heading.format(file=table.file, **counts))
    yield from _capped([each.text for each in table.mismatches])
    if unknown:
        message = _(
            "Not checked, as the wording is no known fact: {causes}. "
            "'qiref graph --facts' lists the facts."
        )
        yield from _capped([message.format(causes=listed(unknown, 2 * _MOST_SHOWN))])
    if table.unchecked:
        message = _("Not checked, as the causes say nothing of their moves: {cases}.")
        yield "  " + message.format(cases=_ids(table.unchecked))
    yield from _capped(
        [_("No column has {values}.").format(values=each) for each in table.left_out]
    )


def _failure(case: OwnCase) -> str:
    failure = case.failure or {}
    expected, actual = (
        " ".join(filter(None, [str(failure.get(key, ""))[:60], failure.get(f"{key}_reason")]))
        for key in ("expected", "actual")
    )
    message = _("{case} expects {expected}, but the reference says {actual}.")
    return f"{case.file}:{case.line}: " + message.format(
        case=case.id, expected=expected, actual=actual
    )


def _sections(result: Result, are_named: bool, has_colour: bool) -> Iterator[list[str]]:
    chief = max(result.pieces, key=lambda piece: len(piece.cases), default=None)
    in_full = [piece for piece in result.pieces if are_named or piece is chief]
    for piece in in_full:
        yield [*_summary(result, piece), *_gaps(result, piece, has_colour)]
    if others := [piece for piece in result.pieces if not are_named and piece is not chief]:
        yield from (list(_summary(result, piece)) for piece in others)
        hint = _("Name one to see what it lacks, as in: qiref coverage {piece} --cases ...")
        yield [hint.format(piece=others[0].name)]
    yield from (list(_table(table)) for table in result.tables if table.causes)
    if failed := [_failure(case) for case in result.cases if case.status == FAILED]:
        paths = (
            str(p) if re.fullmatch(r"[\w./-]+", str(p)) else shlex.quote(str(p))
            for p in result.paths
        )
        heading = _("Cases that fail, and so cover nothing; 'qiref run {paths}' shows why:")
        yield [terminal_text(heading.format(paths=" ".join(paths))), *_capped(failed)]
    yield list(map(terminal_text, result.notes))


def as_text(result: Result, closing: Sequence[str], are_named: bool, has_colour: bool) -> str:
    """`closing` stands just before the last line, which has the counts.

    Unless the user named the pieces, only the one with the most cases has more than its figures.
    """
    counts = ", ".join(f"{result.count(status)} {status}" for status in (PASSED, FAILED, SKIPPED))
    sections = [*_sections(result, are_named, has_colour), [*map(terminal_text, closing), counts]]
    return "\n\n".join("\n".join(section) for section in sections if section)
