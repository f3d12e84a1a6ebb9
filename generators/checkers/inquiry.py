"""What the facts are asked about."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from generators.checkers.position import Board, Move, Position
from generators.checkers.star import Corner
from generators.graph import INHERITED, STAY
from generators.table import Ruling

if TYPE_CHECKING:
    from generators.checkers.oracle import Oracle


class Ending(NamedTuple):
    winner: Corner
    rule: str


class State(NamedTuple):
    """A position, with who has finished, in their order, and how the game ended if it has."""

    position: Position
    finished: tuple[Corner, ...]
    ending: Ending | None


@dataclass(slots=True)
class Inquiry:
    """A question to one graph, some of whose facts may be the rulings of others."""

    oracle: "Oracle"
    consulted: list[Ruling] = field(default_factory=list, kw_only=True, repr=False)

    def heed(self, ruling: Ruling) -> bool:
        """Keeps another graph's ruling to inherit from, and says whether it allows the move."""
        self.consulted.append(ruling)
        return ruling.effect != STAY

    def resolved(self, ruling: Ruling) -> Ruling:
        """`inherited` becomes the rules of every graph that refused, or else of the last asked."""
        if INHERITED not in ruling.rules:
            return ruling
        givers = [each for each in self.consulted if each.effect == STAY] or self.consulted[-1:]
        inherited = [rule for giver in givers for rule in giver.rules] or [INHERITED]
        rules = (r for rule in ruling.rules for r in (inherited if rule == INHERITED else [rule]))
        return ruling._replace(rules=tuple(dict.fromkeys(rules)))


@dataclass(slots=True)
class Attempt(Inquiry):
    """A marble's way over holes of the star. The marble itself has been lifted off the board."""

    board: Board
    mover: Corner
    path: Move

    def along(self, *path: int) -> "Attempt":
        return Attempt(self.oracle, self.board, self.mover, path)


@dataclass(slots=True)
class Trial(Inquiry):
    """Anything that can be written as a move."""

    state: State
    move: Move


@dataclass(slots=True)
class Standing(Inquiry):
    """A player's goal. `rivals` counts the others who have not finished."""

    position: Position
    player: Corner
    rivals: int
