"""The command behind `./dev coverage`. Exits 1 below the thresholds, and 2 if it cannot say."""

import argparse
import json
import os
import sys
import tempfile
from pathlib import Path

from generators.command_line import error_text, flush_output, new_parser
from generators.language import N_, _
from generators.output_file import write_output

from .lcov import write_lcov
from .measurement import Measurement, measure_game, patterns_by_game
from .page import write_page
from .suite import read_rules
from .summary import as_json
from .table import as_text
from .toolchain import ROOT, ToolError, Workspace, cases_folder, check_system


def arguments() -> argparse.Namespace:
    description = N_("Measure coverage and mutation score, rule by rule.")
    parser = new_parser("./dev coverage", description, sys.argv[1:])
    add = parser.add_argument
    add("only", nargs="*", metavar="PIECE", help=_("a piece or family, or a rule id or glob"))
    add("--game", help=_("the game; by default every game that has a PIECE named"))
    add("--require-mcdc", action="store_true", help=_("fail if no compiler here can measure MC/DC"))
    add("-j", "--jobs", type=int, default=os.cpu_count() or 1, help=_("how many processes at once"))
    add("--out", type=Path, default=ROOT / "build-coverage", help=_("the folder for the reports"))
    add(
        "--qiref",
        type=Path,
        default=ROOT / "build/coverage/qiref-swappable",
        help=_("the build of qiref whose reference can be swapped"),
    )
    return parser.parse_args()


def write_reports(measurement: Measurement, qiref: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    summary = json.dumps(as_json(measurement), indent=1, ensure_ascii=False)
    write_output(folder / "summary.json", f"{summary}\n".encode())
    write_lcov(measurement, folder)
    write_page(measurement, qiref, folder)


def main() -> int:
    given = arguments()
    games = sorted(path.parent.name for path in cases_folder().glob("*/rules.yaml"))
    if given.game or not games:
        games = [given.game or "xiangqi"]
    qiref = given.qiref.resolve()
    passes = True
    try:
        check_system()
        books = {game: [rule.id for rule in read_rules(qiref, game)] for game in games}
        for game, patterns in patterns_by_game(books, given.only).items():
            with tempfile.TemporaryDirectory(prefix="qiref-coverage-") as scratch:
                workspace = Workspace(qiref, Path(scratch), game, max(given.jobs, 1))
                measurement = measure_game(workspace, patterns, given.require_mcdc)
            print(as_text(measurement), flush=True)
            write_reports(measurement, qiref, given.out / game)
            print(_("Report: {path}").format(path=os.path.relpath(given.out / game / "index.html")))
            passes &= measurement.passes
    except (ToolError, OSError) as error:
        print(f"coverage: {error_text(error)}", file=sys.stderr)
        return 2
    return 0 if passes else 1


if __name__ == "__main__":
    sys.exit(flush_output(main()))
