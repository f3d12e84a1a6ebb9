"""A row of the report: what is known of one rule, or of several together."""

from collections import Counter
from dataclasses import dataclass, field

from generators.language import N_, _

from .mutant_runs import SHARED, MutantResult, strongest
from .mutants import Mutant
from .rule_map import Region
from .suite import Case, Column

# Each thing that is counted, and how a gap in it is reported.
MEASURES = {
    "lines": N_("lines not covered: {count}"),
    "branches": N_("branches not covered: {count}"),
    "conditions": N_("conditions not covered: {count}"),
}

Item = tuple[str, int]  # "file:line", and which of the things on that line

# The opening is a constant, and a refused move runs no code that could change the game. The reader
# of FEN is a text format, which C tests cover.
RULES_WITHOUT_CODE = ("position.opening", "history.refusal", "position.syntax")


@dataclass
class Row:
    name: str
    cases: list[Case] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    regions: list[Region] = field(default_factory=list)
    reached: dict[str, dict[Item, bool]] = field(default_factory=dict)  # by measure
    results: dict[Mutant, MutantResult] = field(default_factory=dict)

    @property
    def family(self) -> str:
        return self.name.split(".")[0]

    def case_counts(self) -> Counter[tuple[str, str]]:
        """By verdict and side."""
        return Counter((case.verdict, case.side) for case in self.cases)

    def ratio(self, measure: str) -> tuple[int, int]:
        """How many of the columns, lines, branches or conditions are covered, and of how many."""
        if measure == "columns":
            return sum(column.is_covered for column in self.columns), len(self.columns)
        return sum(self.reached[measure].values()), len(self.reached[measure])

    def result_counts(self) -> Counter[MutantResult]:
        return Counter(self.results.values())

    def gaps(self) -> list[str]:
        """Whatever keeps the row below the thresholds, apart from surviving mutants."""
        gaps = [
            _("column {id} has no case").format(id=column.id)
            for column in self.columns
            if not column.is_covered
        ]
        if self.name != SHARED and not self.cases:
            gaps.append(_("it has no case of its own"))
        if self.name not in (SHARED, *RULES_WITHOUT_CODE) and not self.regions:
            gaps.append(_("no code in the reference says that it decides this rule"))
        for measure, items in self.reached.items():
            missed = Counter(place for (place, _), is_reached in items.items() if not is_reached)
            gaps += (
                f"{place}: {_(MEASURES[measure]).format(count=count)}"
                for place, count in missed.items()
            )
        return [f"{self.name}: {gap}" for gap in gaps]


def total(name: str, rows: list[Row]) -> Row:
    """Code that several of the rows share counts once, and as covered only if all cover it. A
    mutant of such code counts once too, with the strongest of its results."""
    summed = Row(name)
    for row in rows:
        summed.cases += row.cases
        summed.columns += row.columns
        for mutant, result in row.results.items():
            summed.results[mutant] = strongest([result, summed.results.get(mutant, result)])
        for measure, items in row.reached.items():
            into = summed.reached.setdefault(measure, {})
            into |= {
                item: is_reached and into.get(item, True) for item, is_reached in items.items()
            }
    return summed
