"""The command, on a copy of the shipped cases from which some are taken away."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from urllib.parse import unquote

from coverage.measurement import patterns_by_game
from coverage.toolchain import ROOT

QIREF = os.environ.get("QIREF_SWAPPABLE", ROOT / "build/coverage/qiref-swappable")


@unittest.skipIf(sys.platform == "darwin", "the tool needs GCC and ELF")
class CommandTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(suffix=" 象棋")))
        self.cases = self.folder / "cases"
        shutil.copytree(ROOT / "cases", self.cases)

    def measure(self, rule, language="en"):
        command = [sys.executable, "-m", "coverage", rule, "--qiref", QIREF, "--out", self.folder]
        command += ["--lang", language]
        env = {
            **os.environ,
            "QIREF_CASES": str(self.cases),
            "QIREF_MCDC": "none",
            "TMPDIR": str(self.folder),
        }
        return subprocess.run(command, env=env, cwd=ROOT, capture_output=True, encoding="utf-8")

    def row(self):
        return json.loads((self.folder / "xiangqi/summary.json").read_text())["rules"][0]

    def take_away(self, unwanted):
        """Rewrites the suite as one file, without the cases for which `unwanted` is true."""
        listing = subprocess.check_output([QIREF, "list", "--format", "json", self.cases])
        kept = [json.dumps(case) for case in json.loads(listing) if not unwanted(case)]
        for path in [*self.cases.glob("*/*/*.yaml"), *self.cases.glob("*/*/*.csv")]:
            path.unlink()
        (self.cases / "kept.yaml").write_text("cases: [\n " + ",\n ".join(kept) + "]\n")

    def test_the_shipped_cases_cover_the_horse_leg_and_every_link_leads_somewhere(self):
        done = self.measure("horse.leg")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertEqual(self.row()["branches"], {"covered": 2, "total": 2})
        self.assertGreater(self.row()["mutants"]["killed"], 3)

        report = self.folder / "xiangqi"
        links = re.findall(r'href="([^"#]+)', (report / "index.html").read_text())
        for name in "horse-table.html", "horse.leg-cases.html":
            self.assertIn(name, links)
            page = (report / name).read_text()
            self.assertIn('<nav><a href="index.html', page)
            self.assertIn('<use href="#board-xiangqi"/>', page)
            self.assertNotIn('{"id"', page)
        source = (report / "lcov/xiangqi/horse.c.gcov.html").read_text()
        self.assertIn('<a href="../../index.html">← Coverage by rule', source)
        self.assertIn("data:image/svg+xml", (report / "horse-table.html").read_text())
        self.assertIn("lcov/xiangqi/horse.c.gcov.html", links)
        self.assertEqual([link for link in links if not (report / unquote(link)).exists()], [])

    def test_without_its_refusals_the_horse_leg_drops_though_other_cases_reach_it(self):
        self.take_away(
            lambda case: (
                case["rules"][:1] == ["horse.leg"] and case["expect"].get("effect") == "stay"
            )
        )
        done = self.measure("horse.leg")
        self.assertEqual(done.returncode, 1, done.stdout + done.stderr)
        self.assertEqual(self.row()["branches"], {"covered": 1, "total": 2})
        self.assertEqual(self.row()["columns"], {"covered": 0, "total": 1})
        self.assertRegex(
            done.stdout, r"horse.leg: reference/xiangqi/horse.c:\d+: lines not covered"
        )

        # The check can now be dropped without failing a case of horse.leg, but move lists see it.
        summary = json.loads((self.folder / "xiangqi/summary.json").read_text())
        self.assertIn(
            "if (0 && (xq_is_occupied(board, leg)))",
            [mutant["after"] for mutant in summary["killed_by_other_rules"]],
        )
        self.assertEqual(
            self.row()["mutants"]["killed_by_other_rules"], len(summary["killed_by_other_rules"])
        )

    def test_a_mutant_that_no_case_kills_is_listed_with_its_diff(self):
        self.take_away(lambda case: not case["id"].startswith("pawn-goes-forward"))
        done = self.measure("pawn.backward")
        self.assertEqual(done.returncode, 1, done.stdout + done.stderr)
        self.assertIn(
            "\n+ if (0 && (xq_own_rank(side, to) < xq_own_rank(side, from)))", done.stdout
        )

    def test_an_unknown_piece_is_refused(self):
        done = self.measure("queen")
        self.assertEqual(done.returncode, 2)
        self.assertIn("'queen' is no rule", done.stderr)

        self.assertIn("“queen”不是规则", self.measure("queen", "zh").stderr)

    def test_a_rule_of_the_second_game_needs_no_game_named_and_is_reported_in_chinese(self):
        done = self.measure("hop.over", "zh")
        self.assertIn("checkers 已达标。", done.stdout)
        self.assertIn(
            "<h1>各规则的覆盖率", (self.folder / "checkers/index.html").read_text("utf-8")
        )
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertEqual([path.parent.name for path in self.folder.glob("*/*.json")], ["checkers"])


class PatternsTest(unittest.TestCase):
    BOOKS = {"xiangqi": ["horse.leg", "end.checkmate"], "checkers": ["hop.over", "end.win"]}

    def test_a_family_of_both_games_is_measured_in_both(self):
        self.assertEqual(
            patterns_by_game(self.BOOKS, ["end", "hop.*"]),
            {"xiangqi": ["end"], "checkers": ["end", "hop.*"]},
        )

    def test_no_pattern_means_every_game_whole(self):
        self.assertEqual(patterns_by_game(self.BOOKS, []), {"xiangqi": [], "checkers": []})
