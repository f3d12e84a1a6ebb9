"""Whole move lists on crowded boards, where one question tests many rules."""

from collections.abc import Iterator

from generators.case import Case
from generators.xiangqi.fen import read_fen
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.question import Question, answer
from generators.xiangqi.validity import is_valid

TOPIC = "crowded"


def cases(oracle: Oracle, fen: str) -> Iterator[Case]:
    """The case for a position, unless the graphs say that it cannot occur."""
    if is_valid(oracle, position := read_fen(fen)):
        question = Question(oracle, position, None, ("move.list",), ("moves", "check"))
        yield answer(TOPIC, question, is_across=True)
