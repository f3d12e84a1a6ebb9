"""Counting what requests reach in the reference: with gcov, and for MC/DC with clang or gcc."""

import json
import os
import shutil
import tempfile
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from .questions import Requests
from .toolchain import LIBRARY, Workspace, build_library, environment_for, output_of

Place = tuple[Path, int]
GCOV_FLAGS = ("-O0", "--coverage")


@dataclass
class Counts:
    """How often each thing on a line was reached. A condition counts 1 if it was shown to change
    its decision by itself."""

    lines: dict[Place, list[int]] = field(default_factory=dict)
    branches: dict[Place, list[int]] = field(default_factory=dict)
    conditions: dict[Place, list[int]] = field(default_factory=dict)


class Instrument(Protocol):
    name: str

    def count(self, requests: Requests) -> Counts: ...


def merge(into: dict[Place, list[int]], place: Place, counts: list[int]) -> None:
    """An inline function is counted once in each file that includes it."""
    earlier = into.get(place, [0] * len(counts))
    into[place] = [a + b for a, b in zip(earlier, counts, strict=True)]


def ask(workspace: Workspace, requests: Requests, env: dict[str, str]) -> None:
    """Runs qiref at least once, so that there are counters even where there is no case."""
    for variant, lines in (requests or {(): ""}).items():
        output_of([workspace.qiref, "serve", *variant], lines, env)


class Gcov:
    """Lines and branches; from gcc 14 on, conditions too."""

    def __init__(
        self,
        workspace: Workspace,
        suffix: str = "",
        with_conditions: bool = False,
        built: Path | None = None,
    ) -> None:
        """`built` is a folder that has the instrumented reference already."""
        self.workspace, self.name, self.gcov = workspace, f"gcc{suffix}", f"gcov{suffix}"
        self.with_conditions = with_conditions
        self.folder = built or Path(tempfile.mkdtemp(dir=workspace.scratch)) / self.name
        extra = ["-fcondition-coverage"] if with_conditions else []
        if not built:
            build_library(self.folder, self.name, [*GCOV_FLAGS, *extra])

    def count(self, requests: Requests) -> Counts:
        run = Path(tempfile.mkdtemp(dir=self.workspace.scratch))
        depth = str(len(self.folder.parts) - 1)
        env = environment_for(self.folder, GCOV_PREFIX=str(run), GCOV_PREFIX_STRIP=depth)
        ask(self.workspace, requests, env)
        notes = [Path(shutil.copy(path, run)) for path in sorted(self.folder.glob("*.gcno"))]
        flags = ["--json-format", "--stdout", "-b", *["--conditions"] * self.with_conditions]
        counts = Counts()
        for report in output_of([self.gcov, *flags, *notes]).splitlines():
            for file in json.loads(report)["files"]:
                for line in file["lines"]:
                    self.add_line(counts, (Path(file["file"]), line["line_number"]), line)
        return counts

    @staticmethod
    def add_line(counts: Counts, place: Place, line: dict[str, Any]) -> None:
        merge(counts.lines, place, [line["count"]])
        merge(counts.branches, place, [branch["count"] for branch in line["branches"]])
        shown = [
            int(term not in decision["not_covered_true"] + decision["not_covered_false"])
            for decision in line.get("conditions", [])
            for term in range(decision["count"] // 2)
        ]
        merge(counts.conditions, place, shown)


class ClangConditions:
    """Clang records decisions of two conditions or more; for one, a branch count says it all."""

    def __init__(self, workspace: Workspace, suffix: str) -> None:
        self.workspace, self.name, self.suffix = workspace, f"clang{suffix}", suffix
        self.folder = workspace.scratch / self.name
        flags = ["-O0", "-fprofile-instr-generate", "-fcoverage-mapping", "-fcoverage-mcdc"]
        build_library(self.folder, self.name, flags)

    def count(self, requests: Requests) -> Counts:
        run = Path(tempfile.mkdtemp(dir=self.workspace.scratch))
        ask(
            self.workspace,
            requests,
            environment_for(self.folder, LLVM_PROFILE_FILE=f"{run}/%p.profraw"),
        )
        merged = run / "merged"
        output_of([f"llvm-profdata{self.suffix}", "merge", *run.glob("*.profraw"), "-o", merged])
        export = [f"llvm-cov{self.suffix}", "export", f"-instr-profile={merged}"]
        report = json.loads(output_of([*export, self.folder / LIBRARY]))
        counts = Counts()
        for function in report["data"][0]["functions"]:
            decisions: dict[Place, list[int]] = defaultdict(list)
            for record in function["mcdc_records"]:
                decisions[Path(function["filenames"][0]), record[0]] += map(int, record[-1])
            for place, shown in decisions.items():
                merge(counts.conditions, place, shown)
        return counts


def installed_suffix(compiler: str, least: int, tools: tuple[str, ...]) -> str | None:
    """What ends the names of a compiler that is new enough and of its tools: "-19", or ""."""
    for suffix in [*(f"-{version}" for version in range(least, least + 12)), ""]:
        if all(shutil.which(tool + suffix) for tool in (compiler, *tools)):
            major = output_of([compiler + suffix, "-dumpversion"]).split(".")[0]
            if int(major) >= least:
                return suffix
    return None


def condition_instrument(workspace: Workspace) -> Instrument | None:
    """$QIREF_MCDC chooses between "clang" and "gcc" where both are there; "none" turns it off."""
    wanted = os.environ.get("QIREF_MCDC", "clang gcc")
    clang = installed_suffix("clang", 19, ("llvm-profdata", "llvm-cov"))
    if "clang" in wanted and clang is not None:
        return ClangConditions(workspace, clang)
    gcc = installed_suffix("gcc", 14, ("gcov",))
    return (
        Gcov(workspace, gcc, with_conditions=True) if "gcc" in wanted and gcc is not None else None
    )
