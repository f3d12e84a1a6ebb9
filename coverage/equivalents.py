"""The mutants that are recorded as changing no answer, each with its reason."""

from dataclasses import dataclass

import yaml

from .mutants import Mutant
from .workshop import ROOT, Unable

PATH = ROOT / "coverage" / "equivalent.yaml"


@dataclass(frozen=True)
class Equivalent:
    function: str
    after: str  # the mutated line, as a survivor's diff shows it
    reason: str

    def names(self, mutant: Mutant) -> bool:
        return (self.function, self.after) == (mutant.region.function, mutant.after)


def read_equivalents(game: str) -> list[Equivalent]:
    try:
        entries = yaml.load(PATH.read_text(encoding="utf-8"), yaml.BaseLoader).get(game, [])
        found = [
            Equivalent(entry["function"], " ".join(after.split()), entry["reason"].strip())
            for entry in entries
            for after in entry["mutants"]
        ]
    except (yaml.YAMLError, AttributeError, KeyError, TypeError) as error:
        raise Unable(f"{PATH}: each entry needs function, mutants and reason: {error}") from error
    for equivalent in found:
        if not equivalent.reason:
            raise Unable(f"{PATH}: a mutant of {equivalent.function} has no reason")
    return found
