"""What a tournament case says under `depends`: how it changes with each option."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from generators.xiangqi.repetition_facts import PlayedGame
from generators.xiangqi.tournament_game import NO_LIMIT, WORDS

Verdict = Callable[[PlayedGame], str]
Entry = tuple[str, str]

# Without a limit on repeats, hundreds of cases would pass on one and the same answer.
_NOT_TRIED = ("repeats", "checks-counted")


def dependences(play: PlayedGame, verdict: Verdict) -> Iterator[Entry]:
    yield from _loop(play)
    if play.game.rule == "end.move-limit" and play.game.option("move-limit") != NO_LIMIT:
        yield from _count(play, verdict)
    own = verdict(play)
    for name, words in WORDS.items():
        for word in words if name not in _NOT_TRIED else ():
            if word != play.game.setting(name):
                other = verdict(play.under(name, word))
                yield from [(f"{name}={word}", other)] if other != own else []


def _loop(play: PlayedGame) -> Iterator[Entry]:
    """Playing the last loop again adds one occurrence, and no move of another kind."""
    has_row = play.game.option("checks-in-a-row") != NO_LIMIT
    name = "checks-in-a-row" if has_row else "repeats"
    if (loop := play.last_loop()) and play.game.option(name) != NO_LIMIT:
        yield name, f"loop {loop.start + 1}-{loop.stop}"


def _count(play: PlayedGame, verdict: Verdict) -> Iterator[Entry]:
    """The FEN's counter can follow the limit, unless the verdict rests on a later capture."""
    game = play.game
    later = game.with_option("move-limit", game.option("move-limit") + 1)
    if verdict(replace(play, game=later._replace(counter=game.counter + 1))) != verdict(play):
        return
    takes = len(play.end.board) < len(game.start.board)
    checks = any(play.oracle.is_in_check(*position) for position in play.positions)
    yield "move-limit", "counter" if game.counter or takes or checks else "length"
    if "checks-counted" in dict(game.options) and game.option("checks-counted") != NO_LIMIT:
        yield from () if takes else [("checks-counted", _uncounted(play))]


def _uncounted(play: PlayedGame) -> str:
    whole = play.under("checks-counted", "all").counted_plies()
    left_out: list[int] = []
    while not left_out or left_out[-1]:
        left_out.append(whole - play.under("checks-counted", len(left_out)).counted_plies())
    return " ".join(["uncounted", *map(str, left_out)])
