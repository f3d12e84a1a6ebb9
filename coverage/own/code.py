"""Counts the lines and branches of a topic's rule code that cases reach, with gcov."""

import hashlib
import os
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from generators.language import _

from ..counting import GCOV_FLAGS, Gcov
from ..lcov import write_lcov_html
from ..rule_map import Region
from ..toolchain import (
    LIBRARY,
    REFERENCE,
    ToolError,
    Workspace,
    build_library,
    check_system,
    output_of,
)
from .placing import Request
from .result import Code, SourceLine


def _swappable(qiref: Path) -> Path:
    """The build of qiref whose reference can be swapped: in a build tree, or installed."""
    for folder in qiref.parent / "coverage", qiref.parent.parent / "libexec" / "qiref":
        if (path := folder / "qiref-swappable").is_file():
            return path
    raise ToolError(_("qiref-swappable has not been built"))


def _instrumented_build(scratch: Path) -> Path:
    """Kept in the user's cache, if it can be written, for each state of the sources and gcc."""
    digest = hashlib.sha256(os.fsencode(REFERENCE) + output_of(["gcc", "--version"]).encode())
    for source in sorted(REFERENCE.rglob("*.[ch]")):
        digest.update(os.fsencode(source) + source.read_bytes())
    try:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").resolve() / "qiref"
        kept = cache / f"gcov-{digest.hexdigest()[:16]}" / "build"
        if (kept / LIBRARY).is_file():
            return kept
        cache.mkdir(parents=True, exist_ok=True)
        fresh = Path(tempfile.mkdtemp(dir=cache))
    except (OSError, RuntimeError):
        build_library(scratch / "build", "gcc", GCOV_FLAGS)
        return scratch / "build"
    try:
        build_library(fresh / "build", "gcc", GCOV_FLAGS)
        if not (kept / LIBRARY).is_file():  # Another run may have been quicker.
            shutil.rmtree(kept.parent, ignore_errors=True)
            fresh.rename(kept.parent)
    except OSError:
        if not (kept / LIBRARY).is_file():
            raise
    finally:
        shutil.rmtree(fresh, ignore_errors=True)
    return kept


class CodeCounter:
    def __init__(self, qiref: Path, scratch: Path) -> None:
        """Raises ToolError, with the reason, where lines cannot be counted."""
        check_system()
        if not shutil.which("gcc") or not shutil.which("gcov"):
            raise ToolError(_("gcc and gcov are not installed"))
        workspace = Workspace(_swappable(qiref), scratch, "", 1)
        self._gcov = Gcov(workspace, built=_instrumented_build(scratch))

    def count(self, regions: Sequence[Region], requests: Iterable[Request]) -> Code:
        lines: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for variant, line in dict.fromkeys(requests):
            lines[variant].append(line + "\n")
        counts = self._gcov.count({variant: "".join(each) for variant, each in lines.items()})
        sources = {r.file: r.file.read_text(encoding="utf-8").split("\n") for r in regions}
        return Code(
            tuple(
                SourceLine(
                    file,
                    number,
                    sources[file][number - 1],
                    counts.lines[file, number][0],
                    tuple(counts.branches[file, number]),
                )
                for region in regions
                for file, number in ((region.file, number) for number in region.lines)
                if (file, number) in counts.lines
            )
        )


def _records(name: str, code: Code) -> Iterator[str]:
    for file in dict.fromkeys(line.file for line in code.source_lines):
        yield f"TN:{name}\nSF:{file}"
        for line in (line for line in code.source_lines if line.file == file):
            yield f"DA:{line.number},{line.count}"
            yield from (f"BRDA:{line.number},0,{i},{n}" for i, n in enumerate(line.branches))
        yield "end_of_record"


def write_lcov_page(codes: dict[str, Code], folder: Path) -> Path:
    """Writes lcov's tracefile and HTML for the code of each topic, and returns the index."""
    folder.mkdir(exist_ok=True)
    records = (record for name, code in codes.items() for record in _records(name, code))
    write_lcov_html(records, "qiref: " + " ".join(codes), folder / "lcov.info", folder)
    return folder / "index.html"
