"""The measurement as JSON."""

from typing import Any

from generators.language import language

from .measurement import Measurement
from .mutant_runs import MutantResult
from .mutants import Mutant
from .rows import Row
from .survivors import LISTS
from .table import VERDICTS, measures_of, sides_of

FORMAT = 1


def row_object(measurement: Measurement, row: Row) -> dict[str, Any]:
    cases, results = row.case_counts(), row.result_counts()
    return {
        "name": row.name,
        "cases": {
            verdict: {side: cases[verdict, side] for side in sides_of(measurement)}
            for verdict in VERDICTS
        },
        **{
            measure: dict(zip(("covered", "total"), row.ratio(measure), strict=True))
            for measure in measures_of(measurement)
        },
        "mutants": {result.value: results[result] for result in MutantResult},
    }


def mutant_object(mutant: Mutant) -> dict[str, Any]:
    return {
        "place": mutant.region.place(mutant.line),
        "rules": list(mutant.region.rules),
        "kind": mutant.kind,
        "before": mutant.before,
        "after": mutant.after,
    }


def as_json(measurement: Measurement) -> dict[str, Any]:
    rows = measurement.rows_and_totals()
    return {
        "format": FORMAT,
        "game": measurement.game,
        "passes": measurement.passes,
        "mcdc": measurement.condition_tool,
        "rules": [row_object(measurement, row) for row, is_total in rows if not is_total],
        "totals": [row_object(measurement, row) for row, is_total in rows if is_total],
        "gaps": measurement.gaps(),
        "survivors": [mutant_object(mutant) for mutant in measurement.survivors()],
        "killed_by_other_rules": [
            mutant_object(mutant) for mutant in measurement.mutants_with(MutantResult.OTHER_RULES)
        ],
        **{
            result.value: [
                mutant_object(mutant) | {"reason": measurement.listed[mutant].reasons[language()]}
                for mutant in measurement.mutants_with(result)
            ]
            for result in LISTS
        },
    }
