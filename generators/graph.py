"""A cause-effect graph."""

from dataclasses import dataclass

from generators.errors import Place
from generators.expression import Expression

STAY, MOVE, CAPTURE, WIN = "stay", "move", "capture", "win"
EFFECTS = {"E1": STAY, "E2": MOVE, "E3": CAPTURE, "E4": WIN}
EFFECT_TEXTS = {
    "E1": "不移动棋子 The piece stays",
    "E2": "移动棋子 The piece moves",
    "E3": "移动并吃子 It moves and captures",
    "E4": "战胜对方 It moves and wins",
}

# Stands in a graph's rules for those that another graph gave for the same move.
INHERITED = "inherited"


@dataclass(frozen=True)
class Cause:
    """If it `is_listed_last`, the columns in which it is true stand after all others."""

    name: str
    fact: str
    text: str
    undefined_when: Expression
    place: Place
    is_listed_last: bool = False


@dataclass(frozen=True)
class Node:
    name: str
    when: Expression
    place: Place


@dataclass(frozen=True)
class Constraint:
    """E, I, O or R over causes, or M over effects. In R and M the first acts on the rest."""

    kind: str
    names: tuple[str, ...]
    place: Place


@dataclass(frozen=True)
class Effect:
    """Of the rules whose condition holds, the first is the reason for the effect.

    `name` is one of E1 to E4, and `label` is what the file calls it.
    """

    name: str
    when: Expression
    rules: dict[str, Expression]
    place: Place
    label: str


@dataclass(frozen=True)
class Split:
    """Asks for two more tables: what leads to the node, and what follows from it."""

    node: str
    before: str
    after: str
    place: Place


@dataclass(frozen=True)
class Graph:
    """Each node comes after the nodes that it names, and effects are in the order E1-E4."""

    game: str
    scope: str
    title: str
    causes: tuple[Cause, ...]
    nodes: tuple[Node, ...]
    constraints: tuple[Constraint, ...]
    effects: tuple[Effect, ...]
    split: Split | None
    place: Place
    table_name: str = ""

    @property
    def topic(self) -> str:
        return self.table_name or self.place.path.parent.name
