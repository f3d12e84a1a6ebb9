"""Sketches about the turn: its order, the pass, the board's bounds, play and undo."""

from collections.abc import Iterator
from dataclasses import replace

from generators.checkers.position import EMPTY, PASS, Move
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
    walk,
)
from generators.checkers.star import CENTRE, GOAL, HEXAGON, HOME, Corner, neighbours
from generators.checkers.variant import CLOSED, LONG, PASS_CORNERS, STANDARD, STAY_IN_GOAL, Variant
from generators.checkers.wins import at_the_end, on_the_last_turn

SEATINGS = (
    *("14", "41", "25", "52", "36", "63", "13"),
    *("135", "153", "246", "264", "531"),
    *("1245", "2356", "1346", "1425"),
    *("123456", "142536", "165432"),
)


def turns() -> Iterator[Sketch]:
    for seats in SEATINGS:
        yield from _in_order(seats)
    yield from for_sides(_own_marbles_only())
    yield from for_sides(_passes())
    yield from spread_over_sides([sketch] for sketch in _one_way_out())
    yield from for_sides(_bounds())
    yield from _far_numbers()
    yield from for_sides(_play_and_undo())
    yield from for_sides(at_the_end())
    yield from for_sides(_at_the_limit())
    yield from _limit_over_seatings()


def _first_step(seat: Corner) -> Move:
    return for_seat(seat, (7, 16))


def _in_order(seats: str) -> Iterator[Sketch]:
    """Each player moves in turn and not out of it, and after a round the first moves again."""
    marbles = {_first_step(seat)[0]: seat for seat in seats}
    for index, mover in enumerate(seats):
        own = Sketch(_first_step(mover), marbles, "turn.order", seats=seats, mover=mover)
        yield replace(own, asks=("position",))
        yield from (
            replace(own, move=_first_step(seats[(index + i) % len(seats)])) for i in (1, -1)
        )
    history = tuple(map(_first_step, seats))
    played = Sketch(None, marbles, history=history, seats=seats, mover=seats[0])
    yield replace(played, rule="history.play", asks=("position",))
    yield replace(played, rule="history.undo", asks=("undo",))
    yield replace(played, rule="move.list", asks=("moves",), history=history[:-1])
    yield replace(played, rule="turn.order", move=history[0][::-1])
    yield replace(played, move=history[-1][::-1])


def _own_marbles_only() -> Iterator[Sketch]:
    step, hop = walk(CENTRE, [1], [1]), walk(CENTRE, [1, 2])
    for move in step, ends(hop), hop:
        marbles = {} if move == step else crossed(hop)
        for owner in OWN, OTHER, EMPTY:
            yield Sketch(move, marbles | {CENTRE: owner}, "turn.order")
    yield Sketch((CENTRE, CENTRE))
    yield Sketch(step, rule="move.return")
    yield Sketch(walk(CENTRE, [1]))


def _walled_in() -> dict[int, str]:
    """The whole army at home, behind two rows of other marbles."""
    wall = {hole for home in HOME["1"] for hole in neighbours(home) if hole in HEXAGON}
    wall |= {hop[1] for home in HOME["1"][6:] for way in (1, 2) if (hop := walk(home, [way]))}
    return dict.fromkeys(HOME["1"], OWN) | dict.fromkeys(sorted(wall), OTHER)


def _passes() -> Iterator[Sketch]:
    walled = _walled_in()
    yield Sketch(PASS, {CENTRE: OWN})
    yield Sketch(PASS, walled, "turn.pass", asks=("position",))
    yield Sketch(None, walled, "move.list", asks=("moves", "result"))
    yield Sketch(None, walled, "history.undo", asks=("undo",), history=(PASS,))
    yield Sketch(PASS, walled, "history.play", asks=("position",), seats="142536")
    yield Sketch(PASS, walled | {28: EMPTY}, about="Only hops are left.")

    # One marble is shut in at the start's tip, and only an option keeps the others from moving.
    cornered = {0: OWN} | dict.fromkeys((1, 2, 3, 5), OTHER)
    arrived = cornered | dict.fromkeys(GOAL["1"], OWN) | {GOAL["1"][0]: OTHER}
    for variant in STANDARD, STAY_IN_GOAL:
        yield Sketch(PASS, arrived, "turn.pass", variant)
        yield Sketch(None, arrived, "move.list", variant, ("moves",))

    # The only move is a step or a hop into the next corner.
    by_notch = walled | {0: OTHER, 14: OWN, 37: OTHER, 39: OTHER}
    for way_out in {13: EMPTY}, {13: OTHER, 12: EMPTY}:
        for variant in STANDARD, PASS_CORNERS, CLOSED:
            yield Sketch(PASS, by_notch | way_out, "turn.pass", variant)


