"""The questions of the two topics of the tournament profile."""

from generators.graph import INHERITED
from generators.xiangqi.arbiter import REPETITION, Arbiter
from generators.xiangqi.notation import read_fen, read_move
from generators.xiangqi.script import Script
from generators.xiangqi.search.cycles import Herd
from generators.xiangqi.search.draws import MATERIAL, draw_scripts
from generators.xiangqi.search.spans import span_scripts

# Programs differ on how indirect threats rank, so these lessons use loops where ffish agrees.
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
    scripts = list(Herd(arbiter).lessons(topic))
    if topic == REPETITION:
        scripts = list(map(_undisputed, scripts))
        scripts += [*span_scripts(arbiter, scripts), *draw_scripts(arbiter)]
    # One game may teach several lessons, and then tells them all.
    lessons: dict[str, list[str]] = {}
    for script in scripts:
        if script.rule == MATERIAL or not ends_early(arbiter, script):
            lessons.setdefault(script._replace(about="").line(), []).append(script.about)
    return [line + " ".join(sentences) for line, sentences in lessons.items()]


def _undisputed(script: Script) -> Script:
    if script.about not in _UNDISPUTED:
        return script
    fen, loop = _UNDISPUTED[script.about]
    return script._replace(start=read_fen(fen), moves=tuple(map(read_move, loop.split())) * 2)


def ends_early(arbiter: Arbiter, script: Script) -> bool:
    """Whether a ruling falls before the last move. A program may refuse to play on from there."""
    earlier = (script._replace(moves=script.moves[:n]) for n in range(1, len(script.moves)))
    return any(arbiter.outcomes.ruling(arbiter.play(s)).rules[0] != INHERITED for s in earlier)
