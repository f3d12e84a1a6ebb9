"""The errors that end a run with exit status 2."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple


class Place(NamedTuple):
    """A line of an input file."""

    path: Path
    line: int


class GeneratorError(Exception):
    """The generator cannot do its job; the message says why."""


class GraphError(GeneratorError):
    """A graph is at fault; the message starts with its file and line."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(f"{place.path}:{place.line}: {cause}")
        self.place = place
        self.cause = cause


class GraphErrors(GraphError):
    """Several faults, a line each, in the order of the file."""

    def __init__(self, errors: Iterable[GraphError]) -> None:
        ordered = sorted(errors, key=lambda error: error.place)
        GeneratorError.__init__(self, "\n".join(dict.fromkeys(map(str, ordered))))
        self.place = ordered[0].place
