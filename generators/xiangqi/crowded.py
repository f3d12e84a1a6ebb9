"""Whole move lists on crowded boards, where one question tests many rules."""

import re
from collections.abc import Iterator

from generators.case import Case
from generators.xiangqi.fen import read_fen, write_fen
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.question import Question, answer
from generators.xiangqi.validity import is_valid

TOPIC = "crowded"

_FEN = re.compile(r"([1-9KABNRCPkabnrcp]{1,9}/){9}[1-9KABNRCPkabnrcp]{1,9} [wb]")


def cases(oracle: Oracle, fen: str) -> Iterator[Case]:
    """The case for a position, unless the graphs say that it cannot occur."""
    if not _FEN.fullmatch(fen) or write_fen(position := read_fen(fen)) != fen:
        raise ValueError(f"'{fen}' is not a FEN cut after the side")
    if is_valid(oracle, position):
        question = Question(oracle, position, None, ("move.list",), ("moves", "check"))
        yield answer(TOPIC, question, is_across=True)
