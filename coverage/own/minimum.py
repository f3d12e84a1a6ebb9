"""The least coverage that --min asks for."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from generators.language import _

from ..toolchain import ToolError
from .result import Result

MEASURES = ("columns", "boundaries", "faults", "lines", "branches")

_FORM = re.compile(rf"(?:({'|'.join(MEASURES)})=)?([0-9]{{1,3}}(?:\.[0-9]{{1,9}})?)%?")


class Minimum(NamedTuple):
    measure: str  # "" for each that has none of its own, and could be taken
    percent: str


def read_minimums(values: Sequence[str]) -> list[Minimum]:
    """Raises ToolError."""
    minimums = []
    for value in values:
        for word in unicodedata.normalize("NFKC", value).lower().replace(" ", "").split(","):
            if not (match := _FORM.fullmatch(word)) or Fraction(match[2]) > 100:
                message = _(
                    "--min takes a percentage, as in 80 or columns=100, not '{value}'; the "
                    "measures are {measures}"
                )
                raise ToolError(message.format(value=value, measures=", ".join(MEASURES)))
            minimums.append(Minimum(match[1] or "", match[2]))
    return minimums


def shortfalls(result: Result, minimums: Sequence[Minimum]) -> Iterator[str]:
    """Each piece must reach each minimum by itself."""
    least = dict(minimums)
    if least and not result.pieces:
        yield _("--min is missed: the cases cover no piece or topic.")
    for piece in result.pieces:
        for measure, ratio in piece.ratios.items():
            percent = least.get(measure, least.get("", "0"))
            words = {"piece": piece.name, "measure": measure, "ratio": ratio, "percent": percent}
            if ratio is None and measure in least:
                yield _("--min is missed: {measure} of {piece} could not be counted.").format(
                    **words
                )
            elif ratio is not None and 100 * ratio.covered < Fraction(percent) * ratio.total:
                message = _("--min is missed: {measure} of {piece} is {ratio}, below {percent}%.")
                yield message.format(**words)
