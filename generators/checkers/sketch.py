"""A move with only the marbles that matter to it, and its copies for the other corners."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, pairwise

from generators.checkers.position import Move
from generators.checkers.star import (
    CORNERS,
    DIRECTIONS,
    Corner,
    Hole,
    middle,
    rotated,
    rotated_corner,
    shifted,
)
from generators.checkers.variant import STANDARD, Variant

OWN, OTHER = "o", "x"  # the mover's marble, and any other player's

Marbles = Mapping[Hole, str]  # OWN, OTHER, a corner, or EMPTY for a hole that must stay so


@dataclass(frozen=True)
class Sketch:
    """Unless `marbles` or a history says otherwise, the mover has a marble on the origin.

    A legal move cites `rule`, which is the rule that its illegal twin breaks. Without `seats`, the
    smallest usual seating that includes the mover is used.
    """

    move: Move | None
    marbles: Marbles = field(default_factory=dict)
    rule: str = ""
    variant: Variant = STANDARD
    asks: tuple[str, ...] = ()
    history: tuple[Move, ...] = ()
    seats: str = ""
    mover: Corner = "1"
    about: str = ""

    def for_side(self, side: Corner) -> "Sketch":
        """Rotated about the centre until `side` is to move. The lowest corner keeps seat one."""
        sixths = CORNERS.index(side) - CORNERS.index(self.mover)
        seats = "".join(rotated_corner(seat, sixths) for seat in self.seats)
        first = seats.index(min(seats, default=""))
        return replace(
            self,
            move=None if self.move is None else rotated_move(self.move, sixths),
            marbles={
                rotated(hole, sixths): rotated_corner(owner, sixths) if owner in CORNERS else owner
                for hole, owner in self.marbles.items()
            },
            history=tuple(rotated_move(move, sixths) for move in self.history),
            seats=seats[first:] + seats[:first],
            mover=side,
        )


def rotated_move(move: Move, sixths: int) -> Move:
    return tuple(rotated(hole, sixths) for hole in move)


def for_seat(seat: Corner, move: Move) -> Move:
    """A move of corner 1, rotated for another seat."""
    return rotated_move(move, CORNERS.index(seat))


def for_sides(sketches: Iterable[Sketch], sides: str = CORNERS) -> Iterator[Sketch]:
    return (sketch.for_side(side) for sketch in sketches for side in sides)


def spread_over_sides(
    groups: Iterable[Iterable[Sketch]], sides: str = "142143145146"
) -> Iterator[Sketch]:
    """Gives each group to the next of `sides`. Most programs seat only 1 and 4: they get most."""
    for group, side in zip(groups, cycle(sides)):
        yield from for_sides(group, side)


def ends(path: Move) -> Move:
    return path[0], path[-1]


def crossed(path: Move) -> dict[Hole, str]:
    """The marbles that the hops of a path need: every third is the mover's own."""
    holes = [hole for link in pairwise(path) if (hole := middle(*link)) is not None]
    return dict(zip(holes, cycle([OTHER, OWN, OTHER])))


def without(marbles: Marbles, hole: Hole) -> dict[Hole, str]:
    return {other: owner for other, owner in marbles.items() if other != hole}


def walk(origin: Hole, directions: Sequence[int], lengths: Sequence[int] = (2,)) -> Move:
    """The path that goes in each of DIRECTIONS by index; () if it leaves the board."""
    path = [origin]
    for direction, length in zip(directions, cycle(lengths)):
        hole = shifted(path[-1], DIRECTIONS[direction % 6], length)
        if hole is None:
            return ()
        path.append(hole)
    return tuple(path)


def route(origins: Iterable[Hole], destination: Hole) -> Move:
    """A shortest chain of adjacent hops from one of the origins; () if there is none."""
    paths: list[Move] = [(origin,) for origin in origins]
    seen = {path[0] for path in paths}
    for path in paths:
        if path[-1] == destination:
            return path
        for link in filter(None, (walk(path[-1], [direction]) for direction in range(6))):
            if link[1] not in seen:
                seen.add(link[1])
                paths.append((*path, link[1]))
    return ()
