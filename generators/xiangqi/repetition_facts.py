"""The facts that the causes of the repetition graph can bind to."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from generators.judge import Fact, Judge
from generators.language import _
from generators.xiangqi.board import KINDS, Position, Side
from generators.xiangqi.conduct import Span
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.threat_facts import Attack, read_kinds
from generators.xiangqi.tournament_game import WORDS, TournamentGame


@dataclass(frozen=True)
class PlayedGame:
    """A game with the positions that it passes through. The graph rules on its last move."""

    oracle: Oracle
    threats: Judge[Attack]
    game: TournamentGame

    def __str__(self) -> str:
        return self.game.line()

    @cached_property
    def positions(self) -> list[Position]:
        return list(accumulate(self.game.moves, Position.after, initial=self.game.start))

    @property
    def end(self) -> Position:
        return self.positions[-1]

    @property
    def mover(self) -> Side:
        return -self.end.side

    @cached_property
    def span(self) -> Span:
        """The repetition that the last move completes. There must be one."""
        first = self._occurrences()[-self.game.option("repeats")]
        return Span(self.oracle, self.threats, self.positions[first], self.game.moves[first:])

    def under(self, name: str, value: int | str) -> "PlayedGame":
        """The same moves with another value of an option, sharing what is known of them."""
        other = PlayedGame(self.oracle, self.threats, self.game.with_option(name, value))
        vars(other)["positions"] = self.positions
        if name != "repeats" and self.is_repeated():
            vars(other)["span"] = self.span
        return other

    def is_legal(self) -> bool:
        """Whether every move is legal. The other methods assume that it is."""
        positions = accumulate(self.game.moves, Position.after, initial=self.game.start)
        return all(map(self.oracle.allows, positions, self.game.moves))

    def is_repeated(self) -> bool:
        return len(self._occurrences()) >= self.game.option("repeats")

    def last_loop(self) -> range:
        """The plies, from 0, since the final position last stood. Empty if it never did."""
        occurrences = self._occurrences()
        return range(occurrences[-2:][0], occurrences[-1])

    def checks_too_often(self) -> bool:
        """Whether the mover's unbroken checks are enough for checks-in-a-row, and span a loop."""
        plies = max(2 * self.game.option("checks-in-a-row") - 1, len(self.last_loop()))
        if not self.last_loop() or plies > len(self.game.moves):
            return False
        if len(self.positions[-plies - 1].board) > len(self.end.board):
            return False
        checks = [self.oracle.is_in_check(*position) for position in self.positions[::-1][:plies]]
        return all(checks[::2]) and not all(checks[1::2])

    def has_material(self, kinds: frozenset[str]) -> bool:
        """Whether such a piece remains, or the option material-draw does not ask for one."""
        first, last = (
            any(KINDS[piece] in kinds for piece in position.board.values())
            for position in (self.game.start, self.end)
        )
        rule = self.game.setting("material-draw")
        return last or rule == "never" or (rule == "after-capture" and not first)

    def counted_plies(self) -> int:
        """Plies since the last capture, less each side's checks past the cap and their replies."""
        count = self.game.counter if self.game.setting("fen-counter") == "read" else 0
        checks, answers_excess = Counter[Side](), False
        for before, after in zip(self.positions, self.positions[1:], strict=False):
            if len(after.board) < len(before.board):
                count, checks, answers_excess = 0, Counter(), False
                continue
            gives_check = self.oracle.is_in_check(*after)
            checks[before.side] += gives_check
            is_excess = gives_check and checks[before.side] > self.game.option("checks-counted")
            count += not is_excess and not answers_excess
            answers_excess = is_excess
        return count

    def _occurrences(self) -> list[int]:
        return [ply for ply, position in enumerate(self.positions) if position == self.end]


def _conduct(who: int, did: Callable[[Span, Side], bool]) -> Fact[PlayedGame]:
    return Fact(lambda play: play.is_repeated() and did(play.span, who * play.mover))


def _rule_is(value: str) -> Fact[PlayedGame]:
    return Fact(lambda play: play.game.setting("repetition") == value)


REPETITION_FACTS: dict[str, Fact[PlayedGame]] = {
    "reply-exists": Fact(lambda play: play.oracle.can_move(play.end)),
    "gives-check": Fact(lambda play: play.oracle.is_in_check(*play.end)),
    "takes-piece": Fact(lambda play: len(play.end.board) < len(play.positions[-2].board)),
    "repeated": Fact(PlayedGame.is_repeated),
    "checks-too-often": Fact(PlayedGame.checks_too_often),
    **{f"option repetition={value}": _rule_is(value) for value in WORDS["repetition"]},
    "limit-reached": Fact(lambda play: play.counted_plies() >= play.game.option("move-limit")),
    **{
        f"{name} {conduct}": _conduct(who, did)
        for name, who in (("mover", 1), ("opponent", -1))
        for conduct, did in (
            ("checks", Span.checks_throughout),
            ("chases-directly", Span.chases_directly),
            ("chases-indirectly", Span.chases_indirectly),
        )
    },
}


def find_repetition_fact(name: str) -> Fact[PlayedGame]:
    word, _space, rest = name.partition(" ")
    if word == "remains":
        kinds = read_kinds(rest)
        return Fact(lambda play: play.has_material(kinds))
    if name not in REPETITION_FACTS:
        known = ", ".join(["remains KINDS", *REPETITION_FACTS])
        message = _("unknown fact '{name}'; the facts of a repetition are {known}")
        raise ValueError(message.format(name=name, known=known))
    return REPETITION_FACTS[name]
