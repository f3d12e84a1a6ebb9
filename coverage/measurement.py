"""Taking all the measurements of one game."""

import os
import sys
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import groupby
from typing import TypeVar

from generators.language import _

from .counting import Counts, Gcov, Instrument, condition_instrument
from .figures import check_figures
from .mutant_runs import SHARED, MutantResult, MutantRunner, Results, strongest
from .mutants import Mutant, mutants_of
from .questions import requests_for
from .rows import MEASURES, Item, Row, total
from .rule_map import Region, rule_code
from .suite import Suite, read_suite
from .survivors import LISTS, ListedMutant, read_listed_mutants
from .toolchain import ToolError, Workspace

RuleIds = tuple[str, ...]  # the rules whose cases are asked together
Given = TypeVar("Given")
Made = TypeVar("Made")


@dataclass
class Measurement:
    game: str
    suite: Suite
    rows: list[Row]
    counts: dict[RuleIds, Counts]
    condition_tool: str | None
    listed: dict[Mutant, ListedMutant]
    outdated: list[str]  # where the lists or the manual say what was not measured

    def rows_and_totals(self) -> list[tuple[Row, bool]]:
        """Each row, and whether it is a total: one after each piece or family, and one of all."""
        found = []
        for family, members in groupby(self.rows, lambda row: row.family):
            rows = list(members)
            found += [(row, False) for row in rows]
            if family != SHARED:
                found.append((total(family, rows), True))
        return [*found, (self.total, True)]

    @property
    def total(self) -> Row:
        return total("all", self.rows)

    def mutants_with(self, wanted: MutantResult) -> list[Mutant]:
        return [mutant for mutant, result in self.total.results.items() if result is wanted]

    def survivors(self) -> list[Mutant]:
        return self.mutants_with(MutantResult.SURVIVED)

    def gaps(self) -> list[str]:
        return [gap for row in self.rows for gap in row.gaps()] + self.outdated

    @property
    def passes(self) -> bool:
        return not self.gaps() and not self.survivors()


def map_with_progress(
    workspace: Workspace, what: str, work: Callable[[Given], Made], items: Sequence[Given]
) -> dict[Given, Made]:
    done: dict[Given, Made] = {}
    with ThreadPoolExecutor(workspace.jobs) as pool:
        for item, made in zip(items, pool.map(work, items), strict=True):
            done[item] = made
            if sys.stderr.isatty():
                progress = (
                    what.format(done=len(done), count=len(items)) if len(done) < len(items) else ""
                )
                print(f"\r\033[K{progress}", end="", file=sys.stderr)
    return done


def matches(rule: str, pattern: str) -> bool:
    return rule.split(".")[0] == pattern or fnmatchcase(rule, pattern)


def patterns_by_game(books: Mapping[str, list[str]], patterns: list[str]) -> dict[str, list[str]]:
    """The games that have a rule for some pattern, each with its own; all if there is none."""
    found = {
        game: [pattern for pattern in patterns if any(matches(rule, pattern) for rule in rules)]
        for game, rules in books.items()
    }
    for pattern in patterns:
        if not any(pattern in own for own in found.values()):
            families = {rule.split(".")[0]: None for rules in books.values() for rule in rules}
            message = _("'{pattern}' is no rule, and none of {families}")
            raise ToolError(message.format(pattern=pattern, families=", ".join(families)))
    return {game: own for game, own in found.items() if own or not patterns}


def chosen_rows(game: str, suite: Suite, patterns: Sequence[str]) -> list[Row]:
    """Shared code, and the columns that belong to no one rule, come only with the whole game."""
    ids = [rule.id for rule in suite.rules]
    regions = rule_code(game, ids)
    families = list(dict.fromkeys(rule.split(".")[0] for rule in ids))
    rows = [
        Row(
            rule,
            suite.cases_of((rule,)),
            [column for column in suite.columns if column.rule == rule],
            [region for region in regions if rule in region.rules],
        )
        for rule in sorted(ids, key=lambda rule: families.index(rule.split(".")[0]))
    ]
    if not patterns:
        columns = [column for column in suite.columns if not column.rule]
        return [*rows, Row(SHARED, [], columns, [region for region in regions if not region.rules])]
    return [row for row in rows if any(matches(row.name, pattern) for pattern in patterns)]


