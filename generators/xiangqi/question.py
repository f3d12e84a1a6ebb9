"""A question chosen by the search, and the case that the oracle makes of it."""

from typing import NamedTuple

from generators.case import Case, Expected
from generators.graph import STAY, WIN
from generators.xiangqi.board import SIDE_NAMES, Move, Position, turned_move
from generators.xiangqi.fen import write_fen, write_move
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.variant import STANDARD


class Question(NamedTuple):
    """What a case asks, without any expected value.

    `rules` are those to cite; a refusal, or a move that cites none, cites the verdict's. `asks`
    has the keys of `expect` besides the move's effect and reason.
    """

    oracle: Oracle
    position: Position
    move: Move | None = None
    rules: tuple[str, ...] = ()
    asks: tuple[str, ...] = ()
    about: str = ""

    def turned(self) -> "Question":
        """The same question for the other side."""
        move = self.move and turned_move(self.move)
        return self._replace(position=self.position.turned(), move=move)


def check_rule(oracle: Oracle, position: Position) -> str:
    """The rule that a move from this position breaks if it leaves the general attacked."""
    return "check.unanswered" if oracle.is_in_check(*position) else "check.exposed"


def answer(topic: str, question: Question, is_across: bool) -> Case:
    """The case, with every expected value from the oracle.

    Its column is of the table across pieces, or else of the moving piece's table.
    """
    oracle, position, move, rules, asks, about = question
    expect: dict[str, Expected] = {}
    column, reached = "", position
    if move:
        verdict = oracle.verdict(position, move)
        column = (verdict if is_across else verdict.piece or verdict).column
        rules = verdict.rules if verdict.effect == STAY else rules or verdict.rules
        expect["effect"] = verdict.effect
        # Where several rules are broken, a program may fairly name any of them.
        if verdict.effect == WIN or (verdict.effect == STAY and len(verdict.rules) == 1):
            expect["reason"] = verdict.rules[0]
        if verdict.effect != STAY:
            reached = position.after(move)
    for key in asks:
        expect |= _state(oracle, reached, key)
    return Case(
        topic=topic,
        rules=rules,
        position=write_fen(position),
        move=write_move(move) if move else "",
        expect=expect,
        pieces=len(position.board),
        column=column,
        profile="" if oracle.variant == STANDARD else oracle.variant.profile,
        options=oracle.variant.options,
        about=about,
    )


def _state(oracle: Oracle, position: Position, key: str) -> dict[str, Expected]:
    match key:
        case "position":
            return {key: write_fen(position)}
        case "moves":
            return {key: " ".join(sorted(map(write_move, oracle.moves(position))))}
        case "check":
            return {key: "yes" if oracle.is_in_check(*position) else "no"}
        case "result":
            ending = oracle.ending(position)
            if ending is None:
                return {key: "ongoing"}
            return {"reason": ending.rule, key: SIDE_NAMES[ending.winner]}
    raise KeyError(key)
