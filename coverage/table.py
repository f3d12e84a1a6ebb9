"""The survey as a table of text cells, for the terminal and for the page."""

from .rows import Row
from .survey import Survey
from .trials import Fate

APART = {"crash": Fate.CRASHED, "hang": Fate.TIMED_OUT, "equiv": Fate.EQUIVALENT}


def sides_of(survey: Survey) -> list[str]:
    """Red before Black; corners in their order."""
    return sorted(
        {case.side for case in survey.suite.cases}, key=lambda side: (side != "red", side)
    )


def measures_of(survey: Survey) -> dict[str, str]:
    measures = {"columns": "columns", "lines": "lines", "branches": "branches"}
    return measures | ({"MC/DC": "conditions"} if survey.condition_tool else {})


def headings(survey: Survey) -> list[str]:
    return ["rule", "legal", "illegal", "other", *measures_of(survey), "killed", *APART, "alive"]


def cells(survey: Survey, row: Row, sides: list[str]) -> list[str]:
    cases, fates = row.case_counts(), row.fate_counts()
    tried = len(row.fates) - fates[Fate.NOT_COMPILED]
    ratios = [*map(row.ratio, measures_of(survey).values()), (fates[Fate.KILLED], tried)]
    return [
        row.name,
        *(
            "+".join(str(cases[verdict, side]) for side in sides) if row.cases else "-"
            for verdict in ("legal", "illegal", "other")
        ),
        *(f"{covered}/{count}" if count else "-" for covered, count in ratios),
        *(str(fates[fate]) for fate in (*APART.values(), Fate.SURVIVED)),
    ]


def legend(survey: Survey) -> str:
    tool = survey.condition_tool
    return (
        f"Cases are counted by side to move: {'+'.join(sides_of(survey))}. "
        + (f"MC/DC is from {tool}." if tool else "MC/DC needs clang 19 or gcc 14; it is left out.")
        + "\nMutants are killed by a failing case, crash, hang, are recorded as equivalent, "
        "or are still alive."
    )


def as_text(survey: Survey) -> str:
    sides = sides_of(survey)
    lines = [(headings(survey), True)]
    for row, is_total in survey.rows_and_totals():
        name, *numbers = cells(survey, row, sides)
        lines.append(([f"= {name}" if is_total else name, *numbers], is_total))
    widths = [max(map(len, column)) for column in zip(*(line for line, _ in lines), strict=True)]
    text = ""
    for (name, *numbers), ends_group in lines:
        figures = (f"  {cell:>{width}}" for cell, width in zip(numbers, widths[1:], strict=True))
        text += name.ljust(widths[0]) + "".join(figures) + ("\n\n" if ends_group else "\n")

    text += legend(survey) + "\n"
    text += "".join(f"\nSurvivor: {mutant.diff}\n" for mutant in survey.survivors())
    text += "".join(f"\n{gap}" for gap in survey.gaps())
    verdict = "meets" if survey.passes else "is below"
    return f"{text}\n{survey.game} {verdict} the thresholds."
