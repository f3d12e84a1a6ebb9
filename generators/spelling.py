"""Compares names as people type them, and finds the nearest right one."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable

from generators.language import _

_LEAST_SIMILARITY = 0.4


def folded(text: str) -> str:
    """Without letter case, width, spaces and the punctuation that carries no meaning."""
    return re.sub(r"[\s_,.、。;()'\"“”‘’「」-]", "", unicodedata.normalize("NFKC", text).lower())


def nearest(name: str, known: Iterable[str], fold: Callable[[str], str] = folded) -> str | None:
    """The most similar, if any is similar enough. Of equals, one that begins alike."""
    ratios = {k: difflib.SequenceMatcher(None, fold(k), fold(name)).ratio() for k in known}
    best = max(ratios, key=lambda k: (ratios[k], k[:1] == name[:1]), default=None)
    return best if best and ratios[best] >= _LEAST_SIMILARITY else None


def with_advice(cause: str, name: str, known: Iterable[str]) -> str:
    """The cause, followed by the nearest of the known names, or by all if none is near."""
    names = [*known]
    if best := nearest(name, names):
        return with_suggestion(cause, best)
    return _("{cause}; try {known}").format(cause=cause, known=", ".join(names)) if names else cause


def with_suggestion(cause: str, name: str) -> str:
    return _("{cause}; did you mean '{name}'?").format(cause=cause, name=name)
