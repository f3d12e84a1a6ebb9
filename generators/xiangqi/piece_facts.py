"""The facts that the causes of a piece's graph can bind to."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from generators.judge import Fact
from generators.xiangqi.board import (
    ARMIES,
    GENERALS,
    Board,
    Move,
    Position,
    Side,
    between,
    is_across_river,
    is_in_palace,
    is_on_board,
    leg,
    offset,
)
from generators.xiangqi.notation import write_fen, write_move
from generators.xiangqi.variant import VARIANT_FACTS, Variant


@dataclass(slots=True)
class Attempt:
    """A piece of `side` tries a move."""

    variant: Variant
    board: Board
    side: Side
    move: Move

    def __str__(self) -> str:
        return f"{write_move(self.move)} in {write_fen(Position(self.board, self.side))}"


def _occupant(attempt: Attempt) -> str:
    piece = attempt.board.get(attempt.move[1])
    if piece is None:
        return "empty"
    if piece in ARMIES[attempt.side]:
        return "own"
    return "enemy-general" if piece == GENERALS[-attempt.side] else "enemy"


def _eye_is_empty(attempt: Attempt) -> bool:
    (file, rank), (to_file, to_rank) = attempt.move
    return ((file + to_file) / 2, (rank + to_rank) / 2) not in attempt.board


def _destination(occupant: str) -> Fact[Attempt]:
    return Fact(lambda a: _occupant(a) == occupant)


def _between(count: int) -> Fact[Attempt]:
    return Fact(lambda a: len(a.board.keys() & between(a.move)) == count)


def _offset(holds: Callable[[int, int], bool]) -> Fact[Attempt]:
    """`holds` is given the files crossed, and the ranks advanced (negative for a retreat)."""

    def of_attempt(attempt: Attempt) -> bool:
        files, ranks = offset(attempt.move)
        return holds(abs(files), ranks * attempt.side)

    return Fact(of_attempt, fixed=True)


def _steps(*steps: tuple[int, int]) -> Fact[Attempt]:
    return _offset(lambda files, ranks: (files, ranks) in steps)


def _under(variants: tuple[Variant, ...]) -> Fact[Attempt]:
    return Fact(lambda a: a.variant in variants, fixed=True)


_PLAIN: dict[str, Fact[Attempt]] = {
    "destination-on-board": Fact(lambda a: is_on_board(a.move[1]), fixed=True),
    "destination-in-palace": Fact(lambda a: is_in_palace(a.side, a.move[1]), fixed=True),
    "destination-across-river": Fact(lambda a: is_across_river(a.side, a.move[1]), fixed=True),
    "origin-in-palace": Fact(lambda a: is_in_palace(a.side, a.move[0]), fixed=True),
    "origin-across-river": Fact(lambda a: is_across_river(a.side, a.move[0]), fixed=True),
    "straight": _offset(lambda files, ranks: (files == 0) != (ranks == 0)),
    "diagonal": _offset(lambda files, ranks: files == abs(ranks) != 0),
    "same-file": _offset(lambda files, ranks: files == 0 and ranks != 0),
    "same-rank": _offset(lambda files, ranks: files != 0 and ranks == 0),
    "leg-empty": Fact(lambda a: leg(a.move) not in a.board),
    "eye-empty": Fact(_eye_is_empty),
    **{f"destination {w}": _destination(w) for w in ("empty", "own", "enemy", "enemy-general")},
    **{name: _under(variants) for name, variants in VARIANT_FACTS.items()},
}

# Each N stands for a digit.
_WITH_NUMBERS: dict[str, Callable[..., Fact[Attempt]]] = {
    "shape NxN": lambda a, b: _steps((a, b), (a, -b), (b, a), (b, -a)),
    "forward N": lambda count: _steps((0, count)),
    "backward N": lambda count: _steps((0, -count)),
    "sideways N": lambda count: _steps((count, 0)),
    "between N": _between,
}

PIECE_FACT_NAMES = (*_PLAIN, *_WITH_NUMBERS)


def find_piece_fact(name: str) -> Fact[Attempt]:
    if name in _PLAIN:
        return _PLAIN[name]
    for form, make in _WITH_NUMBERS.items():
        if match := re.fullmatch(form.replace("N", "([0-9])"), name):
            return make(*map(int, match.groups()))
    raise ValueError(f"unknown fact '{name}'; a piece's facts are {', '.join(PIECE_FACT_NAMES)}")
