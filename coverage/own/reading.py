"""Reads and runs cases through qiref itself, so that every format that it knows will do."""

import json
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from generators.language import _, language

from ..toolchain import ToolError, cases_folder
from .result import Fields


class Listed(NamedTuple):
    fields: Fields
    file: str
    line: int
    causes: list[dict[str, Any]] | None  # of a table's column: each has a name, text and value


class Answer(NamedTuple):
    value: Any
    warnings: list[str]


def _ask(qiref: Path, command: str, flags: Sequence[str], paths: Sequence[Path]) -> Answer:
    done = subprocess.run(
        [qiref, command, "--format=json", f"--lang={language()}", *flags, "--", *paths],
        env={**os.environ, "QIREF_DB": ":memory:"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    said = [line.removeprefix("qiref: ") for line in done.stderr.splitlines()]
    try:
        return Answer(json.loads(done.stdout), said)
    except ValueError:
        failed = _("{program} failed:").format(program=qiref)
        raise ToolError("\n".join(said) or f"{failed} {done.returncode}") from None


def _game_flags(game: str) -> list[str]:
    return [f"--game={game}"] if game else []


def list_cases(qiref: Path, paths: Sequence[Path], game: str) -> tuple[list[Listed], list[str]]:
    """The cases, and what qiref said that it passed over. Raises ToolError for a broken file."""
    for path in paths:
        if str(path) == "-" or (path.exists() and not (path.is_file() or path.is_dir())):
            message = _("{path}: the cases are read more than once, so save them in a file")
            raise ToolError(message.format(path=path))
    cases, warnings = _ask(qiref, "list", ["--with-source", *_game_flags(game)], paths)
    found = [Listed(c, c.pop("file"), c.pop("line"), c.pop("causes", None)) for c in cases]
    return found, warnings


def run_cases(qiref: Path, paths: Sequence[Path], game: str) -> dict[str, Fields]:
    """How the reference did on each case, by id."""
    report = _ask(qiref, "run", ["--no-diagnosis", *_game_flags(game)], paths).value
    return {case["id"]: case for case in report["cases"]}


def shipped_examples(qiref: Path, game: str, topic: str) -> dict[str, Fields]:
    """The example of each feasible column of the topic's table, by the column's id."""
    cases = _ask(qiref, "list", [], [cases_folder() / game / topic / f"{topic}.csv"]).value
    return {case.pop("column"): case for case in cases}


def rule_ids(qiref: Path, game: str) -> list[str]:
    return [rule["id"] for rule in _ask(qiref, "list", ["--rules", *_game_flags(game)], []).value]
