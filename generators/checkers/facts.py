"""The facts that the causes of each graph may name.

A fixed fact depends only on the options and on the offset between the ends of the move.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import pairwise
from typing import TypeVar

from generators.checkers import areas
from generators.checkers.fact_inputs import FactInput, GoalState, MarbleMove, Rules, TurnMove
from generators.checkers.position import EMPTY, PASS
from generators.checkers.star import HOLES, between, distance, middle, neighbours
from generators.checkers.variant import SETTINGS
from generators.judge import Fact
from generators.language import _

Subject = TypeVar("Subject", bound=FactInput)


def fact_finder(facts: Mapping[str, Fact[Subject]]) -> Callable[[str], Fact[Subject]]:
    """Looks a name up among the facts and the options, and raises ValueError if it is neither."""

    def find(name: str) -> Fact[Subject]:
        if name in facts:
            return facts[name]
        if name.startswith("option ") and (setting := name.removeprefix("option ")) in SETTINGS:
            return Fact(lambda subject: subject.oracle.variant.has(setting), fixed=True)
        known = ", ".join(["option NAME=VALUE", *facts])
        raise ValueError(_("unknown fact '{name}'; try {known}").format(name=name, known=known))

    return find


def _has_distance(steps: int, move: MarbleMove) -> bool:
    return distance(move.path[0], move.path[-1]) == steps


def _middle(move: MarbleMove) -> int | None:
    return middle(move.path[0], move.path[-1])


def _is_middle_occupied(move: MarbleMove) -> bool:
    hole = _middle(move)
    return hole is not None and move.position.board[hole] != EMPTY


def _is_rest_empty(move: MarbleMove) -> bool:
    inner, crossed = between(move.path[0], move.path[-1]), _middle(move)
    return all(move.position.board[hole] == EMPTY for hole in inner if hole != crossed)


def _ends_in_foreign_corner(move: MarbleMove) -> bool:
    return move.path[-1] in areas.foreign(
        move.oracle.variant, move.position.seats, move.position.mover
    )


def _is_in_goal(index: int, move: MarbleMove) -> bool:
    return move.path[index] in areas.goal_of(move.oracle.variant, move.position.mover)


# For the graphs of the step, the hop, the chain and the corners.
BOARD_FACTS: dict[str, Fact[MarbleMove]] = {
    **{f"distance {n}": Fact(partial(_has_distance, n), fixed=True) for n in range(1, 5)},
    "even-line": Fact(lambda m: _middle(m) is not None, fixed=True),
    "middle-occupied": Fact(_is_middle_occupied),
    "rest-empty": Fact(_is_rest_empty),
    "destination-empty": Fact(lambda m: m.position.board[m.path[-1]] == EMPTY),
    "destination-foreign": Fact(_ends_in_foreign_corner),
    "destination-in-goal": Fact(partial(_is_in_goal, -1)),
    "origin-in-goal": Fact(partial(_is_in_goal, 0)),
}

CORNER_FACTS: dict[str, Fact[MarbleMove]] = {
    **BOARD_FACTS,
    "destination-side-corner": Fact(
        lambda m: m.path[-1] in areas.side_corners(m.oracle.variant, m.position.mover)
    ),
    "destination-corner-in-use": Fact(
        lambda m: m.path[-1] in areas.in_use(m.oracle.variant, m.position.seats)
    ),
    "destination-fifth-row": Fact(
        lambda m: (
            m.oracle.variant.has("marbles=15")
            and any(m.path[-1] in row for row in areas.FIFTH_ROW.values())
        )
    ),
}


def _step_and_chain(move: MarbleMove) -> bool:
    """Tries both ends, so a step into a closed or occupied hole still counts as this shape."""
    reach = partial(move.oracle.with_options("leave-goal=yes").reach, move.position)
    ends = move.path[0], move.path[-1]
    return any(
        hole in reach(end) for end, other in (ends, ends[::-1]) for hole in neighbours(other)
    )


def _hops_allowed(move: MarbleMove) -> bool:
    """Consults the hop graph on every link, so that all the broken rules are recorded."""
    rulings = [move.oracle.ruling("hop", move.with_path(*link)) for link in pairwise(move.path)]
    return sum(map(move.consult, rulings)) == len(rulings)


def _one_hop_refused(move: MarbleMove) -> bool:
    hop = move.with_path(move.path[0], move.path[-1])
    return _middle(hop) is not None and not move.consult(move.oracle.ruling("hop", hop))


def _chain_leads(move: MarbleMove, oracle: Rules) -> bool:
    return move.path[-1] in oracle.reach(move.position, move.path[0])


def _chain_leads_if_free(move: MarbleMove) -> bool:
    return _chain_leads(
        move, move.oracle.with_options("corners=open").with_options("leave-goal=yes")
    )


def _link_leaves_goal(move: MarbleMove) -> bool:
    variant, mover = move.oracle.variant, move.position.mover
    return any(areas.leaves_goal(variant, mover, *link) for link in pairwise(move.path))


# For the graphs of the step and the chain, which may consult those of the hop and the corners.
PATH_FACTS: dict[str, Fact[MarbleMove]] = {
    **BOARD_FACTS,
    "may-end": Fact(lambda m: m.consult(m.oracle.ruling("corner", m.with_path(*m.path)))),
    "step-and-chain": Fact(_step_and_chain),
    "whole-path": Fact(lambda m: len(m.path) > 2),
    "has-step": Fact(lambda m: any(distance(*link) == 1 for link in pairwise(m.path))),
    "even-lines": Fact(lambda m: all(middle(*link) is not None for link in pairwise(m.path))),
    "hops-allowed": Fact(_hops_allowed),
    "one-hop-refused": Fact(_one_hop_refused),
    "chain-leads": Fact(lambda m: _chain_leads(m, m.oracle)),
    "chain-leads-if-open": Fact(lambda m: _chain_leads(m, m.oracle.with_options("corners=open"))),
}

CHAIN_FACTS: dict[str, Fact[MarbleMove]] = {
    **PATH_FACTS,
    "chain-leads-if-free": Fact(_chain_leads_if_free),
    "link-leaves-goal": Fact(_link_leaves_goal),
}


def _names_holes(turn: TurnMove) -> bool:
    return turn.move != PASS and all(hole in HOLES for hole in turn.move)


def _is_origin_own(turn: TurnMove) -> bool:
    board, _, mover = turn.state.position
    return _names_holes(turn) and board[turn.move[0]] == mover


def _marble_may_move(turn: TurnMove) -> bool:
    position = turn.state.position
    return _names_holes(turn) and turn.consult(turn.oracle.marble_ruling(position, turn.move))


def _wins(turn: TurnMove) -> bool:
    if not _names_holes(turn):
        return False
    ending = turn.oracle.after(turn.state, turn.move).ending
    if ending is None or ending.result != turn.state.position.mover:
        return False
    return turn.consult(turn.oracle.win_ruling(turn.state, turn.move))


TURN_FACTS: dict[str, Fact[TurnMove]] = {
    "game-over": Fact(lambda t: t.state.ending is not None),
    "pass": Fact(lambda t: t.move == PASS),
    "can-move": Fact(lambda t: any(t.oracle.marble_moves(t.state.position))),
    "holes-on-board": Fact(_names_holes),
    "origin-own": Fact(_is_origin_own),
    "ends-at-start": Fact(lambda t: t.move != PASS and t.move[0] == t.move[-1]),
    "marble-may-move": Fact(_marble_may_move),
    "wins": Fact(_wins),
    "last-turn": Fact(lambda t: t.oracle.variant.is_out_of_turns(t.state.turns_played + 1)),
}


def _in_goal(goal: GoalState) -> Iterator[str]:
    return map(goal.position.board.__getitem__, areas.goal_of(goal.oracle.variant, goal.player))


WIN_FACTS: dict[str, Fact[GoalState]] = {
    "goal-full": Fact(lambda g: EMPTY not in _in_goal(g)),
    "goal-all-own": Fact(lambda g: set(_in_goal(g)) == {g.player}),
    "goal-has-own": Fact(lambda g: g.player in _in_goal(g)),
    "two-players": Fact(lambda g: len(g.position.seats) == 2),
    "one-other-left": Fact(lambda g: g.others_left <= 1),
}
