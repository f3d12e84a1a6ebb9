"""Games that vary when a repetition is complete, and which of its moves are judged."""

from collections.abc import Iterator, Sequence

from generators.xiangqi.arbiter import DRAW, Arbiter
from generators.xiangqi.board import Move, Position, reversed_move
from generators.xiangqi.conduct import CHASE, Span
from generators.xiangqi.fen import read_fen, read_moves
from generators.xiangqi.search.repetition_features import move_class
from generators.xiangqi.tournament_game import TournamentGame
from generators.xiangqi.validity import is_valid

_PLAIN = [
    f"{conduct} against permitted moves."
    for conduct in ("Perpetual check", "A direct chase", "Permitted moves")
]
_ROOKS = "5k3/9/9/7r1/9/9/1R7/9/9/3K5 w"
_TRIANGLES = "b3b1 h6h5 b1b2 h5h6 b2b3 h6h4 b3b2 h4h7 b2b3 h7h6"
_WRITTEN = (
    (DRAW, _ROOKS, _TRIANGLES, "The board stands a third time, once with the other side to move."),
    (
        DRAW,
        _ROOKS,
        "b3b1 h6h4 b1b2 h4h5 b2b3 h5h6 b3a3 h6i6 a3b3 i6h6",
        "The loops between the occurrences differ in moves and in length.",
    ),
    (
        DRAW,
        "5k3/9/9/7r1/9/9/RR7/9/9/3K5 w",
        "a3a2 h6h5 b3a3 h5h4 a2b2 h4h7 b2b3 h7h6 b3b1 h6i6 b1b3 i6h6",
        "Two rooks that have changed places make the same position.",
    ),
    (
        DRAW,
        "5k3/9/9/7r1/9/9/RC7/9/9/3K5 w",
        "a3a2 h6h5 b3a3 h5h4 a2b2 h4h7 b2b3 h7h6 b3b1 h6i6 b1b3 i6h6",
        "A rook and a cannon that have changed places make another position.",
    ),
    (
        CHASE,
        "9/4k4/6P2/4n4/3C1Pb2/4R4/9/9/9/5K3 b",
        "g5i7 d5d7 i7g5 d7d5 e8d8 e4d4 d8e8 d4e4",
        "One cannon chases throughout: directly in the first loop, and indirectly in the second.",
    ),
    (
        CHASE,
        "3k5/9/9/9/9/9/p8/1R7/9/4K4 w",
        "b2a2 a3b3 a2b2 b3a3 b2a2 a3b3 a2b2 b3a3",
        "The pawn could take the rook, but only pieces of one kind offer an exchange.",
    ),
)


def span_games(arbiter: Arbiter, cycles: Sequence[TournamentGame]) -> Iterator[TournamentGame]:
    for rule, fen, moves, about in _WRITTEN:
        yield TournamentGame(read_fen(fen), read_moves(moves), rule=rule, about=about)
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