def counted_rules(row: Row, region: Region, suite: Suite) -> RuleIds:
    """The rules whose cases must cover the region, for this row."""
    if row.name == SHARED:
        return tuple(rule.id for rule in suite.rules)
    return region.rules if region.is_choice else (row.name,)


def reached_in(region: Region, counts: Counts, measure: str) -> dict[Item, bool]:
    return {
        (region.place(line), index): count > 0
        for line in region.lines
        for index, count in enumerate(getattr(counts, measure).get((region.file, line), []))
    }


def count_coverage(
    workspace: Workspace, suite: Suite, rows: list[Row], conditions: Instrument | None
) -> dict[RuleIds, Counts]:
    gcov = Gcov(workspace)

    def count(rules: RuleIds) -> Counts:
        requests = requests_for(suite.cases_of(rules))
        counts = gcov.count(requests)
        counts.conditions = conditions.count(requests).conditions if conditions else {}
        return counts

    wanted = {counted_rules(row, region, suite): None for row in rows for region in row.regions}
    counts = map_with_progress(workspace, _("rules {done}/{count}"), count, list(wanted))
    for row in rows:
        row.reached = {measure: {} for measure in MEASURES}
        for region in row.regions:
            for measure, items in row.reached.items():
                items |= reached_in(region, counts[counted_rules(row, region, suite)], measure)
    return counts


def apply_lists(
    results: dict[Mutant, Results], entries: list[ListedMutant]
) -> dict[Mutant, ListedMutant]:
    """Each mutant that no case kills takes the result of the entry that explains it. Without one it
    is a survivor, even if the C test kills it, since a case might."""
    listed = {}
    for mutant, by_rule in results.items():
        measured = strongest(by_rule.values())
        if entry := next((entry for entry in entries if entry.explains(mutant, measured)), None):
            listed[mutant] = entry
            results[mutant] = dict.fromkeys(by_rule, entry.result)
        elif measured is MutantResult.C_TEST:
            results[mutant] = dict.fromkeys(by_rule, MutantResult.SURVIVED)
    return listed


def unconfirmed(entry: ListedMutant) -> str:
    message = _("the run does not bear out this entry for {function}: {line}")
    return (
        f"{LISTS[entry.result].name}: {message.format(function=entry.function, line=entry.after)}"
    )


def measure_game(
    workspace: Workspace, patterns: Sequence[str], require_conditions: bool
) -> Measurement:
    suite = read_suite(workspace)
    rows = chosen_rows(workspace.game, suite, patterns)
    conditions = condition_instrument(workspace)
    if conditions is None and require_conditions:
        raise ToolError(_("MC/DC needs clang 19 with its llvm tools, or gcc 14"))
    entries = read_listed_mutants(workspace.game)
    runner = MutantRunner(workspace, suite)
    counts = count_coverage(workspace, suite, rows, conditions)

    mutants = mutants_of(dict.fromkeys(region for row in rows for region in row.regions))
    results = map_with_progress(workspace, _("mutants {done}/{count}"), runner.results_of, mutants)
    listed = apply_lists(results, entries)
    for row in rows:
        row.results = {
            mutant: by_rule[row.name] for mutant, by_rule in results.items() if row.name in by_rule
        }

    outdated: list[str] = []
    if not patterns:
        outdated += (unconfirmed(entry) for entry in entries if entry not in listed.values())
    if not patterns and not os.environ.get("QIREF_CASES"):
        outdated += check_figures(workspace.game, total("all", rows))
    tool = conditions.name if conditions else None
    return Measurement(workspace.game, suite, rows, counts, tool, listed, outdated)
