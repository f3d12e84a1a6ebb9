"""The user's language, and messages in it from the catalogue that qiref itself is built with."""

import ast
import functools
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

LANGUAGES = ("en", "zh")
CATALOGUE_FOLDER = Path(__file__).resolve().parent.parent / "harness" / "base"

_STRINGS = r'((?:\s*"(?:[^"\\]|\\.)*")+)\s*'
_ENTRY = re.compile(
    rf"^((?:#.*\n)*)(?:msgctxt{_STRINGS})?msgid{_STRINGS}msgstr{_STRINGS}?", re.MULTILINE
)


class Entry(NamedTuple):
    comments: str
    context: str
    english: str
    chinese: str


def _language_of_locale() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return "zh" if next(filter(None, names), "").startswith("zh") else "en"


_language = _language_of_locale()


def language() -> str:
    return _language


def set_language(name: str) -> None:
    """Chooses one of LANGUAGES in place of the locale's."""
    global _language
    _language = name


def read_entries(text: str) -> Iterator[Entry]:
    """The entries of a PO file, without its header."""
    for comments, *strings in _ENTRY.findall(text):
        entry = Entry(comments, *(ast.literal_eval(f'("" {each})') for each in strings))
        if entry.english:
            yield entry


@functools.cache
def _catalogue() -> dict[str, str]:
    text = "\n".join(path.read_text("utf-8") for path in CATALOGUE_FOLDER.glob("zh*.po"))
    return {entry.english: entry.chinese for entry in read_entries(text) if not entry.context}


def _(message: str) -> str:
    """The message in the user's language. Fill its {named} fields afterwards, with format."""
    return _catalogue().get(message, message) if _language == "zh" else message


def N_(message: str) -> str:
    """Marks a message that is kept in a table, and passed to _ when it is shown."""
    return message
