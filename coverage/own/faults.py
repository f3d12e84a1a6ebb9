"""Which faults of the shipped catalogue a set of cases catches.

The catalogue is the programs in coverage/faulty/, whose faults can be switched on one at a time. A
case catches a fault if it fails with the fault on, and passes under the same rules with none on.
"""

import json
import os
import re
import shlex
import subprocess
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, NamedTuple

from coverage.own.result import FAILED, PASSED, MissedFault
from generators.errors import GeneratorError
from generators.language import _, language

# The faults that the cases of each folder of cases/GAME/ should catch, as globs. One with a dot
# matches the first rule that a fault breaks, and any other its id.
TOPICS = {
    "xiangqi": {
        "general": "general.step general.palace own-piece-taken turn-unchecked",
        "advisor": "advisor.* own-piece-taken turn-unchecked",
        "elephant": "elephant.* own-piece-taken turn-unchecked",
        "horse": "horse.* horse-wraps-around horse-takes-own-piece turn-unchecked",
        "rook": "rook.* slides-* own-piece-taken turn-unchecked",
        "cannon": "cannon.* *cannon-takes-* *cannon-moves-* cannon-removes-* slides-*"
        " turn-unchecked",
        "pawn": "pawn.* pawn-wraps-* pawn-cannot-* pawn-promotes own-piece-taken turn-unchecked",
        "check": "check.* general.facing",
        "end": "end.stalemate *mate-unnoticed mate-misses-* false-mate-*",
        "position": "valid-* invalid-*",
        "repetition": "repetition.draw repetition.check *-chase-* end.move-limit end.material",
        "notation": "notation.*",
        "algebraic": "algebraic.*",
        "threat": "threat-* perpetual-*",
    },
    "checkers": {
        "step": "step.adjacent step-lands-* step-wraps-* *-missing",
        "hop": "no-*hop* hop-bends hop-over-* hop-wraps-* hop-lands-* hop-captures jumps-*"
        " long-jumps-* long-jump-short-* long-jump-*-side-*",
        "chain": "hop.chain step.alone chain-lands-* move.return move-leaves-copy long-jump-not-*"
        " long-jump-first-* corners-*-is-* goal-bars-* goal.chain",
        "corner": "corners-never-* corners-*-ignored corners-pass-steps-* corners-pass-bars-*"
        " corners-closed-if-* goal-never-* goal-freezes-* leave-goal-* corner.unused"
        " corner.fifteen",
        "turn": "turn.order turn.pass end.turn-limit",
        "win": "end.win end.filled end.ranks turn.finished",
    },
}

# The flags that choose the rules of a faulty program, as pairs such as ("jumps", "long").
Rules = frozenset[tuple[str, str]]


class Fault(NamedTuple):
    id: str
    rule: str  # the first that it breaks
    english: str
    needs: Rules


@dataclass(frozen=True)
class FaultResult:
    caught_by: Mapping[str, frozenset[str]]  # for each caught fault, the ids of cases that catch it
    missed: tuple[MissedFault, ...]

    @property
    def caught(self) -> int:
        return len(self.caught_by)

    @property
    def known(self) -> int:
        return self.caught + len(self.missed)


def judge_faults(qiref: Path, game: str, piece: str, paths: Sequence[Path]) -> FaultResult:
    """Runs the cases against each fault of the piece or topic. Raises GeneratorError."""
    faults = faults_of(qiref, game, piece)
    runner = _Runner(qiref, game, paths)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        choices = runner.rules_of_cases() if faults else {}
        needed = list({fault.needs for fault in faults})
        passing = dict(zip(needed, pool.map(runner.passing, needed), strict=True))
        caught: dict[str, frozenset[str]] = {}

        def try_fault(fault: Fault, rules: Rules) -> None:
            if passing[rules] and (cases := runner.failing(rules, fault) & passing[rules]):
                caught[fault.id] = cases

        list(pool.map(try_fault, faults, (fault.needs for fault in faults)))
        # A case that is written for other rules may have been skipped, in whole or in part.
        for rules in choices:
            left = [each for each in faults if each.id not in caught and each.needs < rules]
            if left and rules not in passing:
                passing[rules] = runner.passing(rules)
            list(pool.map(try_fault, left, [rules] * len(left)))
    sentence = _("{fault}, and all your cases still pass.")
    return FaultResult(
        {fault.id: caught[fault.id] for fault in faults if fault.id in caught},
        tuple(
            MissedFault(fault.id, sentence.format(fault=_(fault.english)))
            for fault in faults
            if fault.id not in caught
        ),
    )


def faults_of(qiref: Path, game: str, piece: str) -> list[Fault]:
    """The catalogue's faults for a piece or topic; none if it has no entry in TOPICS."""
    globs = TOPICS[game].get(piece, "").split()
    faults = []
    for line in _output([_find_program(qiref, game), "--list"]).splitlines():
        name, rules, english, flags = line.split("\t")
        needs = frozenset(re.findall(r"--(\S+) ([^-\s]\S*)", flags))  # no value: not a rule
        fault = Fault(name, rules.split(",")[0], english, needs)
        if any(fnmatchcase(fault.rule if "." in glob else name, glob) for glob in globs):
            faults.append(fault)
    return faults


def _find_program(qiref: Path, game: str) -> Path:
    """It lies beside qiref in a build, and under libexec once installed."""
    folder = qiref.resolve().parent
    name = f"faulty-{game}"
    for place in (".", "../libexec/qiref", "../lib/qiref", ".."):
        if (folder / place / name).is_file():
            return folder / place / name
    cause = _("cannot find {program}, which is built and installed with {qiref}")
    raise GeneratorError(cause.format(program=name, qiref=qiref))


def _output(command: Sequence[str | Path]) -> str:
    """A run in which cases fail, or all are skipped, still prints its report."""
    run = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
    )
    if not run.stdout:
        raise GeneratorError(run.stderr.strip().removeprefix("qiref: "))
    return run.stdout


class _Runner:
    """Runs one set of cases against a game's faulty program."""

    def __init__(self, qiref: Path, game: str, paths: Sequence[Path]) -> None:
        self._qiref = qiref
        self._program = _find_program(qiref, game)
        self._arguments = ["--game", game, "--format", "json", "--lang", language(), "--"]
        self._arguments += map(str, paths)

    def rules_of_cases(self) -> list[Rules]:
        """The profiles and options that the cases are written for, the plainest first."""
        found = set()
        for case in self._json("list"):
            options = {(name, str(value)) for name, value in case.get("options", {}).items()}
            profiles = case["profile"]
            for profile in [profiles] if isinstance(profiles, str) else profiles:
                found.add(frozenset(options | {("profile", profile)} - {("profile", "standard")}))
        return sorted(found, key=lambda rules: (len(rules), sorted(rules)))

    def passing(self, rules: Rules) -> frozenset[str]:
        return self._cases(PASSED, rules)

    def failing(self, rules: Rules, fault: Fault) -> frozenset[str]:
        return self._cases(FAILED, rules | {("fault", fault.id)})

    def _cases(self, status: str, flags: Rules) -> frozenset[str]:
        words = [word for name, value in sorted(flags) for word in (f"--{name}", value)]
        adapter = shlex.join([str(self._program), *words])
        report = self._json("run", "--no-diagnosis", "--db", ":memory:", "--adapter", adapter)
        return frozenset(case["id"] for case in report["cases"] if case["status"] == status)

    def _json(self, *command: str) -> Any:
        return json.loads(_output([self._qiref, *command, *self._arguments]))
