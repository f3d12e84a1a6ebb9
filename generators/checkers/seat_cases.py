"""The facts and the questions of the graph of `seats=`."""

from collections.abc import Callable, Iterator
from functools import partial

from generators.case import Case
from generators.checkers.oracle import Oracle
from generators.checkers.position import opening
from generators.checkers.question import Question, answer
from generators.checkers.sketch import for_seat
from generators.checkers.star import CORNERS, rotated_corner
from generators.table import Ruling
from generators.word_graph import WordScope

_MIRROR = str.maketrans("2356", "6532")


def _listed(hello: str) -> list[str]:
    return hello.removeprefix("seats=").split(",") if hello else []


def _images(seats: str) -> set[str]:
    """What the star's twelve symmetries make of a seating."""
    return {
        "".join(rotated_corner(seat, sixths) for seat in image)
        for image in (seats, seats.translate(_MIRROR))
        for sixths in range(len(CORNERS))
    }


_FACTS: dict[str, Callable[[str, Question], bool]] = {
    "lists-seats": lambda hello, _asked: bool(_listed(hello)),
    "seating-listed": lambda hello, asked: asked.position.seats in _listed(hello),
    "count-listed": lambda hello, asked: len(asked.position.seats) in map(len, _listed(hello)),
    "symmetry-fits": lambda hello, asked: (
        not _images(asked.position.seats).isdisjoint(_listed(hello))
    ),
    "one-turn": lambda _hello, asked: asked.move is not None and not asked.history,
}


def seats_scope(oracle: Oracle) -> WordScope[Question]:
    return WordScope(_FACTS, ("", "seats=14,135"), partial(_questions, oracle), _case)


def _questions(oracle: Oracle) -> Iterator[Question]:
    """A step from the opening by the first player, or by the second in reply."""
    for seats in "135", "63", "264", "35", "2356":
        first, second = (for_seat(seat, (6, 14)) for seat in seats[:2])
        yield Question(oracle, opening(seats), first)
        yield Question(oracle, opening(seats), second, history=(first,))


def _case(topic: str, asked: Question, ruling: Ruling) -> Case:
    return answer(topic, asked._replace(rules=ruling.rules))
