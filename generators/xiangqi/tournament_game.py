"""A game under the tournament profile, and its line in a file of questions."""

import re
from collections.abc import Callable
from typing import NamedTuple

from generators.xiangqi.board import FILES, Move, Point, Position, turned_point
from generators.xiangqi.fen import read_fen, read_move, write_fen, write_move

DEFAULTS = {"repeats": 3, "move-limit": 100, "checks-counted": 10}

_LINE = re.compile(
    r"([a-z]+\.[a-z-]+) \| ((?:[1-9KABNRCPkabnrcp]{1,9}/?){10} [wb]) ([0-9]+) \| ([a-i0-9 ]+) \|"
    rf"((?: (?:{'|'.join(DEFAULTS)})=[0-9]+)*) \| (.+)"
)


class TournamentGame(NamedTuple):
    """It holds no expected value.

    `counter` is the FEN's count of plies without a capture, and `options` are those not at their
    default. `rule` is the one that the game is about, whether or not that rule ends it.
    """

    start: Position
    moves: tuple[Move, ...]
    counter: int = 0
    options: tuple[tuple[str, int], ...] = ()
    rule: str = ""
    about: str = ""

    def option(self, name: str) -> int:
        return dict(self.options).get(name, DEFAULTS[name])

    def fen(self) -> str:
        counters = f" - - {self.counter} {self.counter // 2 + 2}" if self.counter else ""
        return write_fen(self.start) + counters

    def turned(self) -> "TournamentGame":
        """The same game with the players' seats exchanged."""
        return self._replace(start=self.start.turned(), moves=self._moves_under(turned_point))

    def mirrored(self) -> "TournamentGame":
        board = {_mirrored(point): piece for point, piece in self.start.board.items()}
        start = Position(board, self.start.side)
        return self._replace(start=start, moves=self._moves_under(_mirrored))

    def line(self) -> str:
        moves = " ".join(map(write_move, self.moves))
        options = "".join(f" {name}={value}" for name, value in self.options)
        start = f"{write_fen(self.start)} {self.counter}"
        return f"{self.rule} | {start} | {moves} |{options} | {self.about}"

    def _moves_under(self, change: Callable[[Point], Point]) -> tuple[Move, ...]:
        return tuple((change(origin), change(end)) for origin, end in self.moves)


def read_game(line: str) -> TournamentGame:
    """Raises ValueError."""
    if not (fields := _LINE.fullmatch(line)):
        raise ValueError(f"'{line}' is not RULE | FEN COUNTER | MOVES | OPTIONS | ABOUT")
    rule, fen, counter, moves, settings, about = fields.groups()
    pairs = (setting.split("=") for setting in settings.split())
    options = tuple((name, int(value)) for name, value in pairs)
    played = tuple(map(read_move, moves.split(" ")))
    return TournamentGame(read_fen(fen), played, int(counter), options, rule, about)


def _mirrored(point: Point) -> Point:
    return FILES - 1 - point[0], point[1]
