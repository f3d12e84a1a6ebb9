"""Holds the table of figures in the manual to what was measured."""

from collections import Counter
from pathlib import Path

from generators.language import _

from .mutant_runs import MutantResult
from .rows import Row
from .toolchain import ROOT

MANUAL = ROOT / "docs" / "coverage.md"

# Whether a mutant fails a case, crashes or hangs may vary by machine, so the table has their sum.
CAUGHT = (MutantResult.KILLED, MutantResult.CRASHED, MutantResult.TIMED_OUT)
APART = (MutantResult.OTHER_RULES, MutantResult.C_TEST, MutantResult.EQUIVALENT)


def figures_line(game: str, total: Row) -> str:
    """The game's line of the table, in Markdown."""
    counts = total.result_counts()
    has_rule = Counter(
        bool(mutant.region.rules) for mutant, result in total.results.items() if result in CAUGHT
    )
    built = len(total.results) - counts[MutantResult.NOT_COMPILED]
    figures = [built, has_rule[True], has_rule[False], *(counts[result] for result in APART)]
    return f"| `{game}` | " + " | ".join(f"{figure:,}" for figure in figures) + " |"


def check_figures(game: str, total: Row, manual: Path = MANUAL) -> list[str]:
    """The complaint, if there is one."""
    line = figures_line(game, total)
    if line in manual.read_text(encoding="utf-8").splitlines():
        return []
    message = _("the table of figures is out of date; its line should be: {line}")
    return [f"docs/{manual.name}: {message.format(line=line)}"]
