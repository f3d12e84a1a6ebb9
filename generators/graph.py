"""A cause-effect graph."""

from dataclasses import dataclass

from generators.errors import Place
from generators.expression import Expression

STAY, MOVE, CAPTURE, WIN = "stay", "move", "capture", "win"
EFFECTS = {"E1": STAY, "E2": MOVE, "E3": CAPTURE, "E4": WIN}
# Those of a graph of the words of `hello`, which rules on a question and not on a move.
ACCEPT, REFUSE, ASK, RESTATE, SKIP = "accept", "refuse", "ask", "restate", "skip"
WORD_EFFECTS = {"E5": ACCEPT, "E6": REFUSE, "E7": ASK, "E8": RESTATE, "E9": SKIP}
ALL_EFFECTS = EFFECTS | WORD_EFFECTS
EFFECT_TEXTS = {
    "E1": "不移动棋子 The piece stays",
    "E2": "移动棋子 The piece moves",
    "E3": "移动并吃子 It moves and captures",
    "E4": "战胜对方 It moves and wins",
    "E5": "程序应当接受 The program must accept it",
    "E6": "程序应当拒绝 The program must refuse it",
    "E7": "照原样提问 It is asked as it stands",
    "E8": "改写后提问 It is restated for the program",
    "E9": "不提问 It is not asked",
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

    `name` is one of E1 to E9, and `label` is what the file calls it.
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
    """Each node comes after the nodes that it names, and effects are in the order E1-E9."""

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

    @property
    def is_about_words(self) -> bool:
        return self.effects[0].name in WORD_EFFECTS
