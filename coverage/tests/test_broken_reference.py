"""What `qiref run` and ctest say when a rule of the reference is really broken."""

import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import unittest
import unittest.mock
from contextlib import closing
from pathlib import Path

from coverage.diagnosis_score import report
from coverage.mutant_runs import FLAGS, build_mutant, limited
from coverage.mutants import Mutant
from coverage.rule_map import Region
from coverage.tests.test_command import QIREF
from coverage.toolchain import REFERENCE, ROOT, build_library, environment_for, object_name

CASES = ROOT / "cases"
# For each rule, a file of the reference, some of its code, and what replaces that.
FAULTS = {
    "horse.leg": ("xiangqi/horse.c", "xq_is_occupied(board, leg)", "0"),
    "elephant.eye": ("xiangqi/elephant.c", "xq_is_occupied(board, eye)", "0"),
    "cannon.screen": ("xiangqi/cannon.c", "!= 1", "< 1"),
    "general.palace": ("xiangqi/general.c", "!xq_is_in_palace(", "0 && xq_is_in_palace("),
    "pawn.river": ("xiangqi/pawn.c", "step.files != 0 &&", "0 &&"),
    "general.facing": ("xiangqi/facing.c", "one, other) == 0", "one, other) <= 1"),
    "check.detect": ("xiangqi/check.c", "int file = 0", "int file = 1"),
    "end.stalemate": (
        "xiangqi/outcome.c",
        "return loss(side, in_check",
        "return loss(in_check ? side : xq_opponent(side), in_check",
    ),
    "repetition.chase": ("xiangqi/threat.c", "attacker == XQ_HORSE ||", ""),
    "hop.over": ("checkers/hop.c", "if (!cc_is_occupied(", "if (from > to || !cc_is_occupied("),
    "hop.chain": ("checkers/chain.c", "hop_on(mover, to, chains)", "chains->reaches[to] = true"),
    "end.win": ("checkers/outcome.c", "own == cc_army_size(", "own + 1 >= cc_army_size("),
}
# With this one a marble reaches nearly every hole, and the tree of perft has no end in sight.
NO_MARBLE_NEEDED = ("checkers/hop.c", "if (!cc_is_occupied(", "if (0 && !cc_is_occupied(")
WRONG = "cases: [{id: mine, rules: [end.checkmate], expect: {result: draw}}]\n"


