"""The six graphs that together state the rules, bound to their facts."""

from collections.abc import Mapping
from dataclasses import dataclass

from generators.checkers.facts import BOARD_FACTS, TURN_FACTS, WAY_FACTS, WIN_FACTS, finder
from generators.checkers.inquiry import Attempt, Standing, Trial
from generators.errors import GraphError
from generators.graph import INHERITED
from generators.judge import Judge
from generators.language import _
from generators.table import Table

# The graph of each scope stands in the folder of that name.
SCOPES = ("step", "hop", "chain", "corner", "turn", "win")


@dataclass(frozen=True)
class Judges:
    ways: dict[str, Judge[Attempt]]
    turn: Judge[Trial]
    win: Judge[Standing]


def bind(tables: Mapping[str, Table]) -> Judges:
    """`tables` has one table per scope. Raises GraphError for a graph that the oracle can't use."""
    for scope in "hop", "corner", "win":
        for effect in tables[scope].graph.effects:
            if INHERITED in effect.rules:
                cause = _("the {scope} graph has no rule to inherit").format(scope=scope)
                raise GraphError(effect.place, cause)
    facts = {"step": WAY_FACTS, "hop": BOARD_FACTS, "chain": WAY_FACTS, "corner": BOARD_FACTS}
    return Judges(
        {scope: Judge(tables[scope], finder(facts[scope])) for scope in facts},
        Judge(tables["turn"], finder(TURN_FACTS)),
        Judge(tables["win"], finder(WIN_FACTS)),
    )
