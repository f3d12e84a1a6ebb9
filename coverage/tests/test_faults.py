"""The catalogue of faults, and which of them a set of cases catches."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from coverage.own.faults import TOPICS, faults_of, judge_faults
from coverage.tests import test_command
from coverage.toolchain import ROOT
from generators.errors import GeneratorError
from generators.language import language, set_language

BUILD = Path(test_command.QIREF).parent.parent
QIREF = BUILD / "qiref"
CASES = ROOT / "cases"
TWO_SCREENS = "cannon-jumps-two-screens"
OVER_ONE = "{id: one, move: b2b9, expect: {effect: capture}}"
OVER_TWO = "{id: two, position: 3k5/r8/p8/9/9/9/P8/C8/9/4K4 w, move: a2a8, expect: {effect: stay}}"


class FaultsTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(suffix=" 象棋 'x")))
        self.addCleanup(set_language, language())
        set_language("en")

    def judge(self, piece, *cases, qiref=QIREF):
        file = self.folder / "mine.yaml"
        file.write_text(f"cases: [{', '.join(cases)}]\n", encoding="utf-8")
        return judge_faults(qiref, "xiangqi", piece, [file])

    def test_the_shipped_cases_of_each_piece_catch_all_its_faults(self):
        for game, topics in TOPICS.items():
            for piece in topics:
                with self.subTest(piece):
                    result = judge_faults(QIREF, game, piece, [CASES / game / piece])
                    self.assertEqual(result.missed, ())
                    self.assertGreaterEqual(result.caught, 7)

    def test_each_graph_of_moves_has_faults(self):
        for table in CASES.glob("*/*/columns.json"):
            self.assertTrue(faults_of(QIREF, *table.parts[-3:-1]), table)

    def test_a_missed_fault_is_said_in_either_language(self):
        self.assertIn(
            "A cannon may jump one piece to an empty point, and all your cases still pass.",
            [fault.text for fault in self.judge("cannon", OVER_ONE).missed],
        )
        set_language("zh")
        for fault in self.judge("cannon", OVER_ONE).missed:
            self.assertNotRegex(fault.text, "[a-z]{3}")

    def test_a_caught_fault_names_the_cases_that_catch_it(self):
        result = self.judge("cannon", OVER_ONE, OVER_TWO)
        self.assertEqual(result.caught_by[TWO_SCREENS], {"two"})
        self.assertEqual(result.caught_by["cannon-is-no-screen"], {"one"})
        self.assertEqual(result.known, len(faults_of(QIREF, "xiangqi", "cannon")))

    def test_a_wrong_case_catches_nothing(self):
        self.assertEqual(self.judge("cannon", OVER_ONE.replace("capture", "stay")).caught, 0)

    def test_a_case_is_tried_under_its_own_options(self):
        case = (
            "{id: limit, profile: tournament, options: {move-limit: 2}, history: b0c2,"
            " move: b9c7, expect: {result: draw}}"
        )
        self.assertEqual(self.judge("repetition", case).caught_by, {"move-limit-late": {"limit"}})

    def test_the_programs_are_found_once_installed(self):
        prefix = self.folder / "prefix"
        install = ["cmake", "--install", BUILD, "--prefix", prefix]
        subprocess.run(install, check=True, capture_output=True)
        qiref = prefix / "bin/qiref"
        self.assertIn(TWO_SCREENS, self.judge("cannon", OVER_TWO, qiref=qiref).caught_by)
        shutil.rmtree(prefix / "libexec")
        with self.assertRaisesRegex(GeneratorError, "cannot find faulty-xiangqi"):
            self.judge("cannon", OVER_TWO, qiref=qiref)
