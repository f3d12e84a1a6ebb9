"""The facts and the questions of the graph of a position's validity."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from generators.case import Case, Expected
from generators.graph import ACCEPT
from generators.table import Ruling
from generators.word_graph import WordScope
from generators.xiangqi.board import FILES, KINDS, RANKS, Position, generals_face
from generators.xiangqi.fen import read_fen, write_fen
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.validity import can_stand, has_doubled_pawns, has_too_many
from generators.xiangqi.variant import (
    FACING_CAPTURE,
    FACING_FORBIDDEN,
    KING_CAPTURE,
    STANDARD,
    VARIANT_FACTS,
    Variant,
)

# A position, and a pattern in its FEN with what is written in its place.
_FLAWS = (
    ("3k5/9/9/9/9/9/9/9/4A4/4K4 w", "/9/", "/"),
    ("3k5/9/9/9/9/9/9/4B4/9/4K4 w", "/9/", "/8/"),
    ("3k5/9/9/9/9/9/9/2N6/9/4K4 w", "[Nn]", "z"),
    ("3k5/9/9/9/9/9/9/1C7/9/4K4 w", " .", " x"),
)
_FACING, _CHECK = "4k4/9/9/9/9/9/9/9/9/R3K4 w", "3k5/9/9/9/9/9/9/9/9/3RK4 w"
_POSITIONS = (
    ("3k5/9/9/9/9/9/2P6/9/9/R3K3R w", STANDARD),
    ("3k5/9/9/9/9/9/2P6/9/9/R7R w", STANDARD),
    ("3k5/9/9/9/9/9/2P6/9/R8/R3K3R w", STANDARD),
    ("3k5/9/9/9/9/9/1P7/9/9/R3K3R w", STANDARD),
    ("3k5/9/9/9/9/2P6/2P6/9/9/R3K3R w", STANDARD),
    *((_FACING, each) for each in (STANDARD, KING_CAPTURE, FACING_FORBIDDEN, FACING_CAPTURE)),
    *((_CHECK, each) for each in (STANDARD, KING_CAPTURE)),
)


class PositionText(NamedTuple):
    """`text` is what a program is sent. It is the FEN `meant`, unless that has been spoilt."""

    text: str
    meant: str
    variant: Variant

    def rows(self) -> list[str]:
        """With a dot for each empty point."""
        return re.sub("[1-9]", lambda gap: "." * int(gap[0]), self.text.split()[0]).split("/")

    def position(self) -> Position:
        return read_fen(" ".join(self.text.split()[:2]))


def position_scope(oracle: Oracle) -> WordScope[PositionText]:
    def of_position(holds: Callable[[Position], bool]) -> Callable[[str, PositionText], bool]:
        return lambda _hello, asked: holds(asked.position())

    facts: dict[str, Callable[[str, PositionText], bool]] = {
        "ten-ranks": lambda _hello, asked: len(asked.rows()) == RANKS,
        "nine-points": lambda _hello, asked: all(len(row) == FILES for row in asked.rows()),
        "known-letters": lambda _hello, asked: {*"".join(asked.rows())} <= {".", *KINDS},
        "known-side": lambda _hello, asked: asked.text.split()[1:2] in (["w"], ["b"]),
        "both-generals": of_position(lambda p: {"K", "k"} <= {*p.board.values()}),
        "too-many": of_position(lambda p: has_too_many(p.board)),
        "points-reachable": of_position(lambda p: all(map(can_stand, p.board.values(), p.board))),
        "pawns-doubled": of_position(lambda p: has_doubled_pawns(p.board)),
        "generals-face": of_position(lambda p: generals_face(p.board)),
        "waiting-in-check": of_position(lambda p: oracle.is_in_check(p.board, -p.side)),
        **{name: partial(_is_under, variants) for name, variants in VARIANT_FACTS.items()},
    }
    return WordScope(facts, ("valid=both", "valid=syntax", ""), _questions, _case)


def _is_under(variants: tuple[Variant, ...], _hello: str, asked: PositionText) -> bool:
    return asked.variant in variants


def _questions() -> Iterator[PositionText]:
    for red, pattern, flaw in _FLAWS:
        for fen in _for_both_sides(red):
            yield PositionText(re.sub(pattern, flaw, fen, count=1) + " - - 0 1", fen, STANDARD)
    for red, variant in _POSITIONS:
        yield from (PositionText(fen, fen, variant) for fen in _for_both_sides(red))


def _for_both_sides(fen: str) -> tuple[str, str]:
    return fen, write_fen(read_fen(fen).turned())


def _case(topic: str, asked: PositionText, ruling: Ruling) -> Case:
    expect: dict[str, Expected]
    if ruling.effect == ACCEPT:
        expect = {"valid": "yes"}
    elif asked.text == asked.meant:
        expect = {"valid": "no", "reason": ruling.rules[0]}
    else:
        expect = {"malformed": asked.text}
    profile, options = ("", ()) if asked.variant == STANDARD else asked.variant
    return Case(topic, ruling.rules[:1], asked.meant, "", expect, 0, "", profile, options)
