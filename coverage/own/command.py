"""The command `qiref coverage`. qiref itself has checked the flags, and gives the help."""

import argparse
import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from generators.command_line import error_text, new_parser
from generators.errors import GeneratorError
from generators.language import _

from ..toolchain import ToolError
from .code import write_lcov_page
from .json_report import as_json
from .measure import measure
from .minimum import read_minimums, shortfalls
from .page import write_page
from .result import FAILED, Result
from .text_report import as_text
from .topics import is_topic_name


def _arguments(words: Sequence[str]) -> argparse.Namespace:
    """A word after --cases is a path, unless it names a piece and no file; and the reverse."""
    parser = new_parser("qiref coverage", "", words)
    parser.add_argument("pieces", nargs="*")
    parser.add_argument("--cases", nargs="+", action="extend", default=[])
    parser.add_argument("--min", action="append", default=[])
    parser.add_argument("--out", type=Path)
    for flag in "--format", "--game", "--color":
        parser.add_argument(flag, type=str.lower, default="")
    given = parser.parse_intermixed_args(words)
    first, *rest = given.cases
    pieces = [word for word in rest if is_topic_name(word) and not os.path.exists(word)]
    paths = [word for word in given.pieces if os.path.exists(word) and not is_topic_name(word)]
    given.cases = [
        Path(word) for word in (first, *rest, *paths) if word not in pieces or word == first
    ]
    given.pieces = [word for word in (*given.pieces, *pieces) if word not in paths]
    return given


def _has_colour(choice: str) -> bool:
    is_plain = bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") == "dumb"
    return choice == "always" or (choice != "never" and sys.stdout.isatty() and not is_plain)


def _write_pages(result: Result, path: Path) -> list[str]:
    """Returns what to tell the user."""
    write_page(result, path)
    said = [_("Report: {path}").format(path=path)]
    codes = {f"{each.game}_{each.piece}": each.code for each in result.pieces if each.code}
    if codes and not shutil.which("genhtml"):
        said.append(_("lcov is not installed, so its page was not written."))
    elif codes:
        index = write_lcov_page(codes, path.with_name(f"{path.stem}-lcov"))
        said.append(_("lcov's page: {path}").format(path=index))
    return said


def _run(qiref: Path, given: argparse.Namespace) -> int:
    minimums = read_minimums(given.min)
    if given.out and given.out.suffix.lower() not in (".html", ".htm"):
        raise ToolError(
            _("--out takes a file whose name ends in .html, not '{path}'").format(path=given.out)
        )
    result = measure(qiref, given.cases, given.pieces, given.game, given.out is not None)
    missed = list(shortfalls(result, minimums))
    written = _write_pages(result, given.out) if given.out else []
    if given.format == "json":
        print(as_json(result, missed))
    else:
        print(as_text(result, [*written, *missed], bool(given.pieces), _has_colour(given.color)))
    return 1 if missed or result.count(FAILED) else 0


def main(qiref: Path, words: Sequence[str]) -> int:
    try:
        return _run(Path(shutil.which(qiref) or qiref).resolve(), _arguments(words))
    except (ToolError, GeneratorError, OSError) as error:
        print(f"qiref: {error_text(error)}", file=sys.stderr)
        return 2
