"""Which code decides which rule, read from the source.

A function decides the rules that its comment lists after "Decides:". In any other function, a
paragraph decides the rules in its own "Decides:" comment, or else those whose constants it names.
A file with any such code is rule code throughout, and what is left of its functions is shared.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from generators.language import _

from .toolchain import REFERENCE, ROOT, ToolError

COMMENT_OR_LITERAL = re.compile(r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""", re.S)
DECIDES = re.compile(r"Decides:((?:[\s*]+[a-z]+\.[a-z-]+)+)")
CONSTANT = re.compile(r"\b[A-Z]+_RULE_([A-Z]+)_([A-Z_]+)\b")


@dataclass(frozen=True)
class Region:
    """Consecutive lines of one function."""

    file: Path
    function: str
    lines: range  # counted from 1
    rules: tuple[str, ...]  # none for shared code
    is_choice: bool = False  # it only chooses among its rules, so none reaches all of it alone

    def place(self, line: int) -> str:
        return f"{self.file.relative_to(ROOT)}:{line}"


def blank_out(source: str) -> str:
    """The source with spaces in place of comments and literals, so that offsets are kept."""
    return COMMENT_OR_LITERAL.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), source)


def declared_rules(text: str) -> tuple[str, ...]:
    return tuple(rule for words in DECIDES.findall(text) for rule in words.split() if rule != "*")


def named_rules(code: str) -> tuple[str, ...]:
    ids = (f"{family}.{name}".lower().replace("_", "-") for family, name in CONSTANT.findall(code))
    return tuple(dict.fromkeys(ids))


def paragraphs(lines: list[str], start: int, stop: int) -> Iterator[range]:
    """The runs of indexes from `start` to `stop` that have no empty line."""
    first = start
    for index in range(start, stop + 1):
        if index == stop or not lines[index].strip():
            if first < index:
                yield range(first, index)
            first = index + 1


def regions_of(file: Path, source: str) -> Iterator[Region]:
    """Relies on clang-format's layout: a function's braces stand alone in the first column."""
    text, code = source.split("\n"), blank_out(source).split("\n")
    for opening in (index for index, line in enumerate(code) if line == "{"):
        head = list(paragraphs(text, 0, opening))[-1].start
        name = re.findall(r"(\w+)\(", "".join(code[head:opening]))[0]
        end = code.index("}", opening) + 1
        if whole := declared_rules("\n".join(text[head:opening])):
            yield Region(file, name, range(head + 1, end + 1), whole)
            continue
        yield Region(file, name, range(head + 1, opening + 2), ())
        for part in paragraphs(text, opening + 1, end):
            declared = declared_rules("\n".join(text[part.start : part.stop]))
            named = named_rules("\n".join(code[part.start : part.stop]))
            lines = range(part.start + 1, part.stop + 1)
            yield Region(file, name, lines, declared or named, not declared and len(named) > 1)


def rule_code(game: str, known_rules: Collection[str]) -> list[Region]:
    """Every region of the game's rule code."""
    regions: list[Region] = []
    for file in sorted((REFERENCE / game).glob("*.[ch]")):
        found = list(regions_of(file, file.read_text(encoding="utf-8")))
        if any(region.rules for region in found):
            regions += found
    for region in regions:
        for rule in region.rules:
            if rule not in known_rules:
                message = _("{rule} is not in the rule book").format(rule=rule)
                raise ToolError(f"{region.place(region.lines.start)}: {message}")
    return regions
