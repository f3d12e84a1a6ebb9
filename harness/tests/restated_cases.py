"""Holds the cases that qiref restates to the generators' graphs, which share no code with it.

Reads `qiref list --format json --set ...` and prints how many restated cases it has judged. The
one argument is a stride: 1 judges them all.
"""

import json
import sys
from pathlib import Path

from generators.suite import load_tables
from generators.xiangqi.fen import read_fen, read_moves
from generators.xiangqi.game import Xiangqi
from generators.xiangqi.tournament_game import TournamentGame


def main() -> int:
    arbiter = Xiangqi(load_tables(Path(__file__).parents[2] / "cases")["xiangqi"]).arbiter
    restated = [case for case in json.load(sys.stdin) if "Restated" in case.get("about", "")]
    chosen = restated[:: int(sys.argv[1])]
    wrong = 0
    for case in chosen:
        board, side, _, _, counter, _ = case["position"].split()
        moves = read_moves(f"{case.get('history', '')} {case.get('move', '')}")
        options = tuple(case.get("options", {}).items())
        game = TournamentGame(read_fen(f"{board} {side}"), moves, int(counter), options)
        play = arbiter.play(game)
        words = arbiter.verdict(play).split() if play.is_legal() else []
        verdict = dict(zip(("effect", "result", "reason"), words, strict=False))
        if not case["expect"].items() <= verdict.items():
            print(f"{case['id']} expects {case['expect']}, but the graphs give {verdict}")
            wrong += 1
    print(f"{len(restated)} restated, {len(chosen)} judged, {wrong} wrong")
    return 1 if wrong or not chosen else 0


if __name__ == "__main__":
    sys.exit(main())
