"""Sketches of wins, near-wins and ranks. The goal of corner 1 is corner 4."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from generators.checkers import fifteen
from generators.checkers.position import EMPTY, PASS
from generators.checkers.sketch import (
    OTHER,
    OWN,
    Sketch,
    crossed,
    ends,
    for_seat,
    for_sides,
    route,
    spread_over_sides,
)
from generators.checkers.star import CORNERS, GOAL, HEXAGON, HOME, Corner, Hole
from generators.checkers.variant import FILLED, RANKS, STANDARD, Variant

_RESULT = ("result",)
_LAST_STEP = 103, 112  # into the goal of corner 1
_IDLE_STEP = 39, 27  # a step within the hexagon that affects nothing


def wins() -> Iterator[Sketch]:
    yield from for_sides(_wins_and_near_wins())
    yield from spread_over_sides(_hole_by_hole())
    yield from for_sides(_filled_by_another())
    yield from for_sides(_every_column(), "14")
    yield from for_sides(_ranks())
    yield from fifteen.wins()


def _arrived(*seats: Corner) -> dict[Hole, str]:
    return {hole: seat for seat in seats for hole in GOAL[seat]}


def _arriving(seat: Corner = "1") -> dict[Hole, str]:
    """The player's marbles just before the last step into the goal."""
    origin, destination = for_seat(seat, _LAST_STEP)
    return _arrived(seat) | {origin: seat, destination: EMPTY}


def _idle(*seats: Corner) -> dict[Hole, str]:
    return {for_seat(seat, _IDLE_STEP)[0]: seat for seat in seats}


def _wins_and_near_wins() -> Iterator[Sketch]:
    tip = GOAL["1"][0]
    yield Sketch(_LAST_STEP, _arriving(), "end.win", asks=("result", "position"))
    yield Sketch(_LAST_STEP, _arriving(), "end.win", asks=_RESULT, seats=CORNERS)
    yield Sketch(_LAST_STEP, _arriving(), "end.win", FILLED, _RESULT)
    yield Sketch((103, 104), _arriving(), "end.win", asks=_RESULT)
    yield Sketch(None, _arriving(), "history.undo", asks=("undo",), history=(_LAST_STEP,))
    for corner in CORNERS:
        about = "Only the opposite corner is the goal."
        marbles = dict.fromkeys(HOME[corner], OWN)
        yield Sketch(None, marbles, "end.win", asks=_RESULT, about=about * (corner != "4"))
    for variant in STANDARD, FILLED:
        yield Sketch(_LAST_STEP, _arriving() | {tip: OTHER}, "end.filled", variant, _RESULT)
        blocked = dict.fromkeys(GOAL["1"], OTHER)
        yield Sketch(_LAST_STEP, blocked | {112: EMPTY}, "end.filled", variant, _RESULT)
        yield Sketch(_IDLE_STEP, blocked, "end.filled", variant, _RESULT)
    yield Sketch(_LAST_STEP, _arriving() | {tip: EMPTY}, "end.filled", FILLED, _RESULT)


def _hole_by_hole() -> Iterator[list[Sketch]]:
    """Each hole of the goal is the last to be filled, stays empty, or holds another's marble."""
    for hole in GOAL["1"] * 2:
        path = route(HEXAGON, hole)
        others = _arrived("1") | {hole: EMPTY}
        last = crossed(path[:2]) | others
        alone = dict.fromkeys(GOAL["1"], OTHER) | {hole: OWN}
        yield [
            *[Sketch(ends(path), last, "end.win", asks=_RESULT)] * (len(path) == 2),
            Sketch(None, others, "end.win", asks=_RESULT),
            Sketch(None, others, "end.filled", FILLED, _RESULT),
            Sketch(None, others | {hole: OTHER}, "end.win", asks=_RESULT),
            Sketch(None, others | {hole: OTHER}, "end.filled", FILLED, _RESULT),
            Sketch(None, alone, "end.filled", FILLED, _RESULT),
        ]
    for origin in HEXAGON[::6]:
        if path := next(filter(None, (route([origin], hole) for hole in GOAL["1"][6:])), ()):
            last = dict.fromkeys(crossed(path), OTHER) | _arrived("1") | {path[-1]: EMPTY}
            yield [Sketch(move, last, "end.win", asks=_RESULT) for move in (ends(path), path)]


