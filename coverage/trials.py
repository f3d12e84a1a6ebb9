"""Running the data cases against each mutant."""

import enum
import json
import resource
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

from .mutants import Mutant
from .suite import Case, Suite
from .workshop import (
    COMPILE,
    LIBRARY,
    Unable,
    Workshop,
    build_library,
    loading,
    object_name,
    output_of,
    reference_sources,
)

# An index out of bounds traps, so that no mutant lives or dies by what lies beside an array.
FLAGS = [
    "-O1",
    "-fsanitize=bounds-strict,integer-divide-by-zero",
    "-fsanitize-undefined-trap-on-error",
]
# A mutant that takes this many times the processor time of the whole suite has hung.
PATIENCE = 4


class Fate(enum.Enum):
    KILLED = "killed"
    CRASHED = "crashed"
    TIMED_OUT = "timed_out"
    SURVIVED = "survived"
    EQUIVALENT = "equivalent"
    NOT_COMPILED = "not_compiled"


def write_cases(path: Path, cases: Iterable[Case]) -> Path:
    """Perft is left out: a count that differs names no rule, so it may not kill a mutant."""
    lines = [json.dumps(case.fields, ensure_ascii=False) for case in cases if not case.is_perft]
    path.write_text("cases: [\n " + ",\n ".join(lines) + "]\n", encoding="utf-8")
    return path


class Trials:
    def __init__(self, shop: Workshop, suite: Suite) -> None:
        self.shop = shop
        self.sound = shop.scratch / "sound"
        build_library(self.sound, "gcc", FLAGS)
        self.whole = write_cases(shop.scratch / "all.yaml", suite.cases)
        self.own = {
            rule: write_cases(shop.scratch / f"{rule}.yaml", suite.cases_of((rule,)))
            for rule in {case.rule for case in suite.cases if not case.is_perft}
        }

        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        try:
            output_of([shop.qiref, "run", self.whole], env=loading(self.sound))
        except Unable as error:
            raise Unable(f"the cases must pass before any mutant is tried. {error}") from error
        seconds = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
        self.seconds = round(PATIENCE * seconds) + 1

    def build(self, mutant: Mutant, folder: Path) -> bool:
        """Compiles only what changes: the file, or for a header all that stands beside it."""
        file = mutant.region.file
        copy = Path(shutil.copytree(file.parent, folder / file.parent.name))
        (copy / file.name).write_text(mutant.source, encoding="utf-8")
        changed = [file] if file.suffix == ".c" else sorted(file.parent.glob("*.c"))
        unit = folder / "unit.c"
        unit.write_text("".join(f'#include "{copy / source.name}"\n' for source in changed))
        objects = [self.sound / object_name(s) for s in reference_sources() if s not in changed]
        try:
            output_of(["gcc", *COMPILE, *FLAGS, unit, "-o", folder / "unit.o"])
        except Unable:
            return False
        output_of(["gcc", "-shared", folder / "unit.o", *objects, "-o", folder / LIBRARY])
        return True

    def run(self, folder: Path, cases: Path) -> Fate:
        """The limit is on processor time, so that a busy machine makes no time-outs."""
        limited = f'ulimit -c 0; ulimit -St {self.seconds}; exec "$0" run "$1"'
        status = subprocess.run(
            ["sh", "-c", limited, self.shop.qiref, cases],
            env=loading(folder),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ).returncode
        fates = {0: Fate.SURVIVED, 1: Fate.KILLED, -signal.SIGXCPU: Fate.TIMED_OUT}
        return fates.get(status, Fate.CRASHED)

    def fate_of(self, mutant: Mutant) -> Fate:
        """The cases of the mutant's own rules go first, being few and nearly always enough."""
        with tempfile.TemporaryDirectory(dir=self.shop.scratch) as name:
            if not self.build(mutant, Path(name)):
                return Fate.NOT_COMPILED
            own = [self.own[rule] for rule in mutant.region.rules if rule in self.own]
            for cases in [*own, self.whole]:
                if (fate := self.run(Path(name), cases)) is not Fate.SURVIVED:
                    return fate
        return Fate.SURVIVED
