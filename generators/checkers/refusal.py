"""Cases in which a refused move is tried, and what follows shows that it changed nothing."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from generators.attempts import RULE, START, Ply, describe_attempts, read_plies, write_plies
from generators.case import Case
from generators.checkers.oracle import Oracle
from generators.checkers.position import (
    Move,
    Position,
    opening,
    read_move,
    read_position,
    write_move,
)
from generators.checkers.question import Question, answer
from generators.checkers.validity import broken_rule
from generators.checkers.variant import Variant, read_variant
from generators.graph import STAY
from generators.language import _

TOPIC = "refusal"


class RefusalQuestion(NamedTuple):
    """A game with attempts, and the move to try after it. Without one, the state is asked."""

    variant: Variant
    start: Position
    plies: tuple[Ply[Move], ...]
    move: Move | None

    def line(self) -> str:
        start = START if self.start == opening("14", self.variant) else self.start
        move = "" if self.move is None else write_move(self.move)
        return f"{self.variant} | {start} | {write_plies(self.plies, write_move)} | {move}".rstrip()


def read_question(line: str) -> RefusalQuestion:
    """Raises ValueError for anything that `RefusalQuestion.line` could not have written."""
    match [field.strip() for field in line.split("|")]:
        case [options, start, history, text]:
            plies = read_plies(history, read_move)
            if any(ply.is_attempt for ply in plies):
                variant = read_variant(options)
                position = opening("14", variant) if start == START else read_position(start)
                move = read_move(text) if text else None
                return RefusalQuestion(variant, position, plies, move)
    cause = _("'{line}' is not OPTIONS | POSITION | HISTORY | MOVE with an attempt in HISTORY")
    raise ValueError(cause.format(line=line))


def cases(oracle: Oracle, line: str) -> Iterator[Case]:
    """The case for a line of games.txt, unless the graphs forbid a move or allow an attempt."""
    variant, start, plies, move = read_question(line)
    oracle = oracle.for_variant(variant)
    if broken_rule(oracle, start):
        return
    state, broken = oracle.start(start), list[str]()
    for ply in plies:
        verdict = oracle.verdict(state, ply.move)
        if (verdict.effect == STAY) != ply.is_attempt:
            return
        if ply.is_attempt:
            broken += verdict.rules
        else:
            state = oracle.after(state, ply.move)
    history = tuple(ply.move for ply in plies if not ply.is_attempt)
    asks = ("position", "result") if move is None else ("position",)
    case = answer(TOPIC, Question(oracle, start, move, (RULE,), asks, history))
    yield replace(
        case,
        rules=(RULE,),
        about=describe_attempts(broken),
        position="" if start == opening("14", variant) else case.position,
        history=write_plies(plies, write_move),
        expect={key: value for key, value in case.expect.items() if key != "reason"},
    )