def at_the_end() -> Iterator[Sketch]:
    """The move that ends the game and those that come too late, for the table of the turn."""
    yield Sketch(_LAST_STEP, _arriving(), "end.win")
    lost = _arrived("4") | _idle("1")
    yield from (Sketch(move, lost, seats="14") for move in (_IDLE_STEP, PASS))
    yield Sketch(None, lost, "end.over", asks=("moves", "result"), seats="14")
    yield Sketch(None, lost, "move.list", asks=("moves",), seats="14")
    yield Sketch(_IDLE_STEP, _arriving("4") | _idle("1"), "end.over", seats="14")
    marbles = _arriving() | _idle("3")
    for variant in STANDARD, RANKS:
        yield Sketch(
            for_seat("3", _IDLE_STEP), marbles, "end.over", variant, (), (_LAST_STEP,), "135"
        )


def on_the_last_turn(variant: Variant) -> Iterator[Sketch]:
    """A win by the last turn that is allowed stands, and a near miss is a draw."""
    for move in _LAST_STEP, (103, 104):
        yield Sketch(move, _arriving(), "end.turn-limit", variant, _RESULT)


def _filled_by_another() -> Iterator[Sketch]:
    """The mover steps into the last hole of another player's goal."""
    marbles = _arriving("4") | {for_seat("4", _LAST_STEP)[0]: OWN}
    for variant in STANDARD, FILLED:
        yield Sketch(for_seat("4", _LAST_STEP), marbles, "end.filled", variant, _RESULT, seats="14")

    # Under finish=all that player is passed over at once, and otherwise the turn is theirs.
    move = for_seat("3", _LAST_STEP)
    marbles = _arriving("3") | {move[0]: OWN}
    for variant in FILLED, FILLED.with_options("finish=all"):
        yield Sketch(move, marbles, "turn.finished", variant, ("position",), seats="135")


def _every_column() -> Iterator[Sketch]:
    """Both ways to finish, as the first of two, the first of more, and the last but one."""
    for in_tip, win in product((OWN, OTHER), ("win=own", "win=filled")):
        for seats, finished in ("14", ""), ("135", ""), ("135", "3"):
            marbles = _arriving() | {GOAL["1"][0]: in_tip} | _arrived(*finished)
            yield Sketch(_LAST_STEP, marbles, "", RANKS.with_options(win), _RESULT, seats=seats)


def _ranks() -> Iterator[Sketch]:
    three = Sketch(None, {}, "turn.finished", RANKS, ("position",), seats="135")
    six = replace(three, seats=CORNERS)
    yield replace(three, move=_IDLE_STEP, marbles=_arrived("3"))
    yield replace(three, move=_IDLE_STEP, marbles=_arrived("5"))
    yield replace(six, move=_IDLE_STEP, marbles=_arrived(*"2346"))
    yield replace(
        three, move=_IDLE_STEP, marbles=_arrived("3"), rule="history.undo", asks=("undo",)
    )

    # The first to finish is passed over in the next round.
    round_ = _LAST_STEP, for_seat("3", _IDLE_STEP), for_seat("5", _IDLE_STEP)
    first = replace(three, marbles=_arriving() | _idle("3", "5"), history=round_)
    yield first
    yield replace(first, move=round_[1][::-1], asks=())
    yield replace(first, move=_LAST_STEP[::-1], asks=())
    yield replace(first, rule="history.undo", asks=("undo",))
    yield replace(first, rule="end.ranks", asks=_RESULT)

    # The order of finishing decides, and where the position does not show it, that of the seats.
    race = _LAST_STEP, for_seat("3", _IDLE_STEP), for_seat("5", _LAST_STEP)
    ranked = replace(three, rule="end.ranks", asks=_RESULT)
    second = replace(ranked, marbles=_arriving() | _idle("3") | _arriving("5"), history=race)
    yield second
    yield replace(second, move=race[1][::-1], asks=())
    yield replace(second, rule="history.undo", asks=("undo",))
    yield replace(ranked, move=_LAST_STEP, marbles=_arriving() | _arrived("5"))
    yield replace(ranked, marbles=_arrived("3", "5"))
    yield replace(ranked, marbles=_arrived("3", "5"), variant=STANDARD, rule="end.win")
    yield replace(ranked, marbles=_arrived("3"), variant=STANDARD)
    yield replace(ranked, marbles=_arrived(*"2356"), seats=CORNERS)
    yield replace(ranked, move=_LAST_STEP, marbles=_arriving() | _arrived(*"2356"), seats=CORNERS)
    yield replace(ranked, move=_LAST_STEP, marbles=_arriving(), seats="14")

    # A player stays finished when another's marble leaves their goal.
    leaving = _LAST_STEP, (114, 106), for_seat("5", _IDLE_STEP)
    marbles = _arriving() | {114: "3"} | _idle("5")
    yield replace(three, marbles=marbles, variant=RANKS.with_options("win=filled"), history=leaving)
