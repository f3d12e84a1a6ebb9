"""The command behind `./dev coverage`. Exits 1 below the thresholds, and 2 if it cannot say."""

import argparse
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from .lcov import write_lcov
from .page import write_page
from .suite import read_rules
from .summary import as_json
from .survey import Survey, patterns_by_game, survey_game
from .table import as_text
from .workshop import ROOT, Unable, Workshop, cases_folder


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("./dev coverage", description="Coverage and mutants by rule.")
    add = parser.add_argument
    add("only", nargs="*", metavar="PIECE", help="a piece or family, or a rule id or glob")
    add("--game", help="the game; by default every game that has a PIECE named")
    add("--require-mcdc", action="store_true", help="fail if no compiler here can measure MC/DC")
    add("-j", "--jobs", type=int, default=os.cpu_count() or 1, help="how many processes at once")
    add("--out", type=Path, default=ROOT / "build-coverage", help="the folder for the reports")
    add("--qiref", type=Path, default=ROOT / "build/coverage/qiref-swappable", help="its build")
    return parser.parse_args()


def write_reports(survey: Survey, folder: Path) -> None:
    shutil.rmtree(folder / "lcov", ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    summary = json.dumps(as_json(survey), indent=1, ensure_ascii=False)
    (folder / "summary.json").write_text(summary + "\n", encoding="utf-8")
    write_lcov(survey, folder)
    write_page(survey, folder)


def main() -> int:
    given = arguments()
    games = sorted(path.parent.name for path in cases_folder().glob("*/rules.yaml"))
    if given.game or not games:
        games = [given.game or "xiangqi"]
    qiref = given.qiref.resolve()
    passes = True
    try:
        books = {game: [rule.id for rule in read_rules(qiref, game)] for game in games}
        for game, patterns in patterns_by_game(books, given.only).items():
            with tempfile.TemporaryDirectory(prefix="qiref-coverage-") as scratch:
                shop = Workshop(qiref, Path(scratch), game, max(given.jobs, 1))
                survey = survey_game(shop, patterns, given.require_mcdc)
            print(as_text(survey), flush=True)
            write_reports(survey, given.out / game)
            print(f"Report: {os.path.relpath(given.out / game / 'index.html')}")
            passes &= survey.passes
    except (Unable, OSError) as error:
        print(f"coverage: {error}", file=sys.stderr)
        return 2
    return 0 if passes else 1


if __name__ == "__main__":
    sys.exit(main())
