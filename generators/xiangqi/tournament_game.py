"""A game under the tournament profile, and its line in a file of questions."""

import re
from typing import NamedTuple

from generators.language import _
from generators.xiangqi.board import Move, Position, mirrored_move, mirrored_point, turned_move
from generators.xiangqi.fen import read_fen, read_moves, write_fen, write_moves

DEFAULTS = {
    "repeats": "3",
    "move-limit": "100",
    "checks-counted": "10",
    "repetition": "asian",
    "checks-in-a-row": "none",
    "material-draw": "always",
    "fen-counter": "read",
}
# The values that are words. An option with only one takes numbers too, and the word is no limit.
WORDS = {
    "repeats": ("none",),
    "move-limit": ("none",),
    "checks-counted": ("all",),
    "repetition": ("asian", "check", "draw"),
    "checks-in-a-row": ("none",),
    "material-draw": ("always", "after-capture", "never"),
    "fen-counter": ("read", "ignored"),
}
NO_LIMIT = 10**9

_SETTING = "|".join(
    f"{name}=(?:{'|'.join(words)}{'|[0-9]+' * (len(words) == 1)})" for name, words in WORDS.items()
)
_LINE = re.compile(
    r"([a-z]+\.[a-z-]+) \| (\S+ [wb]) ([0-9]+) \| (\w[\w ]*) \|"
    rf"((?: (?:{_SETTING}))*) \| (.+)"
)


class TournamentGame(NamedTuple):
    """A start and the moves from it, without any expected value.

    `counter` is the FEN's count of plies without a capture, and `options` are those not at their
    default. `rule` is the one that the game is about, whether or not that rule ends it.
    """

    start: Position
    moves: tuple[Move, ...]
    counter: int = 0
    options: tuple[tuple[str, int | str], ...] = ()
    rule: str = ""
    about: str = ""

    def setting(self, name: str) -> str:
        return str(dict(self.options).get(name, DEFAULTS[name]))

    def option(self, name: str) -> int:
        """The value of an option that is a number, or NO_LIMIT."""
        value = self.setting(name)
        return int(value) if value.isdigit() else NO_LIMIT

    def with_option(self, name: str, value: int | str) -> "TournamentGame":
        return self._replace(options=tuple((dict(self.options) | {name: value}).items()))

    def fen(self) -> str:
        counters = f" - - {self.counter} {self.counter // 2 + 2}" if self.counter else ""
        return write_fen(self.start) + counters

    def turned(self) -> "TournamentGame":
        """The same game with the sides exchanged."""
        return self._replace(start=self.start.turned(), moves=tuple(map(turned_move, self.moves)))

    def mirrored(self) -> "TournamentGame":
        board = {mirrored_point(point): piece for point, piece in self.start.board.items()}
        start = Position(board, self.start.side)
        return self._replace(start=start, moves=tuple(map(mirrored_move, self.moves)))

    def line(self) -> str:
        moves = write_moves(self.moves)
        options = "".join(f" {name}={value}" for name, value in self.options)
        start = f"{write_fen(self.start)} {self.counter}"
        return f"{self.rule} | {start} | {moves} |{options} | {self.about}"


def read_game(line: str) -> TournamentGame:
    """Raises ValueError for a malformed line."""
    if not (fields := _LINE.fullmatch(line)):
        message = _("'{line}' is not RULE | FEN COUNTER | MOVES | OPTIONS | ABOUT")
        raise ValueError(message.format(line=line))
    rule, fen, counter, moves, settings, about = fields.groups()
    pairs = (setting.split("=") for setting in settings.split())
    options = tuple((name, value) for name, value in pairs)
    game = TournamentGame(read_fen(fen), read_moves(moves), int(counter), options, rule, about)
    if game.option("repeats") < 2:
        raise ValueError(_("repeats must be at least 2"))
    return game
