"""The rules, cases and table columns of one game, as qiref itself reads them."""

import json
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from generators.language import language

from .toolchain import Workspace, cases_folder, output_of

SIDE_NAMES = {"w": "red", "b": "black"}

Variant = tuple[str, ...]  # the flags that choose a game, a profile and its options


@dataclass(frozen=True)
class Rule:
    id: str
    english: str
    chinese: str


@dataclass(frozen=True)
class Case:
    fields: dict[str, Any]  # as `qiref list` prints them
    reached: str = ""  # the position after the history

    @property
    def rule(self) -> str:
        """The rule that the case is about, which is the first that it cites."""
        return str(next(iter(self.fields["rules"]), ""))

    @property
    def side(self) -> str:
        """Who is to move after the history."""
        letter = self.reached.split()[-1]
        return SIDE_NAMES.get(letter, letter)

    @property
    def verdict(self) -> str:
        """For a move or a position that is judged, "legal" or "illegal"; otherwise "other"."""
        expect = self.fields["expect"]
        if expect.get("effect") == "stay" or expect.get("valid") == "no":
            return "illegal"
        return "legal" if "effect" in expect or "valid" in expect else "other"

    @property
    def is_perft(self) -> bool:
        return list(self.fields["expect"]) == ["perft"]


@dataclass(frozen=True)
class Column:
    id: str
    topic: str
    rule: str  # "" where it is whichever rule the moving piece's own table gives
    is_covered: bool


@dataclass(frozen=True)
class Suite:
    rules: list[Rule]
    cases: list[Case]
    columns: list[Column]  # the feasible ones

    def cases_of(self, rules: tuple[str, ...]) -> list[Case]:
        return [case for case in self.cases if case.rule in rules]


def variant_of(case: Case) -> Variant:
    """Of several profiles the last, since any options belong to it."""
    fields = case.fields
    profile = fields["profile"] if isinstance(fields["profile"], str) else fields["profile"][-1]
    options = (f"--set={name}={value}" for name, value in fields.get("options", {}).items())
    return (f"--game={fields['game']}", f"--profile={profile}", *options)


def with_positions_reached(workspace: Workspace, cases: list[Case]) -> list[Case]:
    groups: dict[Variant, list[int]] = defaultdict(list)
    for index, case in enumerate(cases):
        groups[variant_of(case)].append(index)
    done = list(cases)
    for variant, indexes in groups.items():
        requests = "".join(
            f"position\t{cases[i].fields['position']}\t{cases[i].fields.get('history', '-')}\n"
            for i in indexes
        )
        answers = output_of([workspace.qiref, "serve", *variant], requests).splitlines()
        for index, answer in zip(indexes, answers, strict=True):
            done[index] = replace(cases[index], reached=answer.removeprefix("@= "))
    return done


def feasible_columns(game: str, cases: list[Case]) -> list[Column]:
    exemplified = {case.fields.get("column") for case in cases}
    columns = []
    for path in sorted((cases_folder() / game).glob("*/columns.json")):
        for column in json.loads(path.read_text(encoding="utf-8"))["columns"]:
            if column["feasible"]:
                rule = "" if column["inherited"] else column["rule"]
                is_covered = column["id"] in exemplified
                columns.append(Column(column["id"], path.parent.name, rule, is_covered))
    return columns


def listed(qiref: Path, game: str, *flags: str) -> Any:
    return json.loads(
        output_of([qiref, "list", "--game", game, "--format", "json", "--lang", language(), *flags])
    )


def read_rules(qiref: Path, game: str) -> list[Rule]:
    return [Rule(rule["id"], rule["en"], rule["zh"]) for rule in listed(qiref, game, "--rules")]


def read_suite(workspace: Workspace) -> Suite:
    cases = [
        Case(case)
        for case in listed(workspace.qiref, workspace.game)
        if case["game"] == workspace.game
    ]
    cases = with_positions_reached(workspace, cases)
    return Suite(
        read_rules(workspace.qiref, workspace.game), cases, feasible_columns(workspace.game, cases)
    )
