"""What each game does to place a case in its graphs. Nothing that a case cites is looked at."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from .. import suite
from ..questions import requests_of
from .result import Fields

Subject = TypeVar("Subject")
Request = tuple[suite.Variant, str]  # a line for `qiref serve`, and the flags to start it with

# With any of these expected, a case fails unless its move is legal.
_AFTER_THE_MOVE = {"effect", "position", "moves", "check", "result", "undo", "perft"}


class Placed(NamedTuple):
    """One thing that a case shows about a topic."""

    topic: str
    column: str = ""
    boundaries: frozenset[str] = frozenset()
    requests: tuple[Request, ...] = ()  # what it asks of the topic's code, and of no other
    is_incidental: bool = False  # it is no sign that the user meant to test the topic


class BoundaryTest(NamedTuple, Generic[Subject]):
    """`group` and `text` are marked with N_."""

    id: str
    group: str
    text: str
    holds: Callable[[Subject], object]


class Placer(Protocol):
    def boundaries(self, topic: str) -> Sequence[tuple[str, str, str, object]]:
        """The topic's BoundaryTests."""

    def outcome(self, case: Fields) -> tuple[str, str]:
        """The position after the history, and the move's effect there, or "" if it has none."""

    def topics_meant(self, case: Fields) -> list[str]:
        """The topics that the case's move belongs to, even if it covers nothing of them."""

    def place(self, case: Fields, topics: Collection[str]) -> Iterator[Placed]:
        """What a case that passed shows about those topics."""

    def subject(self, topic: str, case: Fields) -> object:
        """What the topic's facts are evaluated on, or None if they say nothing of the move."""


def boundaries_met(tests: Sequence[BoundaryTest[Subject]], subject: Subject) -> frozenset[str]:
    return frozenset(test.id for test in tests if test.holds(subject))


def profiles_of(case: Fields) -> list[str]:
    return [case["profile"]] if isinstance(case["profile"], str) else list(case["profile"])


def played_moves(case: Fields) -> list[str]:
    """The history without its attempts, which change nothing."""
    return [move for move in case.get("history", "").split() if not move.startswith("?")]


def decided_move(case: Fields) -> tuple[list[str], str]:
    """The move on which the case has an expectation, or "", and the moves before it.

    A result after a history is an expectation on its last move.
    """
    history = played_moves(case)
    if "move" in case:
        return history, case["move"] if _AFTER_THE_MOVE & case["expect"].keys() else ""
    if history and "result" in case["expect"]:
        return history[:-1], history[-1]
    return history, ""


def moves_to_the_end(case: Fields) -> list[str]:
    """Those that lead to the state which the case's expectations describe."""
    is_played = "move" in case and case["expect"].get("effect") != "stay"
    return played_moves(case) + ([case["move"]] if is_played else [])


def whole_requests(case: Fields, rule: str, queries: Collection[str]) -> tuple[Request, ...]:
    """Those of the queries that the case would ask if it cited the rule."""
    cited = suite.Case({**case, "rules": [rule], "history": " ".join(played_moves(case))})
    cited = suite.Case(cited.fields, case["position"])
    variant = suite.variant_of(cited)
    return tuple((variant, "\t".join(each)) for each in requests_of(cited) if each[0] in queries)
