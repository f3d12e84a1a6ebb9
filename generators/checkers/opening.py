"""Cases for programs that cannot be given a position: games from the two-player opening.

A line of the file is `options | question | history`. The question is `list`, `undo`, `setup` with
or without a move, or a scope and a move.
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


def read_question(oracle: Oracle, line: str) -> tuple[Question, str]:
    """The question, and the scope whose table gives its column. Raises ValueError."""
    if line.count("|") != 2:
        raise ValueError(_("expected OPTIONS | QUESTION | HISTORY"))
    options, asked, played = line.split("|")
    history = tuple(map(read_move, played.split()))
    variant = read_variant(options)
    question = Question(oracle.for_variant(variant), opening("14", variant), history=history)
    match asked.split():
        case ["list"]:
            return question._replace(rules=("move.list",), asks=("moves", "result")), ""
        case ["undo"] if history:
            return question._replace(rules=("history.undo",), asks=("position", "undo")), ""
        case ["setup"]:
            # Asking `result` too keeps the id apart from that of Xiangqi's case.
            return question._replace(rules=("position.opening",), asks=("position", "result")), ""
        case ["setup", text]:
            return question._replace(rules=("position.opening",), move=read_move(text)), ""
        case [scope, text] if scope in SCOPES:
            return question._replace(move=read_move(text)), scope
    cause = _("'{text}' is not list, undo, setup, or a scope and a move")
    raise ValueError(cause.format(text=asked.strip()))


def cases(oracle: Oracle, line: str) -> Iterator[Case]:
    """The case for a line of games.txt, unless the graphs forbid its game."""
    question, scope = read_question(oracle, line)
    states = question.oracle.replay(question.position, question.history)
    if states is None:
        return
    move, is_limited = question.move, not question.oracle.variant.has("turn-limit=none")
    if scope and move is not None and question.oracle.verdict(states[-1], move).effect != STAY:
        question = question._replace(
            asks=("result",) if scope == "win" or is_limited else ("position",)
        )
    yield replace(answer(TOPIC, question, scope), position="")
