"""Cases for programs that cannot be given a position: each starts from the opening."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from generators.case import Case
from generators.graph import STAY, WIN
from generators.language import _
from generators.xiangqi.board import Move, Position, find_general, shields
from generators.xiangqi.fen import read_move, write_fen, write_move, write_moves
from generators.xiangqi.histories import History, may_follow, replay
from generators.xiangqi.oracle import Oracle, Oracles
from generators.xiangqi.question import Question, answer, check_rule
from generators.xiangqi.variant import STANDARD, VARIANTS, Variant

TOPIC = "opening"


class Ask(Enum):
    """What is asked at the end of a game."""

    LIST = "list"
    UNDO = "undo"
    PIECE = "piece"  # A move, as an example of a column of its piece's table.
    ACROSS = "across"  # A move, as an example of a column of the table across pieces.
    SETUP = "setup"  # The opening position, or a move that shows where a piece began.


class OpeningQuestion(NamedTuple):
    """A game and a question, without the answer. LIST and UNDO have no move, and SETUP may not."""

    variant: Variant
    history: History
    ask: Ask
    move: Move | None = None

    def line(self) -> str:
        asked = f"{self.ask.value} {write_move(self.move)}" if self.move else self.ask.value
        return f"{_name(self.variant)} | {asked} | {write_moves(self.history)}".rstrip()


def read_question(line: str) -> OpeningQuestion:
    """Raises ValueError for anything that `OpeningQuestion.line` could not have written."""
    variants = {_name(variant): variant for variant in VARIANTS}
    match [field.split() for field in line.split("|")]:
        case [[name], ["list" | "undo" | "setup" as ask], history] if name in variants:
            move = None
        case [[name], ["piece" | "across" | "setup" as ask, text], history] if name in variants:
            move = read_move(text)
        case _:
            raise ValueError(_("'{line}' is not PROFILE | QUESTION | HISTORY").format(line=line))
    return OpeningQuestion(variants[name], tuple(map(read_move, history)), Ask(ask), move)


def cases(oracles: Oracles, line: str) -> Iterator[Case]:
    """The case for a line of games.txt, unless the graphs forbid its game."""
    asked = read_question(line)
    oracle = oracles[asked.variant]
    positions = replay(oracle, asked.history)
    if positions is None or not (question := _question(oracle, asked, positions)):
        return
    case = answer(TOPIC, question, is_across=asked.ask is Ask.ACROSS)
    if asked.ask is Ask.UNDO:
        depths = sorted({1, 2, len(asked.history)}.intersection(range(1, len(positions))))
        undo = {str(plies): write_fen(positions[-1 - plies]) for plies in depths}
        case = replace(case, expect={**case.expect, "undo": undo})
    if asked.ask is Ask.SETUP:
        expect = {key: value for key, value in case.expect.items() if key != "reason"}
        case = replace(case, rules=question.rules, column="", expect=expect)
    yield replace(case, position="", history=write_moves(asked.history))


def _question(oracle: Oracle, asked: OpeningQuestion, positions: list[Position]) -> Question | None:
    position = positions[-1]
    if asked.ask is Ask.UNDO:
        return Question(oracle, position, None, ("history.undo", "history.play"), ("position",))
    if asked.ask is Ask.SETUP:
        asks = () if asked.move else ("position",)
        return Question(oracle, position, asked.move, ("position.opening",), asks)
    if find_general(position.board, position.side) is None:
        return None
    if asked.move is None:
        ending = oracle.ending(position)
        rules = (ending.rule, "move.list") if ending else ("move.list",)
        return Question(oracle, position, None, rules, ("moves", "check", "result"))
    effect = oracle.verdict(position, asked.move).effect
    if effect == STAY:
        return Question(oracle, position, asked.move)
    if not may_follow(oracle, positions, asked.move):
        return None
    if effect == WIN:
        state = ("moves", "check", "result") if oracle.variant == STANDARD else ("result",)
        return Question(oracle, position, asked.move, (), ("position", *state))
    if asked.ask is Ask.PIECE:
        return Question(oracle, position, asked.move, (), ("position",))
    return Question(oracle, position, asked.move, _rules_obeyed(oracle, position, asked.move))


def _rules_obeyed(oracle: Oracle, position: Position, move: Move) -> tuple[str, ...]:
    """The rules across pieces by which a wrong program would refuse this legal move."""
    check = check_rule(oracle, position)
    between = shields(position.after(move).board)
    return (check, "general.facing") if between is not None and len(between) <= 1 else (check,)


def _name(variant: Variant) -> str:
    return ",".join([variant.profile, *map("=".join, variant.options)])
