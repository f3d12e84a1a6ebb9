"""What the facts of each graph are evaluated on."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Protocol

from generators.checkers.position import Move, Position, State, write_move
from generators.checkers.star import Corner, Hole
from generators.checkers.variant import Variant
from generators.graph import INHERITED, STAY
from generators.table import Ruling


class Rules(Protocol):
    """The part of the oracle through which a fact consults other graphs."""

    variant: Variant

    @property
    def reach(self) -> Callable[[Position, Hole], dict[Hole, Move]]: ...
    @property
    def with_options(self) -> Callable[[str], "Rules"]: ...
    def ruling(self, scope: str, move: "MarbleMove") -> Ruling: ...
    def marble_ruling(self, position: Position, move: Move) -> Ruling: ...
    def win_ruling(self, state: State, move: Move) -> Ruling: ...
    def marble_moves(self, position: Position) -> Iterator[Move]: ...
    def after(self, state: State, move: Move) -> State: ...


@dataclass(slots=True)
class FactInput:
    """The input to one graph. It records the rulings of the other graphs that its facts consult."""

    oracle: Rules
    consulted: list[Ruling] = field(default_factory=list, kw_only=True)

    def consult(self, ruling: Ruling) -> bool:
        """Records another graph's ruling, and says whether it allows the move."""
        self.consulted.append(ruling)
        return ruling.effect != STAY

    def with_inherited(self, ruling: Ruling) -> Ruling:
        """`inherited` becomes the rules of every graph that refused, or else of the last asked."""
        if INHERITED not in ruling.rules:
            return ruling
        sources = [each for each in self.consulted if each.effect == STAY] or self.consulted[-1:]
        inherited = [rule for source in sources for rule in source.rules] or [INHERITED]
        rules = (r for rule in ruling.rules for r in (inherited if rule == INHERITED else [rule]))
        return ruling._replace(rules=tuple(dict.fromkeys(rules)))


@dataclass(slots=True)
class MarbleMove(FactInput):
    """A path over holes that exist. `position` is without the moving marble."""

    position: Position
    path: Move

    def with_path(self, *path: Hole) -> "MarbleMove":
        return MarbleMove(self.oracle, self.position, path)

    def __str__(self) -> str:
        return f"{self.oracle.variant} | {self.position} | {write_move(self.path)}"


@dataclass(slots=True)
class TurnMove(FactInput):
    """Anything that can be written as a move, such as a pass or a hole that does not exist."""

    state: State
    move: Move

    def __str__(self) -> str:
        return f"{self.oracle.variant} | {self.state.position} | {write_move(self.move)}"


@dataclass(slots=True)
class GoalState(FactInput):
    """A player's goal. `others_left` counts the other players who have not finished."""

    position: Position
    player: Corner
    others_left: int

    def __str__(self) -> str:
        return f"{self.oracle.variant} | {self.position} | {self.player}"
