"""The two lists of mutants that no case can kill, each with its reason."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from generators.language import LANGUAGES, _

from .mutant_runs import MutantResult
from .mutants import Mutant
from .toolchain import ROOT, ToolError

LISTS = {
    MutantResult.EQUIVALENT: ROOT / "coverage" / "equivalent.yaml",
    MutantResult.C_TEST: ROOT / "coverage" / "c_test_only.yaml",
}


@dataclass(frozen=True)
class ListedMutant:
    result: MutantResult  # which of the LISTS it is in
    function: str
    after: str  # the mutated line, as a survivor's diff shows it
    reasons: dict[str, str]  # by language

    def explains(self, mutant: Mutant, measured: MutantResult) -> bool:
        """The C test must kill a mutant of its own list, and must not kill an equivalent one."""
        expected = MutantResult.SURVIVED if self.result is MutantResult.EQUIVALENT else self.result
        is_named = (self.function, self.after) == (mutant.region.function, mutant.after)
        return is_named and measured is expected


def read_list(path: Path, result: MutantResult, game: str) -> list[ListedMutant]:
    found: list[ListedMutant] = []
    try:
        for entry in yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader).get(game, []):
            reasons = {name: entry[name].strip() for name in LANGUAGES}
            if not all(reasons.values()):
                raise ValueError
            for function, lines in entry["mutants"].items():
                found += (
                    ListedMutant(result, function, " ".join(line.split()), reasons)
                    for line in lines
                )
    except yaml.YAMLError as error:
        raise ToolError(f"{path}: " + _("not YAML: {problem}").format(problem=error)) from error
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        message = _("each entry needs its reason in en and zh, and its mutants by function")
        raise ToolError(f"{path}: {message}") from error
    return found


def read_listed_mutants(game: str) -> list[ListedMutant]:
    return [entry for result, path in LISTS.items() for entry in read_list(path, result, game)]
