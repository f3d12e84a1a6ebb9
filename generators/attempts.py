"""Histories that hold attempts: moves that the rules refuse, after which the game goes on."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

RULE = "history.refusal"
START = "start"  # Stands for the opening position.

_MARK = "?"

Move = TypeVar("Move")


class Ply(NamedTuple, Generic[Move]):
    move: Move
    is_attempt: bool = False


def read_plies(text: str, read_move: Callable[[str], Move]) -> tuple[Ply[Move], ...]:
    return tuple(Ply(read_move(w.removeprefix(_MARK)), w.startswith(_MARK)) for w in text.split())


def write_plies(plies: Iterable[Ply[Move]], write_move: Callable[[Move], str]) -> str:
    return " ".join(_MARK * ply.is_attempt + write_move(ply.move) for ply in plies)


def with_attempt(
    before: Sequence[Move], attempt: Move, after: Sequence[Move]
) -> tuple[Ply[Move], ...]:
    moves = [*before, attempt, *after]
    return tuple(Ply(move, at == len(before)) for at, move in enumerate(moves))


def describe_attempts(broken_rules: Iterable[str]) -> str:
    """A case's `about`."""
    return f"The attempt breaks {' and '.join(dict.fromkeys(broken_rules))}."
