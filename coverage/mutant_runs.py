"""Building each mutant, and finding out what kills it."""

import enum
import json
import resource
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from generators.language import _, language

from .mutants import Mutant
from .suite import Case, Suite
from .toolchain import (
    COMPILE,
    LIBRARY,
    ToolError,
    Workspace,
    build_library,
    environment_for,
    object_name,
    output_of,
    reference_sources,
)

# An index out of bounds traps, so that no result depends on the memory beside an array.
FLAGS = [
    "-O1",
    "-fno-semantic-interposition",
    "-fsanitize=bounds-strict,integer-divide-by-zero",
    "-fsanitize-undefined-trap-on-error",
]
# A mutant that takes this many times the processor time of the whole suite has hung.
TIME_LIMIT_FACTOR = 4
# Most mutants fail a sample, of one case in so many, and are then spared the rest.
SAMPLE_STEP = 13


class MutantResult(enum.Enum):
    """From the strongest evidence to the weakest. For a rule, the first three are what its own
    cases did. Shared code has no rule, and there they are what any case did."""

    KILLED = "killed"
    CRASHED = "crashed"
    TIMED_OUT = "timed_out"
    OTHER_RULES = "killed_by_other_rules"
    C_TEST = "killed_by_c_test"
    EQUIVALENT = "equivalent"
    SURVIVED = "survived"
    NOT_COMPILED = "not_compiled"


SHARED = "(shared)"  # stands for the rule of code that has none

Results = dict[str, MutantResult]  # of one mutant, for each rule that its code decides


def strongest(results: Iterable[MutantResult]) -> MutantResult:
    return min(results, key=list(MutantResult).index)


def write_cases(path: Path, cases: Iterable[Case]) -> Path:
    lines = [json.dumps(case.fields, ensure_ascii=False) for case in cases]
    path.write_text("cases: [\n " + ",\n ".join(lines) + "]\n", encoding="utf-8")
    return path


def write_sample_and_all(stem: Path, cases: Sequence[Case]) -> list[Path]:
    """The files to run in turn. Perft is left out: a count that differs names no rule, so it may
    not kill a mutant."""
    cases = [case for case in cases if not case.is_perft]
    parts = [cases[::SAMPLE_STEP], cases] if len(cases) > SAMPLE_STEP**2 else [cases]
    return [write_cases(Path(f"{stem}-{len(part)}.yaml"), part) for part in parts]


def build_mutant(mutant: Mutant, unmutated: Path, folder: Path) -> bool:
    """Compiles only what changes: the file, or for a header all that stands beside it."""
    file = mutant.region.file
    copy = Path(shutil.copytree(file.parent, folder / file.parent.name))
    (copy / file.name).write_text(mutant.source, encoding="utf-8")
    changed = [file] if file.suffix == ".c" else sorted(file.parent.glob("*.c"))
    unit = folder / "unit.c"
    unit.write_text(
        "".join(f'#include "{copy / source.name}"\n' for source in changed), encoding="utf-8"
    )
    objects = [unmutated / object_name(s) for s in reference_sources() if s not in changed]
    try:
        output_of(["gcc", *COMPILE, *FLAGS, unit, "-o", folder / "unit.o"])
    except ToolError:
        return False
    output_of(["gcc", "-shared", folder / "unit.o", *objects, "-o", folder / LIBRARY])
    return True


def limited(seconds: int, *command: str | Path) -> list[str | Path]:
    """The limit is on processor time, so that a busy machine makes no time-outs."""
    return ["sh", "-c", f'ulimit -c 0; ulimit -St {seconds}; exec "$@"', "sh", *command]


class MutantRunner:
    def __init__(self, workspace: Workspace, suite: Suite) -> None:
        self.workspace = workspace
        self.unmutated = workspace.scratch / "unmutated"
        build_library(self.unmutated, "gcc", FLAGS)
        self.whole = write_sample_and_all(workspace.scratch / "all", suite.cases)
        self.own = {
            rule: write_sample_and_all(workspace.scratch / rule, suite.cases_of((rule,)))
            for rule in {case.rule for case in suite.cases if not case.is_perft}
        } | {SHARED: self.whole}

        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        try:
            output_of(
                [workspace.qiref, "run", "--lang", language(), self.whole[-1]],
                env=environment_for(self.unmutated),
            )
            output_of([workspace.api_test], env=environment_for(self.unmutated))
        except ToolError as error:
            message = _("the cases and the C test must pass before any mutant is tried")
            raise ToolError(f"{message}\n{error}") from error
        seconds = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
        self.seconds = round(TIME_LIMIT_FACTOR * seconds) + 1

    def run(self, folder: Path, *command: str | Path) -> MutantResult:
        status = subprocess.run(
            limited(self.seconds, *command),
            env=environment_for(folder),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ).returncode
        results = {
            0: MutantResult.SURVIVED,
            1: MutantResult.KILLED,
            -signal.SIGXCPU: MutantResult.TIMED_OUT,
        }
        return results.get(status, MutantResult.CRASHED)

    def run_cases(self, folder: Path, files: Iterable[Path]) -> MutantResult:
        results = (self.run(folder, self.workspace.qiref, "run", file) for file in files)
        survived = MutantResult.SURVIVED
        return next((result for result in results if result is not survived), survived)

    def results_of(self, mutant: Mutant) -> Results:
        """Each rule's own cases are run. The whole suite is run only if none of them kills the
        mutant, and the C test only if that does not."""
        rules = mutant.region.rules or (SHARED,)
        survived = MutantResult.SURVIVED
        with tempfile.TemporaryDirectory(dir=self.workspace.scratch) as name:
            folder = Path(name)
            if not build_mutant(mutant, self.unmutated, folder):
                return dict.fromkeys(rules, MutantResult.NOT_COMPILED)
            own = {rule: self.run_cases(folder, self.own.get(rule, [])) for rule in rules}
            if strongest(own.values()) is not survived or (
                SHARED not in rules and self.run_cases(folder, self.whole) is not survived
            ):
                otherwise = MutantResult.OTHER_RULES
            elif self.run(folder, self.workspace.api_test) is not survived:
                otherwise = MutantResult.C_TEST
            else:
                otherwise = survived
        return {rule: otherwise if result is survived else result for rule, result in own.items()}
