"""Small mechanical changes to the rule code."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from generators.language import N_, _

from .rule_map import Region, blank_out

TOKEN = re.compile(r"\w+|->|\+\+|--|&&|\|\||[-+<>=!]=|\S")
STATEMENT = re.compile(r"^ +(?!return\b|for\b|if\b|while\b)(\*?[\w.>-]+(\[.*\])?(\(| \+?= ).*);$")

SWAPS = {
    N_("comparison"): {
        "<": ["<=", ">="],
        "<=": ["<", ">"],
        ">": [">=", "<="],
        ">=": [">", "<"],
        "==": ["!="],
        "!=": ["==", "<", ">"],
    },
    N_("and/or"): {"&&": ["||"], "||": ["&&"]},
    N_("negation"): {"!": [""], "true": ["false"], "false": ["true"]},
    N_("arithmetic"): {"+": ["-"], "-": ["+"], "+=": ["="], "*": ["+"], "abs": [""]},
    N_("point"): {"from": ["to"], "to": ["from"]},
    N_("colour"): {
        "XQ_RED": ["XQ_BLACK"],
        "XQ_BLACK": ["XQ_RED"],
        "XQ_RED_WINS": ["XQ_BLACK_WINS"],
        "XQ_BLACK_WINS": ["XQ_RED_WINS"],
        "xq_opponent": [""],
        "cc_goal_of": [""],
    },
    N_("option"): {
        "CC_CORNERS_OPEN": ["CC_CORNERS_PASS", "CC_CORNERS_CLOSED"],
        "CC_CORNERS_PASS": ["CC_CORNERS_OPEN", "CC_CORNERS_CLOSED"],
        "CC_CORNERS_CLOSED": ["CC_CORNERS_OPEN", "CC_CORNERS_PASS"],
    },
}
CONSTANT = re.compile(r"\d+|XQ_(FILES|RANKS)|CC_(HOLES|CORNERS|DIRECTIONS|MARBLES|NOBODY)")

Edit = tuple[
    str, int, int, str
]  # its kind in English, the offsets that it replaces, and the new text


@dataclass(frozen=True)
class Mutant:
    region: Region
    kind: str
    line: int
    before: str  # the lines that change
    after: str
    source: str  # the whole mutated file

    @property
    def diff(self) -> str:
        return f"{self.region.place(self.line)} ({_(self.kind)})\n- {self.before}\n+ {self.after}"


def closing_bracket(code: str, opening: int) -> int:
    depth = 0
    for offset in range(opening, len(code)):
        depth += {"(": 1, ")": -1}.get(code[offset], 0)
        if depth == 0:
            return offset
    raise ValueError("a bracket is never closed")


def token_edits(code: str, token: re.Match[str]) -> Iterator[Edit]:
    start, end = token.span()
    is_pointer = token[0] == "*" and code[end] != " "
    for kind, swaps in SWAPS.items():
        for replacement in [] if is_pointer else swaps.get(token[0], []):
            yield kind, start, end, replacement
    if CONSTANT.fullmatch(token[0]):
        for sign in "+-":
            yield N_("constant"), start, end, f"({token[0]} {sign} 1)"
    if token[0] == "if":
        close = closing_bracket(code, end + 1) + 1
        yield N_("negation"), end + 1, close, f"(!{code[end + 1 : close]})"
        yield N_("dropped check"), end + 1, close, f"(0 && {code[end + 1 : close]})"
    if token[0] in ("&&", "||"):
        # Each operand in turn becomes the constant that leaves the other to decide.
        neutral = "1" if token[0] == "&&" else "0"
        left, right = operand_around(code, start, -1), operand_around(code, end, 1)
        yield N_("dropped check"), end, right, f" {neutral}"
        yield N_("dropped check"), left, start, f" {neutral} "


def operand_around(code: str, offset: int, direction: int) -> int:
    """The far end of the operand of && or || that starts or ends at `offset`."""
    before = direction < 0
    tokens = list(TOKEN.finditer(code, *((0, offset) if before else (offset, len(code)))))
    depth = 0
    for token in reversed(tokens) if before else tokens:
        depth += {"(": direction, ")": -direction}.get(token[0], 0)
        ends = token[0] in ("&&", "||", ";", "=", "?", ":", ",", "return")
        if depth < 0 or (depth == 0 and ends):
            return token.end() if before else token.start()
    raise ValueError("an operand has no end")


def edits_in(code: str, start: int, end: int) -> Iterator[Edit]:
    for token in TOKEN.finditer(code, start, end):
        yield from token_edits(code, token)
    for line in re.finditer(r".+", code[start:end]):
        if statement := STATEMENT.match(line[0]):
            offset = start + line.start()
            yield (
                N_("dropped statement"),
                offset + statement.start(1),
                offset + statement.end(1),
                "",
            )


def mutants_in(region: Region, source: str) -> Iterator[Mutant]:
    code = blank_out(source)
    starts = [0, *(found.end() for found in re.finditer("\n", source))]
    first, last = starts[region.lines.start - 1], starts[region.lines.stop - 1]
    body = code.find("\n{\n", first, last)
    for kind, start, end, text in edits_in(code, max(first, body), last):
        left, right = source.rfind("\n", 0, start) + 1, source.index("\n", end)
        before = " ".join(source[left:right].split())
        after = " ".join((source[left:start] + text + source[end:right]).split())
        line = source.count("\n", 0, start) + 1
        yield Mutant(region, kind, line, before, after, source[:start] + text + source[end:])


def mutants_of(regions: Iterable[Region]) -> list[Mutant]:
    """Two edits that give the same code are one mutant."""
    distinct: dict[str, Mutant] = {}
    for region in regions:
        for mutant in mutants_in(region, region.file.read_text(encoding="utf-8")):
            distinct.setdefault("".join(mutant.source.split()), mutant)
    return list(distinct.values())
