"""The six graphs that together state the rules, bound to their facts."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from generators.checkers.fact_inputs import GoalState, MarbleMove, TurnMove
from generators.checkers.facts import (
    BOARD_FACTS,
    CHAIN_FACTS,
    CORNER_FACTS,
    PATH_FACTS,
    TURN_FACTS,
    WIN_FACTS,
    fact_finder,
)
from generators.errors import GraphError
from generators.graph import INHERITED
from generators.judge import Fact, Judge
from generators.language import _
from generators.table import Table

# The graph of each scope stands in the folder of that name.
FACTS: dict[str, Mapping[str, Fact[Any]]] = {
    "step": PATH_FACTS,
    "hop": BOARD_FACTS,
    "chain": CHAIN_FACTS,
    "corner": CORNER_FACTS,
    "turn": TURN_FACTS,
    "win": WIN_FACTS,
}
SCOPES = tuple(FACTS)


@dataclass(frozen=True)
class Judges:
    marble: dict[str, Judge[MarbleMove]]
    turn: Judge[TurnMove]
    win: Judge[GoalState]


def bind(tables: Mapping[str, Table]) -> Judges:
    """`tables` has one table per scope. Raises GraphError for a graph that the oracle can't use."""
    for scope in "hop", "corner", "win":
        for effect in tables[scope].graph.effects:
            if INHERITED in effect.rules:
                cause = _("the {scope} graph has no rule to inherit").format(scope=scope)
                raise GraphError(effect.place, cause)
    judges = {scope: Judge(tables[scope], fact_finder(FACTS[scope])) for scope in SCOPES}
    turn, win = judges.pop("turn"), judges.pop("win")
    return Judges(judges, turn, win)
