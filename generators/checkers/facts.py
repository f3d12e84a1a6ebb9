"""The facts that the causes of each graph may name.

A fixed fact depends only on the options and on the offset between the ends of the move.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import pairwise
from typing import TypeVar

from generators.checkers.inquiry import Attempt, Inquiry, Standing, Trial
from generators.checkers.position import EMPTY, PASS
from generators.checkers.star import FOREIGN, GOAL, HOLES, between, distance, middle, neighbours
from generators.checkers.variant import SETTINGS
from generators.judge import Fact
from generators.language import _

Subject = TypeVar("Subject", bound=Inquiry)


def finder(facts: Mapping[str, Fact[Subject]]) -> Callable[[str], Fact[Subject]]:
    """Looks a name up among the facts and the options, and raises ValueError if it is neither."""

    def find(name: str) -> Fact[Subject]:
        if name in facts:
            return facts[name]
        if name.startswith("option ") and (setting := name.removeprefix("option ")) in SETTINGS:
            return Fact(lambda subject: subject.oracle.variant.has(setting), fixed=True)
        known = ", ".join(["option NAME=VALUE", *facts])
        raise ValueError(_("unknown fact '{name}'; try {known}").format(name=name, known=known))

    return find


def _is_apart(steps: int, attempt: Attempt) -> bool:
    return distance(attempt.path[0], attempt.path[-1]) == steps


def _middle(attempt: Attempt) -> int | None:
    return middle(attempt.path[0], attempt.path[-1])


def _is_middle_occupied(attempt: Attempt) -> bool:
    hole = _middle(attempt)
    return hole is not None and attempt.board[hole] != EMPTY


def _is_rest_empty(attempt: Attempt) -> bool:
    inner, crossed = between(attempt.path[0], attempt.path[-1]), _middle(attempt)
    return all(attempt.board[hole] == EMPTY for hole in inner if hole != crossed)


# For the graphs of the step, the hop, the chain and the corners.
BOARD_FACTS: dict[str, Fact[Attempt]] = {
    **{f"distance {n}": Fact(partial(_is_apart, n), fixed=True) for n in range(1, 5)},
    "even-line": Fact(lambda a: _middle(a) is not None, fixed=True),
    "middle-occupied": Fact(_is_middle_occupied),
    "rest-empty": Fact(_is_rest_empty),
    "destination-empty": Fact(lambda a: a.board[a.path[-1]] == EMPTY),
    "destination-foreign": Fact(lambda a: a.path[-1] in FOREIGN[a.mover]),
    "destination-in-goal": Fact(lambda a: a.path[-1] in GOAL[a.mover]),
    "origin-in-goal": Fact(lambda a: a.path[0] in GOAL[a.mover]),
}


def _step_and_chain(attempt: Attempt) -> bool:
    """Shape is judged before area and obstacle, so what bars the destination does not count."""
    reach = partial(attempt.oracle.reach, attempt.board, attempt.mover)
    ends = attempt.path[0], attempt.path[-1]
    return any(
        hole in reach(end) for end, other in (ends, ends[::-1]) for hole in neighbours(other)
    )


def _hops_allowed(attempt: Attempt) -> bool:
    """Every link is heard, so that each broken rule is known."""
    rulings = [attempt.oracle.rule("hop", attempt.along(*link)) for link in pairwise(attempt.path)]
    return sum(map(attempt.heed, rulings)) == len(rulings)


def _one_hop_refused(attempt: Attempt) -> bool:
    hop = attempt.along(attempt.path[0], attempt.path[-1])
    return _middle(hop) is not None and not attempt.heed(attempt.oracle.rule("hop", hop))


def _chain_leads(attempt: Attempt, *settings: str) -> bool:
    oracle = attempt.oracle.given(*settings)
    return attempt.path[-1] in oracle.reach(attempt.board, attempt.mover, attempt.path[0])


# For the graphs of the step and the chain, which may consult those of the hop and the corners.
WAY_FACTS: dict[str, Fact[Attempt]] = {
    **BOARD_FACTS,
    "may-end": Fact(lambda a: a.heed(a.oracle.rule("corner", a.along(*a.path)))),
    "step-and-chain": Fact(_step_and_chain),
    "whole-path": Fact(lambda a: len(a.path) > 2),
    "has-step": Fact(lambda a: any(distance(*link) == 1 for link in pairwise(a.path))),
    "even-lines": Fact(lambda a: all(middle(*link) is not None for link in pairwise(a.path))),
    "hops-allowed": Fact(_hops_allowed),
    "one-hop-refused": Fact(_one_hop_refused),
    "chain-leads": Fact(_chain_leads),
    "chain-leads-if-open": Fact(lambda a: _chain_leads(a, "corners=open")),
}


def _names_holes(trial: Trial) -> bool:
    return trial.move != PASS and all(hole in HOLES for hole in trial.move)


def _is_origin_own(trial: Trial) -> bool:
    board, _, mover = trial.state.position
    return _names_holes(trial) and board[trial.move[0]] == mover


def _marble_may_move(trial: Trial) -> bool:
    position = trial.state.position
    return _names_holes(trial) and trial.heed(trial.oracle.way_ruling(position, trial.move))


def _wins(trial: Trial) -> bool:
    if not _names_holes(trial):
        return False
    ending = trial.oracle.after(trial.state, trial.move).ending
    if ending is None or ending.winner != trial.state.position.mover:
        return False
    return trial.heed(trial.oracle.win_ruling(trial.state, trial.move))


TURN_FACTS: dict[str, Fact[Trial]] = {
    "game-over": Fact(lambda t: t.state.ending is not None),
    "pass": Fact(lambda t: t.move == PASS),
    "can-move": Fact(lambda t: any(t.oracle.marble_moves(t.state.position))),
    "holes-on-board": Fact(_names_holes),
    "origin-own": Fact(_is_origin_own),
    "ends-at-start": Fact(lambda t: t.move != PASS and t.move[0] == t.move[-1]),
    "marble-may-move": Fact(_marble_may_move),
    "wins": Fact(_wins),
}


def _in_goal(standing: Standing) -> Iterator[str]:
    return map(standing.position.board.__getitem__, GOAL[standing.player])


WIN_FACTS: dict[str, Fact[Standing]] = {
    "goal-full": Fact(lambda s: EMPTY not in _in_goal(s)),
    "goal-all-own": Fact(lambda s: set(_in_goal(s)) == {s.player}),
    "goal-has-own": Fact(lambda s: s.player in _in_goal(s)),
    "two-players": Fact(lambda s: len(s.position.seats) == 2),
    "one-other-left": Fact(lambda s: s.rivals <= 1),
}