def _one_way_out() -> Iterator[Sketch]:
    """Each marble of the wall is needed, and a lone marble in any tip can move."""
    walled = _walled_in()
    for hole in (hole for hole, owner in walled.items() if owner == OTHER):
        yield Sketch(PASS, walled | {hole: EMPTY})
        yield Sketch(None, walled | {hole: EMPTY}, "move.list", asks=("moves",))
    for hole in 0, 120, 10, 22, 98, 110:
        yield Sketch(PASS, walled | {0: OTHER, hole: OWN}, "turn.pass")
    yield Sketch(PASS, walled, "turn.pass", LONG)


def _bounds() -> Iterator[Sketch]:
    path = walk(CENTRE, [0, 1])
    marbles = crossed(path)
    yield Sketch(path, marbles, "board.bounds")
    for place in range(3):
        yield Sketch((*path[:place], 121, *path[place + 1 :]), marbles | {CENTRE: OWN})


def _far_numbers() -> Iterator[Sketch]:
    """Past the last hole, and where a number would wrap round in one byte or modulo 121."""
    for mover in "14":
        for move in (119, 120), (120, 118), (1, 0), (0, 2):
            yield Sketch(move, rule="board.bounds", mover=mover)
        for beyond in 121, 122, 127, 128, 121 + 119, 255, 256 + 119, 999:
            for move in (120, beyond), (beyond, 120), (beyond, beyond):
                yield Sketch(move, {119: EMPTY}, mover=mover)
        yield Sketch((119, 121), {120: OTHER}, mover=mover)


def _play_and_undo() -> Iterator[Sketch]:
    chain = route([HOME["1"][0]], GOAL["1"][0])
    for path in walk(CENTRE, [2], [1]), walk(CENTRE, [2]), walk(CENTRE, [2, 0, 5]), chain:
        marbles = dict.fromkeys(path, EMPTY) | crossed(path) | {path[0]: OWN}
        for move in dict.fromkeys([ends(path), path]):
            yield Sketch(move, marbles, "history.play", asks=("position",))
            yield Sketch(None, marbles, "history.undo", asks=("undo",), history=(move,))


def _limited(turns: int) -> Variant:
    return STANDARD.with_options(f"turn-limit={turns}")


def _at_the_limit() -> Iterator[Sketch]:
    """The last turn is a step, a chain, a pass or a win; and the turn before it ends nothing."""
    step, chain = walk(CENTRE, [1], [1]), walk(CENTRE, [1, 2, 1])
    for variant in _limited(1), _limited(2):
        last = Sketch(step, {}, "end.turn-limit", variant, ("result",))
        yield last
        yield replace(last, move=chain, marbles=crossed(chain))
        yield replace(last, move=PASS, marbles=_walled_in())
    yield Sketch(step, {}, "end.turn-limit", STANDARD, ("result",))
    yield from on_the_last_turn(_limited(1))


def _limit_over_seatings() -> Iterator[Sketch]:
    """Every player's turn counts. Then no move is legal, until one is taken back."""
    for seats in "14", "41", "25", "135", "1245", "123456":
        steps = tuple(map(_first_step, seats))
        marbles = {step[0]: seat for step, seat in zip(steps, seats, strict=True)}
        history = *steps, steps[0][::-1]
        drawn = Sketch(
            None, marbles, "end.turn-limit", _limited(len(history)), ("result",), history, seats
        )
        drawn = replace(drawn, mover=seats[0])
        yield drawn
        yield replace(drawn, history=steps)
        yield replace(drawn, asks=("position", "undo"))
        yield replace(drawn, move=steps[1][::-1], asks=())
        yield replace(drawn, move=steps[0][::-1], asks=(), history=steps)
