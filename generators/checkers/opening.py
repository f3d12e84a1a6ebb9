"""Cases for programs that cannot be given a position: games from the two-player opening.

A line of the file is `options | question | history`. The question is `list`, `undo`, or a scope
and a move.
"""

from collections.abc import Iterator
from dataclasses import replace

from generators.case import Case
from generators.checkers.judges import SCOPES
from generators.checkers.oracle import Oracle
from generators.checkers.position import opening, read_move
from generators.checkers.question import Question, answer
from generators.checkers.variant import read_variant
from generators.graph import STAY
from generators.language import _

TOPIC = "opening"


def cases(oracle: Oracle, line: str) -> Iterator[Case]:
    if line.count("|") != 2:
        raise ValueError(_("expected OPTIONS | QUESTION | HISTORY"))
    options, asked, played = line.split("|")
    oracle, history = (
        oracle.for_variant(read_variant(options)),
        tuple(map(read_move, played.split())),
    )
    question, scope = Question(oracle, opening(), history=history), ""
    states = oracle.replay(opening(), history)
    match asked.split():
        case ["list"]:
            question = question._replace(rules=("move.list",), asks=("moves", "result"))
        case ["undo"] if history:
            question = question._replace(rules=("history.undo",), asks=("position", "undo"))
        case [scope, text] if scope in SCOPES:
            move = read_move(text)
            is_legal = states and oracle.verdict(states[-1], move).effect != STAY
            asks = ("result",) if scope == "win" else ("position",)
            question = question._replace(move=move, asks=asks if is_legal else ())
        case _:
            cause = _("'{text}' is not list, undo, or a scope and a move")
            raise ValueError(cause.format(text=asked.strip()))
    if states:
        yield replace(answer(TOPIC, question, scope), position="")
