"""Taking all the measurements of one game."""

import sys
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import groupby
from typing import TypeVar

from .equivalents import Equivalent, read_equivalents
from .meters import Counts, Gcov, Meter, condition_meter
from .mutants import Mutant, mutants_of
from .questions import requests_for
from .rows import MEASURES, SHARED, Item, Row, total
from .rule_map import Region, rule_code
from .suite import Suite, read_suite
from .trials import Fate, Trials
from .workshop import Unable, Workshop

Askers = tuple[str, ...]  # the rules whose cases are asked together
Given = TypeVar("Given")
Made = TypeVar("Made")


@dataclass
class Survey:
    game: str
    suite: Suite
    rows: list[Row]
    counts: dict[Askers, Counts]
    condition_tool: str | None
    equivalents: dict[Mutant, Equivalent]
    stale_equivalents: list[Equivalent]

    def rows_and_totals(self) -> list[tuple[Row, bool]]:
        """Each row, and whether it is a total: one after each piece or family, and one of all."""
        listed = []
        for family, members in groupby(self.rows, lambda row: row.family):
            rows = list(members)
            listed += [(row, False) for row in rows]
            listed += [(total(family, rows), True)] * (family != SHARED)
        return [*listed, (self.total, True)]

    @property
    def total(self) -> Row:
        return total("all", self.rows)

    def survivors(self) -> list[Mutant]:
        return [mutant for mutant, fate in self.total.fates.items() if fate is Fate.SURVIVED]

    def gaps(self) -> list[str]:
        stale = [
            f"equivalent.yaml: no such mutant of {entry.function} survives: {entry.after}"
            for entry in self.stale_equivalents
        ]
        return [gap for row in self.rows for gap in row.gaps()] + stale

    @property
    def passes(self) -> bool:
        return not self.gaps() and not self.survivors()


def work_through(
    shop: Workshop, what: str, work: Callable[[Given], Made], items: Sequence[Given]
) -> dict[Given, Made]:
    done: dict[Given, Made] = {}
    with ThreadPoolExecutor(shop.jobs) as pool:
        for item, made in zip(items, pool.map(work, items), strict=True):
            done[item] = made
            if sys.stderr.isatty():
                progress = f"{what} {len(done)}/{len(items)}" if len(done) < len(items) else ""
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
            raise Unable(f"'{pattern}' is no rule, and none of {', '.join(families)}")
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


def askers_of(row: Row, region: Region, suite: Suite) -> Askers:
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
    shop: Workshop, suite: Suite, rows: list[Row], conditions: Meter | None
) -> dict[Askers, Counts]:
    gcov = Gcov(shop)

    def count(askers: Askers) -> Counts:
        requests = requests_for(suite.cases_of(askers))
        counts = gcov.count(requests)
        counts.conditions = conditions.count(requests).conditions if conditions else {}
        return counts

    wanted = {askers_of(row, region, suite): None for row in rows for region in row.regions}
    counts = work_through(shop, "rules", count, list(wanted))
    for row in rows:
        row.reached = {measure: {} for measure in MEASURES}
        for region in row.regions:
            for measure, items in row.reached.items():
                items |= reached_in(region, counts[askers_of(row, region, suite)], measure)
    return counts


def survey_game(shop: Workshop, patterns: Sequence[str], require_conditions: bool) -> Survey:
    suite = read_suite(shop)
    rows = chosen_rows(shop.game, suite, patterns)
    conditions = condition_meter(shop)
    if conditions is None and require_conditions:
        raise Unable("MC/DC needs clang 19 with its llvm tools, or gcc 14")
    recorded = read_equivalents(shop.game)
    trials = Trials(shop, suite)
    counts = count_coverage(shop, suite, rows, conditions)

    mutants = mutants_of(dict.fromkeys(region for row in rows for region in row.regions))
    fates = work_through(shop, "mutants", trials.fate_of, mutants)
    equivalents = {
        mutant: entry
        for mutant in mutants
        for entry in recorded
        if fates[mutant] is Fate.SURVIVED and entry.names(mutant)
    }
    fates |= dict.fromkeys(equivalents, Fate.EQUIVALENT)
    for row in rows:
        row.fates = {mutant: fate for mutant, fate in fates.items() if mutant.region in row.regions}
    stale = [] if patterns else [entry for entry in recorded if entry not in equivalents.values()]
    tool = conditions.name if conditions else None
    return Survey(shop.game, suite, rows, counts, tool, equivalents, stale)
