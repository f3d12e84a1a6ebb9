"""The questions of the two topics of the tournament profile."""

from pathlib import Path

from generators.graph import INHERITED
from generators.xiangqi.arbiter import REPETITION, Arbiter
from generators.xiangqi.search.cycles import CyclePool
from generators.xiangqi.search.draws import MATERIAL, draw_games
from generators.xiangqi.search.spans import span_games
from generators.xiangqi.tournament_game import TournamentGame


def find_games(arbiter: Arbiter, topic: str, file: Path) -> list[str]:
    """The lines that the file has, and a new one for each sentence that none of them has.

    Any change to the search changes all its games, so keeping the old ones keeps their case ids.
    """
    lines = file.read_text("utf-8").splitlines() if file.exists() else []
    kept = [line for line in lines if line.strip() and not line.startswith("#")]
    games = list(CyclePool(arbiter).games(topic))
    if topic == REPETITION:
        games += [*span_games(arbiter, games), *draw_games(arbiter)]
    # A game with several features gets one line, with all their sentences.
    sentences: dict[str, list[str]] = {}
    for game in games:
        is_missing = not any(game.about in line for line in kept)
        if is_missing and (game.rule == MATERIAL or not ends_early(arbiter, game)):
            sentences.setdefault(game._replace(about="").line(), []).append(game.about)
    return kept + [line + " ".join(about) for line, about in sentences.items()]


def ends_early(arbiter: Arbiter, game: TournamentGame) -> bool:
    """Whether a ruling falls before the last move. A program may refuse to play on from there."""
    earlier = (game._replace(moves=game.moves[:n]) for n in range(1, len(game.moves)))
    return any(arbiter.outcomes.ruling(arbiter.play(s)).rules[0] != INHERITED for s in earlier)
