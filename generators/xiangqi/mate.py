"""Mates, stalemates and near misses on full boards, by games from the opening."""

from collections.abc import Iterator
from dataclasses import replace

from generators.case import Case
from generators.xiangqi.fen import read_moves, write_moves
from generators.xiangqi.histories import History, may_follow, replay
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.question import Question, answer

TOPIC = "mate"


def cases(oracle: Oracle, line: str) -> Iterator[Case]:
    """A game's last move with the state that it leaves, and the reply if there is only one.

    No move list is asked, since that costs a program that lacks one hundreds of requests.
    """
    history = read_moves(line)
    positions = replay(oracle, history)
    if positions is None:
        return
    before, after = positions[-2:]
    rules = ("end.checkmate" if oracle.is_in_check(*after) else "end.stalemate",)
    yield _case(Question(oracle, before, history[-1], rules, ("check", "result")), history[:-1])
    replies = list(oracle.moves(after))
    if len(replies) == 1 and may_follow(oracle, positions, replies[0]):
        yield _case(Question(oracle, after, replies[0], rules), history)


def _case(question: Question, history: History) -> Case:
    case = answer(TOPIC, question, is_across=True)
    return replace(case, position="", history=write_moves(history))
