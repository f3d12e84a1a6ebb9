"""The facts that the causes of a piece's graph can bind to."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from generators.judge import Fact
from generators.language import _
from generators.xiangqi.board import (
    GENERALS,
    SIDE_PIECES,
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
from generators.xiangqi.fen import describe_move
from generators.xiangqi.variant import VARIANT_FACTS, Variant


@dataclass(slots=True)
class PieceMove:
    """A move by a piece of `side`, legal or not."""

    variant: Variant
    board: Board
    side: Side
    move: Move

    def __str__(self) -> str:
        return describe_move(Position(self.board, self.side), self.move)


def _occupant(tried: PieceMove) -> str:
    piece = tried.board.get(tried.move[1])
    if piece is None:
        return "empty"
    if piece in SIDE_PIECES[tried.side]:
        return "own"
    return "enemy-general" if piece == GENERALS[-tried.side] else "enemy"


def _eye_is_empty(tried: PieceMove) -> bool:
    (file, rank), (to_file, to_rank) = tried.move
    return ((file + to_file) / 2, (rank + to_rank) / 2) not in tried.board


def _destination(*occupants: str) -> Fact[PieceMove]:
    return Fact(lambda m: _occupant(m) in occupants)


def _between(count: int) -> Fact[PieceMove]:
    return Fact(lambda m: len(m.board.keys() & between(m.move)) == count)


def _between_at_least(count: int) -> Fact[PieceMove]:
    return Fact(lambda m: len(m.board.keys() & between(m.move)) >= count)


def _offset(holds: Callable[[int, int], bool]) -> Fact[PieceMove]:
    """`holds` is given the files crossed, and the ranks advanced (negative for a retreat)."""

    def of_move(tried: PieceMove) -> bool:
        files, ranks = offset(tried.move)
        return holds(abs(files), ranks * tried.side)

    return Fact(of_move, fixed=True)


def _steps(*steps: tuple[int, int]) -> Fact[PieceMove]:
    return _offset(lambda files, ranks: (files, ranks) in steps)


def _under(variants: tuple[Variant, ...]) -> Fact[PieceMove]:
    return Fact(lambda m: m.variant in variants, fixed=True)


_PLAIN: dict[str, Fact[PieceMove]] = {
    "destination-on-board": Fact(lambda m: is_on_board(m.move[1]), fixed=True),
    "destination-in-palace": Fact(lambda m: is_in_palace(m.side, m.move[1]), fixed=True),
    "destination-across-river": Fact(lambda m: is_across_river(m.side, m.move[1]), fixed=True),
    "origin-in-palace": Fact(lambda m: is_in_palace(m.side, m.move[0]), fixed=True),
    "origin-across-river": Fact(lambda m: is_across_river(m.side, m.move[0]), fixed=True),
    "straight": _offset(lambda files, ranks: (files == 0) != (ranks == 0)),
    "diagonal": _offset(lambda files, ranks: files == abs(ranks) != 0),
    "same-file": _offset(lambda files, ranks: files == 0 and ranks != 0),
    "same-rank": _offset(lambda files, ranks: files != 0 and ranks == 0),
    "leg-empty": Fact(lambda m: leg(m.move) not in m.board),
    "eye-empty": Fact(_eye_is_empty),
    **{f"destination {w}": _destination(w) for w in ("empty", "own", "enemy", "enemy-general")},
    "destination any-enemy": _destination("enemy", "enemy-general"),
    **{name: _under(variants) for name, variants in VARIANT_FACTS.items()},
}

# Each N stands for a digit.
_WITH_NUMBERS: dict[str, Callable[..., Fact[PieceMove]]] = {
    "shape NxN": lambda a, b: _steps((a, b), (a, -b), (b, a), (b, -a)),
    "forward N": lambda count: _steps((0, count)),
    "backward N": lambda count: _steps((0, -count)),
    "sideways N": lambda count: _steps((count, 0)),
    "between N": _between,
    "between at-least N": _between_at_least,
}


def find_piece_fact(name: str) -> Fact[PieceMove]:
    if name in _PLAIN:
        return _PLAIN[name]
    for form, make in _WITH_NUMBERS.items():
        if match := re.fullmatch(form.replace("N", "([0-9])"), name):
            return make(*map(int, match.groups()))
    message = _("unknown fact '{name}'; a piece's facts are {known}")
    raise ValueError(message.format(name=name, known=", ".join([*_PLAIN, *_WITH_NUMBERS])))
