"""Positions that could not occur, each beside one that could."""

from collections.abc import Iterator
from itertools import product

from generators.checkers.areas import FIFTH_ROW
from generators.checkers.oracle import Oracle
from generators.checkers.position import EMPTY, Position, board_of, moved, opening, put
from generators.checkers.question import Question
from generators.checkers.star import CENTRE, CORNERS, GOAL, HOME, Corner, opposite, rotated_corner
from generators.checkers.variant import CLOSED, FIFTEEN, PASS_CORNERS, RANKS, STANDARD, Variant

_Example = tuple[str, Variant, Position]


def invalid_positions(oracle: Oracle) -> Iterator[Question]:
    for mover in CORNERS:
        for family in _seats, _armies, _corners, _turns, _unused_corners, _fifteen:
            for rule, variant, position in family(mover):
                yield Question(oracle.for_variant(variant), position, None, (rule,), ("valid",))


def _seated(mover: Corner, *sixths: int, variant: Variant = STANDARD) -> Position:
    """The opening with a player at each of these sixths of a turn from the mover."""
    seats = "".join(sorted(rotated_corner(mover, each) for each in sixths))
    return opening(seats, variant)._replace(mover=mover)


def _seats(mover: Corner) -> Iterator[_Example]:
    for count in range(2, 7):
        yield "position.seats", STANDARD, _seated(mover, *(0, 3, 1, 4, 2, 5)[:count])


def _armies(mover: Corner) -> Iterator[_Example]:
    board, seats, _ = _seated(mover, 0, 3)
    tip, other = HOME[mover][0], opposite(mover)
    boards = [
        moved(board, (tip, CENTRE)),
        put(board, tip, EMPTY),
        put(board, HOME[other][0], EMPTY),
        put(board, tip, other),
        *(put(board, CENTRE, owner) for owner in (mover, other, rotated_corner(mover, 1))),
        board.replace(other, EMPTY),
        _seated(mover, 0, 1, 3).board,
    ]
    return (("position.army", STANDARD, Position(each, seats, mover)) for each in boards)


def _corners(mover: Corner) -> Iterator[_Example]:
    """A marble of the mover or of the other player in each corner's tip."""
    board, seats, _ = _seated(mover, 0, 3)
    for index, corner in enumerate(CORNERS):
        owner = seats[index % 2]
        tip = HOME[corner][0]
        cleared = moved(board, (tip, CENTRE)) if board[tip] != EMPTY else board
        position = Position(moved(cleared, (HOME[owner][9], tip)), seats, mover)
        for variant in STANDARD, (PASS_CORNERS, CLOSED)[CORNERS.index(mover) % 2]:
            yield "position.corner", variant, position


def _turns(mover: Corner) -> Iterator[_Example]:
    seats = _seated(mover, 0, 2, 4).seats
    following = rotated_corner(mover, 2)
    for finished in mover, following, mover + following:
        holes = {seat: (GOAL if seat in finished else HOME)[seat] for seat in seats}
        board = board_of({hole: seat for seat in seats for hole in holes[seat]})
        for variant in RANKS, STANDARD:
            yield "position.turn", variant, Position(board, seats, mover)


def _unused_corners(mover: Corner) -> Iterator[_Example]:
    """A marble in the next corner, which is nobody's, or the goal of a third player."""
    move = HOME[mover][9], HOME[rotated_corner(mover, 1)][0]
    variant = PASS_CORNERS.with_options("unused-corners=open")
    for sixths in (0, 3), (0, 2, 4):
        board, seats, _ = _seated(mover, *sixths)
        yield "position.corner", variant, Position(moved(board, move), seats, mover)


def _fifteen(mover: Corner) -> Iterator[_Example]:
    for sixths in (0, 3), (0, 2), (0, 2, 4), (0, 1, 3, 4):
        yield "position.seats", FIFTEEN, _seated(mover, *sixths, variant=FIFTEEN)

    # Neighbours cannot play even with whole armies.
    board, seats, _ = _seated(mover, 0, 1, variant=FIFTEEN)
    yield "position.seats", FIFTEEN, Position(put(board, CENTRE, min(seats)), seats, mover)

    board, seats, _ = _seated(mover, 0, 3, variant=FIFTEEN)
    tip = HOME[mover][0]
    for each in put(board, tip, EMPTY), put(board, CENTRE, mover):
        yield "position.army", FIFTEEN, Position(each, seats, mover)
    for variant, army in product((STANDARD, FIFTEEN), repeat=2):
        yield "corner.fifteen", variant, _seated(mover, 0, 3, variant=army)
    for hole in FIFTH_ROW[rotated_corner(mover, 1)][2], FIFTH_ROW[opposite(mover)][0]:
        cleared = moved(board, (hole, CENTRE)) if board[hole] != EMPTY else board
        position = Position(moved(cleared, (tip, hole)), seats, mover)
        yield "position.corner", FIFTEEN.with_options("corners=pass"), position
