"""Games that vary when a repetition is complete, and which of its moves are judged."""

from collections.abc import Iterator, Sequence

from generators.xiangqi.arbiter import DRAW, Arbiter
from generators.xiangqi.board import Move, Position, reversed_move
from generators.xiangqi.conduct import Span
from generators.xiangqi.search.repetition_features import move_class
from generators.xiangqi.tournament_game import TournamentGame
from generators.xiangqi.validity import is_valid

_PLAIN = [
    f"{conduct} against permitted moves."
    for conduct in ("Perpetual check", "A direct chase", "Permitted moves")
]


def span_games(arbiter: Arbiter, cycles: Sequence[TournamentGame]) -> Iterator[TournamentGame]:
    for game in cycles:
        if game.about == _PLAIN[1]:
            yield game._replace(rule=DRAW, about="No draw: one side alone offends.")
        if game.about in _PLAIN:
            yield from _counts(game)
            yield from _mixed(arbiter, game) if game.rule != DRAW else ()


def _counts(game: TournamentGame) -> Iterator[TournamentGame]:
    loop = game.moves[:4]
    yield game._replace(moves=loop, about="The second occurrence ends nothing.")
    yield game._replace(moves=game.moves[:-1], about="One ply before the third occurrence.")
    for repeats, loops in (2, 1), (4, 2), (4, 3):
        about = f"Occurrence {loops + 1}, where {repeats} are needed."
        yield game._replace(moves=loop * loops, options=(("repeats", repeats),), about=about)


def _mixed(arbiter: Arbiter, game: TournamentGame) -> Iterator[TournamentGame]:
    """The offending loop together with idle moves, inside the span and before it."""
    loop = game.moves[:4]
    for idle in _idle_loops(arbiter, game.start):
        if idle[0] != loop[0] and idle[3] != loop[3]:
            yield game._replace(moves=idle + loop, about="Only the last loop offends.")
            yield game._replace(moves=loop + idle, about="Only the first loop offends.")
            start = game.start.after(idle[0]).after(idle[1])
            if is_valid(arbiter.oracle, start):
                about = "Idle moves before the first occurrence excuse nothing."
                yield game._replace(start=start, moves=idle[2:] + loop * 2, about=about)
            return


def _idle_loops(arbiter: Arbiter, start: Position) -> Iterator[tuple[Move, ...]]:
    for first in arbiter.oracle.moves(start):
        for reply in arbiter.oracle.moves(start.after(first)):
            loop = first, reply, reversed_move(first), reversed_move(reply)
            play = arbiter.play(TournamentGame(start, loop))
            if play.is_legal() and play.end == start:
                span = Span(play.oracle, play.threats, start, loop)
                if move_class(span.plies[0]) == "idle":
                    yield loop
