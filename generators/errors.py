"""The errors that end a run with exit status 2."""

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
