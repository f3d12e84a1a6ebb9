"""How often `qiref run` names the rule whose code a mutant changes. Exits 1 below the bars."""

import hashlib
import json
import os
import resource
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from generators.command_line import error_text, new_parser
from generators.language import N_, _

from .mutant_runs import FLAGS, TIME_LIMIT_FACTOR, build_mutant, limited
from .mutants import Mutant, mutants_of
from .rule_map import rule_code
from .suite import read_rules
from .toolchain import (
    ROOT,
    ToolError,
    build_library,
    cases_folder,
    check_system,
    environment_for,
    output_of,
)

LEAST_PERCENT_NAMED = 85
Causes = list[dict[str, Any]]


def sample_of(qiref: Path, game: str, seed: int, count: int) -> list[Mutant]:
    """Chosen by a digest of each change, so that an edit elsewhere leaves the sample alone."""
    regions = rule_code(game, [rule.id for rule in read_rules(qiref, game)])
    mutants = mutants_of(region for region in regions if region.rules)
    mutants.sort(key=lambda m: hashlib.sha256(f"{seed} {m.before} {m.after}".encode()).digest())
    return mutants[:count]


def causes_of(mutant: Mutant, unmutated: Path, command: list[str | Path]) -> Causes:
    """Empty if the mutant does not compile, passes, crashes or hangs."""
    with tempfile.TemporaryDirectory(dir=unmutated.parent) as name:
        if not build_mutant(mutant, unmutated, Path(name)):
            return []
        done = subprocess.run(command, env=environment_for(Path(name)), capture_output=True)
    return list(json.loads(done.stdout)["diagnosis"]) if done.returncode == 1 else []


def diagnosed(qiref: Path, seed: int, count: int, unmutated: Path) -> list[tuple[Mutant, Causes]]:
    found: list[tuple[Mutant, Causes]] = []
    for book in sorted(cases_folder().glob("*/rules.yaml")):
        command: list[str | Path] = [qiref, "run", "--format", "json", book.parent]
        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        output_of(command, env=environment_for(unmutated))
        seconds = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
        command = limited(round(TIME_LIMIT_FACTOR * seconds) + 1, *command)
        mutants = sample_of(qiref, book.parent.name, seed, count)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = pool.map(partial(causes_of, unmutated=unmutated, command=command), mutants)
            found += [pair for pair in zip(mutants, results, strict=True) if pair[1]]
    return found


def report(found: list[tuple[Mutant, Causes]]) -> bool:
    """Prints each miss and the score. Code that two rules share may break both, so a cause that
    names one of the mutant's rules is never one too many."""
    named = short = 0
    for mutant, causes in found:
        rules = [cause["rule"] for cause in causes]
        is_named = rules[0] in mutant.region.rules
        is_short = sum(rule not in mutant.region.rules for rule in rules[1:]) <= 1
        named += is_named
        short += is_short
        if not (is_named and is_short):
            print(mutant.diff)
            print(" ", *mutant.region.rules, "->", *(c["rule"] or c["kind"] for c in causes))
    score = _("Of {count} mutants, {named} have their rule first, and {short} at most one more.")
    print(score.format(count=len(found), named=named, short=short))
    return 0 < short == len(found) and 100 * named >= LEAST_PERCENT_NAMED * len(found)


def main() -> int:
    description = N_("Score the diagnosis on mutants of the reference.")
    parser = new_parser("python3 -m coverage.diagnosis_score", description, sys.argv[1:])
    parser.add_argument("--seed", type=int, default=2, help=_("chooses the sample"))
    parser.add_argument("--count", type=int, default=50, help=_("mutants to try for each game"))
    parser.add_argument(
        "--qiref",
        type=Path,
        default=ROOT / "build/coverage/qiref-swappable",
        help=_("the build of qiref whose reference can be swapped"),
    )
    given = parser.parse_args()
    try:
        check_system()
        with tempfile.TemporaryDirectory(prefix="qiref-score-") as scratch:
            unmutated = Path(scratch) / "unmutated"
            build_library(unmutated, "gcc", FLAGS)
            found = diagnosed(given.qiref.resolve(), given.seed, given.count, unmutated)
    except (ToolError, OSError) as error:
        print(f"coverage: {error_text(error)}", file=sys.stderr)
        return 2
    return 0 if report(found) else 1


if __name__ == "__main__":
    sys.exit(main())
