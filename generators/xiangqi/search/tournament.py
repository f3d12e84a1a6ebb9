"""The questions of the two topics of the tournament profile."""

from generators.graph import INHERITED
from generators.xiangqi.arbiter import REPETITION, Arbiter
from generators.xiangqi.fen import read_fen, read_moves
from generators.xiangqi.search.cycles import CyclePool
from generators.xiangqi.search.draws import MATERIAL, draw_games
from generators.xiangqi.search.spans import span_games
from generators.xiangqi.tournament_game import TournamentGame

# How indirect threats rank is an unclear point, so these features use loops where ffish agrees.
_UNDISPUTED = {
    "A direct chase against an indirect chase.": (
        "9/9/C3k4/r8/9/r8/R8/9/C4K3/9 w",
        "a3i3 a4i4 i3a3 i4a4",
    ),
    "An indirect chase against a direct chase.": (
        "9/8c/3k5/8r/4R4/9/8R/8n/9/4K4 w",
        "e5i5 i6c6 i5e5 c6i6",
    ),
    "Two pieces take turns to renew a threat to a victim that stands still.": (
        "9/9/4bk3/4R4/4C4/9/9/9/4K4/9 w",
        "e5g5 f7f8 g5e5 f8f7",
    ),
}


def find_games(arbiter: Arbiter, topic: str) -> list[str]:
    games = list(CyclePool(arbiter).games(topic))
    if topic == REPETITION:
        games = list(map(_undisputed, games))
        games += [*span_games(arbiter, games), *draw_games(arbiter)]
    # A game with several features gets one line, with all their sentences.
    features: dict[str, list[str]] = {}
    for game in games:
        if game.rule == MATERIAL or not ends_early(arbiter, game):
            features.setdefault(game._replace(about="").line(), []).append(game.about)
    return [line + " ".join(sentences) for line, sentences in features.items()]


def _undisputed(game: TournamentGame) -> TournamentGame:
    if game.about not in _UNDISPUTED:
        return game
    fen, loop = _UNDISPUTED[game.about]
    return game._replace(start=read_fen(fen), moves=read_moves(loop) * 2)


def ends_early(arbiter: Arbiter, game: TournamentGame) -> bool:
    """Whether a ruling falls before the last move. A program may refuse to play on from there."""
    earlier = (game._replace(moves=game.moves[:n]) for n in range(1, len(game.moves)))
    return any(arbiter.outcomes.ruling(arbiter.play(s)).rules[0] != INHERITED for s in earlier)