@unittest.skipIf(sys.platform == "darwin", "the tool needs GCC and ELF")
class BrokenReferenceTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.unmutated = Path(cls.enterClassContext(tempfile.TemporaryDirectory())) / "unmutated"
        build_library(cls.unmutated, "gcc", FLAGS)

    def new_folder(self):
        return Path(self.enterContext(tempfile.TemporaryDirectory()))

    def environment_without(self, *rules):
        """The environment in which the reference has the faults of these rules."""
        objects = shutil.copytree(self.unmutated, self.new_folder() / "objects")
        folder = objects
        for rule in rules:
            name, before, after = FAULTS[rule]
            file, folder = REFERENCE / name, self.new_folder()
            source = file.read_text(encoding="utf-8")
            self.assertEqual(source.count(before), 1)
            region = Region(file, "", range(0), (rule,))
            mutant = Mutant(region, "", 0, before, after, source.replace(before, after))
            self.assertTrue(build_mutant(mutant, objects, folder))
            shutil.copy(folder / "unit.o", objects / object_name(file))
        return environment_for(folder, LC_ALL="C")

    def diagnosis(self, rules, *arguments):
        command = limited(60, QIREF, "run", "--format", "json", *arguments)
        done = subprocess.run(command, env=self.environment_without(*rules), capture_output=True)
        self.assertEqual(done.returncode, 1, done.stderr)
        return json.loads(done.stdout)["diagnosis"]

    def test_each_broken_rule_is_named_first_with_at_most_one_more_cause(self):
        for rule, (file, _, _) in FAULTS.items():
            with self.subTest(rule):
                first, *others = self.diagnosis([rule], CASES / Path(file).parent)
                self.assertEqual((first["kind"], first["rule"]), ("rule", rule))
                self.assertIn([cause["kind"] for cause in others], ([], ["unexplained"]))

    @unittest.mock.patch.dict(FAULTS, {"hop.over": NO_MARBLE_NEEDED})
    def test_a_perft_count_stops_once_it_is_past_the_expected_one(self):
        first, *_ = self.diagnosis(["hop.over"], CASES / "checkers")
        self.assertEqual((first["kind"], first["rule"]), ("rule", "hop.over"))
        (cause,) = self.diagnosis(["hop.over"], "--only", "perft-seats-14-long-depth-4")
        self.assertEqual(cause["example"]["actual"], ">145924")

    def test_what_follows_from_a_broken_rule_is_one_line(self):
        command = limited(60, QIREF, "run", CASES / "xiangqi")
        environment = self.environment_without("horse.leg")
        printed = subprocess.run(command, env=environment, capture_output=True, text=True).stdout
        self.assertEqual(printed.count("position:"), 1)
        self.assertRegex(printed, r"\nunexplained \(\d+ failed\): .* follow from horse.leg.*\n\n")

    def test_two_broken_pieces_are_both_named(self):
        causes = self.diagnosis(["horse.leg", "cannon.screen"], CASES / "xiangqi")
        self.assertCountEqual([c["rule"] for c in causes[:2]], ["horse.leg", "cannon.screen"])
        self.assertEqual([c["kind"] for c in causes], ["rule", "rule", "unexplained"])

    def test_part_of_the_suite_does_not_blame_a_rule_that_stands_on_the_broken_one(self):
        (cause,) = self.diagnosis(["horse.leg"], CASES / "xiangqi/crowded")
        self.assertEqual(cause["kind"], "unexplained")
        self.assertIn("follow from horse.leg.", cause["finding"])

    def ctest(self, folder, environment):
        """Runs a test of each Xiangqi file and of a user's own, and gives what they printed."""
        cases = folder / "cases"
        shutil.copytree(CASES, cases, dirs_exist_ok=True)
        (cases / "mine").mkdir(exist_ok=True)
        (cases / "mine/wrong.yaml").write_text(WRONG, encoding="utf-8")
        build = Path(QIREF).parent.parent
        script = (build / "discover.cmake").read_text(encoding="utf-8")
        script = script.replace("harness/tests/ctest/qiref-ctest", "coverage/qiref-ctest-swappable")
        script = script.replace(str(build / "qiref.db"), str(folder / "qiref.db"))
        (folder / "CTestTestfile.cmake").write_text(script, encoding="utf-8")
        return subprocess.run(
            ["ctest", "-j", "4", "--output-on-failure", "-L", "xiangqi|mine"],
            cwd=folder,
            env=environment | {"QIREF_CASES": str(cases)},
            capture_output=True,
            encoding="utf-8",
        ).stdout

    def test_ctest_prints_one_screen_and_stores_every_failure(self):
        folder = self.new_folder()
        printed = self.ctest(folder, self.environment_without("horse.leg"))
        self.assertEqual(printed.count("again:"), 1)
        self.assertIn("horse.leg  A horse may not", printed)
        self.assertNotIn("[  FAILED  ]", printed)
        lines = [line for line in printed.splitlines() if "probably because of horse.leg." in line]
        self.assertGreater(len(lines), 5)
        self.assertEqual(len(lines), printed.count("***Failed"))
        failed = sum(int(line.split(": ")[1].split()[0]) for line in lines)
        with closing(sqlite3.connect(folder / "qiref.db")) as store:
            blamed = store.execute("SELECT count(DISTINCT failure) FROM blames").fetchall()
            self.assertEqual(blamed, [(failed,)])
            rules = store.execute("SELECT rule FROM causes").fetchall()
            self.assertCountEqual(rules, [("horse.leg",), ("",)])

        # Once it is mended, the user's own wrong case is all that is left, under its own rule.
        printed = self.ctest(folder, self.environment_without())
        self.assertEqual(printed.count("***Failed"), 1)
        self.assertIn("end.checkmate  A side that", printed)
        self.assertNotIn("horse.leg", printed)


class ScoreTest(unittest.TestCase):
    def passes(self, *diagnoses):
        region = Region(ROOT / "made-up.c", "f", range(1, 2), ("rook.line", "cannon.line"))
        mutant = Mutant(region, "point", 1, "", "", "")
        causes = [[{"rule": rule, "kind": "rule"} for rule in rules] for rules in diagnoses]
        return report([(mutant, each) for each in causes])

    def test_the_score_fails_below_either_bar_or_with_no_mutant(self):
        self.assertTrue(self.passes(["rook.line", "cannon.line", None]))
        self.assertFalse(self.passes(["rook.line"], ["move.list", "rook.line"]))
        self.assertFalse(self.passes(["rook.line", "move.list", None]))
        self.assertFalse(self.passes())
