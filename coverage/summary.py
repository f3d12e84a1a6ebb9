"""The survey as JSON."""

from typing import Any

from .mutants import Mutant
from .rows import Row
from .survey import Survey
from .table import measures_of, sides_of
from .trials import Fate

FORMAT = 1


def row_object(survey: Survey, row: Row) -> dict[str, Any]:
    cases, fates = row.case_counts(), row.fate_counts()
    return {
        "name": row.name,
        "cases": {
            verdict: {side: cases[verdict, side] for side in sides_of(survey)}
            for verdict in ("legal", "illegal", "other")
        },
        **{
            measure: dict(zip(("covered", "total"), row.ratio(measure), strict=True))
            for measure in measures_of(survey).values()
        },
        "mutants": {fate.value: fates[fate] for fate in Fate},
    }


def mutant_object(mutant: Mutant) -> dict[str, Any]:
    return {
        "place": mutant.region.place(mutant.line),
        "rules": list(mutant.region.rules),
        "kind": mutant.kind,
        "before": mutant.before,
        "after": mutant.after,
    }


def as_json(survey: Survey) -> dict[str, Any]:
    listed = survey.rows_and_totals()
    return {
        "format": FORMAT,
        "game": survey.game,
        "passes": survey.passes,
        "mcdc": survey.condition_tool,
        "rules": [row_object(survey, row) for row, is_total in listed if not is_total],
        "totals": [row_object(survey, row) for row, is_total in listed if is_total],
        "gaps": survey.gaps(),
        "survivors": [mutant_object(mutant) for mutant in survey.survivors()],
        "equivalent": [
            mutant_object(mutant) | {"reason": entry.reason}
            for mutant, entry in survey.equivalents.items()
        ],
    }
