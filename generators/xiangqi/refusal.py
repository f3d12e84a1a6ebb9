"""Cases in which a refused move is tried, and what follows shows that it changed nothing."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from generators.attempts import RULE, START, Ply, describe_attempts, read_plies, write_plies
from generators.case import Case
from generators.graph import STAY
from generators.language import _
from generators.xiangqi.board import Move, Position
from generators.xiangqi.fen import read_fen, read_move, write_fen, write_move
from generators.xiangqi.histories import OPENING, may_follow
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.question import Question, answer
from generators.xiangqi.validity import is_valid

TOPIC = "refusal"


class RefusalQuestion(NamedTuple):
    """A game with attempts, and the move to try after it. Without one, the state is asked."""

    start: Position
    plies: tuple[Ply[Move], ...]
    move: Move | None

    def line(self) -> str:
        start = START if self.start == OPENING else write_fen(self.start)
        move = write_move(self.move) if self.move else ""
        return f"{start} | {write_plies(self.plies, write_move)} | {move}".rstrip()


def read_question(line: str) -> RefusalQuestion:
    """Raises ValueError for anything that `RefusalQuestion.line` could not have written."""
    match [field.strip() for field in line.split("|")]:
        case [start, history, move]:
            plies = read_plies(history, read_move)
            if any(ply.is_attempt for ply in plies):
                position = OPENING if start == START else read_fen(start)
                return RefusalQuestion(position, plies, read_move(move) if move else None)
    cause = _("'{line}' is not POSITION | HISTORY | MOVE with an attempt in HISTORY")
    raise ValueError(cause.format(line=line))


def cases(oracle: Oracle, line: str) -> Iterator[Case]:
    """The case for a line of games.txt, unless the graphs forbid a move or allow an attempt."""
    start, plies, move = read_question(line)
    if not is_valid(oracle, start):
        return
    positions, broken = [start], list[str]()
    for ply in plies:
        if not ply.is_attempt:
            if not may_follow(oracle, positions, ply.move):
                return
            positions.append(positions[-1].after(ply.move))
        elif (verdict := oracle.verdict(positions[-1], ply.move)).effect == STAY:
            broken += verdict.rules
        else:
            return
    asks = ("position",) if move else ("position", "check", "result")
    case = answer(TOPIC, Question(oracle, positions[-1], move, (RULE,), asks), is_across=True)
    yield replace(
        case,
        rules=(RULE,),
        column="",
        about=describe_attempts(broken),
        position="" if start == OPENING else write_fen(start),
        history=write_plies(plies, write_move),
        expect={key: value for key, value in case.expect.items() if key != "reason"},
    )
