"""The measurement as a table of text cells, for the terminal and for the page."""

import unicodedata

from generators.language import N_, _

from .measurement import Measurement
from .mutant_runs import SHARED, MutantResult
from .rows import Row

VERDICTS = ("legal", "illegal", "other")
# The columns that follow "killed".
APART = (
    MutantResult.CRASHED,
    MutantResult.TIMED_OUT,
    MutantResult.OTHER_RULES,
    MutantResult.C_TEST,
    MutantResult.EQUIVALENT,
    MutantResult.SURVIVED,
)
# One message, because its words are too short to translate apart.
HEADINGS = N_(
    "rule|legal|illegal|other|columns|lines|branches|MC/DC|killed|crash|hang|others|C-test|equiv|alive"
)


def sides_of(measurement: Measurement) -> list[str]:
    """Red before Black; corners in their order."""
    return sorted(
        {case.side for case in measurement.suite.cases}, key=lambda side: (side != "red", side)
    )


def measures_of(measurement: Measurement) -> list[str]:
    return ["columns", "lines", "branches", *(["conditions"] if measurement.condition_tool else [])]


def headings(measurement: Measurement) -> list[str]:
    return [
        name for name in _(HEADINGS).split("|") if name != "MC/DC" or measurement.condition_tool
    ]


def title_of(row: Row) -> str:
    return {SHARED: _("(shared)"), "all": _("all")}.get(row.name, row.name)


def cells(measurement: Measurement, row: Row, sides: list[str]) -> list[str]:
    """The row's figures, without its title."""
    cases, results = row.case_counts(), row.result_counts()
    built = len(row.results) - results[MutantResult.NOT_COMPILED]
    ratios = [*map(row.ratio, measures_of(measurement)), (results[MutantResult.KILLED], built)]
    return [
        *(
            "+".join(str(cases[verdict, side]) for side in sides) if row.cases else "-"
            for verdict in VERDICTS
        ),
        *(f"{covered}/{count}" if count else "-" for covered, count in ratios),
        *(str(results[result]) for result in APART),
    ]


def legend(measurement: Measurement) -> list[str]:
    sides, tool = "+".join(sides_of(measurement)), measurement.condition_tool
    return [
        _("Cases are counted by side to move: red+black.")
        if sides == "red+black"
        else _("Cases are counted by side to move: {sides}.").format(sides=sides),
        _("MC/DC is from {tool}.").format(tool=tool)
        if tool
        else _("MC/DC needs clang 19 or gcc 14; it is left out."),
        _("Mutants that the rule's own cases notice: killed by a failing case, crash or hang."),
        _("The rest: killed only by other rules' cases, only by the C test, equivalent, or alive."),
    ]


def shortfalls(measurement: Measurement) -> list[str]:
    """All that keeps the measurement below the thresholds."""
    survivors = [
        _("Survivor: {diff}").format(diff=mutant.diff) for mutant in measurement.survivors()
    ]
    return survivors + measurement.gaps()


def width_of(text: str) -> int:
    """On a terminal, where a Chinese character takes two cells."""
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def as_text(measurement: Measurement) -> str:
    sides = sides_of(measurement)
    lines = [(headings(measurement), True)]
    for row, is_total in measurement.rows_and_totals():
        title = f"= {title_of(row)}" if is_total else title_of(row)
        lines.append(([title, *cells(measurement, row, sides)], is_total))
    columns = zip(*(line for line, _ends_group in lines), strict=True)
    widths = [max(map(width_of, column)) for column in columns]
    text = ""
    for line, ends_group in lines:
        pads = [" " * (width - width_of(cell)) for cell, width in zip(line, widths, strict=True)]
        figures = (pad + cell for pad, cell in zip(pads[1:], line[1:], strict=True))
        text += "  ".join([line[0] + pads[0], *figures]) + ("\n\n" if ends_group else "\n")

    verdict = (
        _("{game} meets the thresholds.")
        if measurement.passes
        else _("{game} is below the thresholds.")
    )
    ending = [
        *legend(measurement),
        "",
        *shortfalls(measurement),
        verdict.format(game=measurement.game),
    ]
    return text + "\n".join(ending)
