"""What a measurement of a user's cases found. Sentences are in the user's language."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from generators.table import Column, Table

PASSED, FAILED, SKIPPED = "passed", "failed", "skipped"

Fields = dict[str, Any]  # a case, as `qiref list --format json` prints it and a case file takes it


class Ratio(NamedTuple):
    covered: int
    total: int

    def __str__(self) -> str:
        return f"{self.covered}/{self.total}"


@dataclass(frozen=True)
class OwnCase:
    """One of the user's cases, and how the reference did on it."""

    id: str
    file: str
    line: int
    fields: Fields
    status: str  # PASSED, FAILED or SKIPPED; only a case that passed covers anything
    reached: str  # the position after the history, in which the move is tried
    actual: str  # the move's effect: stay, move, capture or win; "" without a move
    failure: Fields | None = None  # as in `qiref run --format json`: aspect, expected, actual

    @property
    def game(self) -> str:
        return str(self.fields["game"])

    @property
    def move(self) -> str:
        return str(self.fields.get("move", ""))

    @property
    def expected(self) -> str:
        """The effect that the case expects, or "" if it states none."""
        return str(self.fields["expect"].get("effect", ""))


@dataclass(frozen=True)
class ColumnCoverage:
    """A feasible column of the shipped table."""

    column: Column
    text: str  # what is missing while it has no case: "No case moves past a piece to ..."
    example: Fields  # a case that covers it
    cases: tuple[OwnCase, ...]  # those that cover it


@dataclass(frozen=True)
class Boundary:
    id: str  # such as "side.black"
    group: str  # the heading that it stands under: "Sides"
    text: str  # "Black"
    cases: tuple[OwnCase, ...]


@dataclass(frozen=True)
class MissedFault:
    id: str
    text: str  # a whole sentence: "A cannon that jumps two screens passes all your cases."


@dataclass(frozen=True)
class Faults:
    ratio: Ratio  # caught, of those in the catalogue for the piece
    missed: tuple[MissedFault, ...]


@dataclass(frozen=True)
class SourceLine:
    """A line of the piece's rule code that gcov counts."""

    file: Path
    number: int
    code: str
    count: int
    branches: tuple[int, ...]  # how often each was taken


@dataclass(frozen=True)
class Code:
    source_lines: tuple[SourceLine, ...]

    @property
    def lines(self) -> Ratio:
        return Ratio(sum(line.count > 0 for line in self.source_lines), len(self.source_lines))

    @property
    def branches(self) -> Ratio:
        counts = [count for line in self.source_lines for count in line.branches]
        return Ratio(sum(count > 0 for count in counts), len(counts))


@dataclass(frozen=True)
class CauseRow:
    """A row of a user's table that is neither an effect nor a part of the case."""

    name: str
    text: str
    fact: str  # the fact that it was recognised as, or "" if it could not be checked
    cells: tuple[str, ...]  # one for each of the table's cases: "1", "0", "-" or as typed


@dataclass(frozen=True)
class Mismatch:
    """A column whose board does not meet one of the column's causes."""

    case: OwnCase
    cause: CauseRow
    text: str


@dataclass(frozen=True)
class OwnTable:
    """One of the user's decision tables, with its causes checked against its boards."""

    file: str
    cases: tuple[OwnCase, ...]  # its columns
    causes: tuple[CauseRow, ...]
    mismatches: tuple[Mismatch, ...]
    left_out: tuple[str, ...]  # possible combinations that no column has: "C1=1 C2=0"
    unchecked: tuple[OwnCase, ...] = ()  # columns of whose move the causes say nothing


@dataclass(frozen=True)
class PieceCoverage:
    """The coverage of one piece, or of a topic such as `check` or `hop`."""

    game: str
    piece: str  # its id, such as "cannon"
    name: str  # in the user's language
    table: Table | None  # the shipped one; None for a topic with no graph, such as `notation`
    own_table: Table | None  # that of the user's graph for the piece, if one lies beside the cases
    columns: tuple[ColumnCoverage, ...]
    boundaries: tuple[Boundary, ...]
    faults: Faults
    code: Code | None  # None where no compiler is at hand
    cases: tuple[OwnCase, ...]  # those that are about this piece, whether they passed or not
    redundant: tuple[OwnCase, ...]  # all of these can go at once, and no figure falls

    @property
    def ratios(self) -> dict[str, Ratio | None]:
        """By the names that JSON and --min use."""
        return {
            "columns": Ratio(sum(bool(each.cases) for each in self.columns), len(self.columns)),
            "boundaries": Ratio(
                sum(bool(each.cases) for each in self.boundaries), len(self.boundaries)
            ),
            "faults": self.faults.ratio,
            "lines": self.code.lines if self.code else None,
            "branches": self.code.branches if self.code else None,
        }


@dataclass(frozen=True)
class Result:
    qiref: Path  # the program that read and ran the cases
    paths: tuple[Path, ...]  # as the user gave them
    cases: tuple[OwnCase, ...]
    tables: tuple[OwnTable, ...]
    pieces: tuple[PieceCoverage, ...]
    notes: tuple[str, ...]  # what was passed over or could not be measured, and why

    def count(self, status: str) -> int:
        return sum(case.status == status for case in self.cases)
