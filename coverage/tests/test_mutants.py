"""What kills a mutant, and how that is counted."""

import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from coverage.figures import check_figures
from coverage.measurement import apply_lists
from coverage.mutant_runs import MutantResult, MutantRunner, build_mutant
from coverage.mutants import Mutant, mutants_of
from coverage.rows import Row, total
from coverage.rule_map import Region, rule_code
from coverage.suite import read_suite
from coverage.survivors import ListedMutant
from coverage.tests.test_command import QIREF
from coverage.toolchain import ROOT, ToolError, Workspace, check_system


@unittest.skipIf(sys.platform == "darwin", "the tool needs GCC and ELF")
class RunnerTest(unittest.TestCase):
    def start(self, game):
        self.game = game
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        workspace = Workspace(Path(QIREF), self.scratch, game, 1)
        suite = read_suite(workspace)
        self.runner = MutantRunner(workspace, suite)
        self.mutants = mutants_of(rule_code(game, [rule.id for rule in suite.rules]))

    def mutant(self, after):
        (found,) = (mutant for mutant in self.mutants if mutant.after == after)
        return found

    def assert_perft_fails_with(self, after):
        perft = [ROOT / "cases" / self.game / "perft"]
        self.assertIs(self.runner.run_cases(self.runner.unmutated, perft), MutantResult.SURVIVED)
        self.assertTrue(build_mutant(self.mutant(after), self.runner.unmutated, self.scratch))
        self.assertIs(self.runner.run_cases(self.scratch, perft), MutantResult.KILLED)

    def test_the_published_perft_counts_fail_without_the_horses_leg(self):
        self.start("xiangqi")
        self.assert_perft_fails_with("if (0 && (xq_is_occupied(board, leg)))")

    def test_the_published_perft_counts_fail_if_a_hop_may_always_be_long(self):
        self.start("checkers")
        self.assert_perft_fails_with("if (0 && (length != 2 && !mover->profile->long_jumps))")


def made_up(after, *rules):
    return Mutant(Region(ROOT / "made-up.c", "f", range(1, 2), rules), "point", 1, "", after, "")


class CountingTest(unittest.TestCase):
    def test_a_list_explains_a_mutant_only_if_the_c_test_agrees(self):
        equivalent, c_test = MutantResult.EQUIVALENT, MutantResult.C_TEST
        survived, killed = MutantResult.SURVIVED, MutantResult.KILLED
        for listed_as, measured, expected in [
            (equivalent, survived, equivalent),
            (equivalent, c_test, survived),
            (equivalent, killed, killed),
            (c_test, c_test, c_test),
            (c_test, survived, survived),
        ]:
            with self.subTest(listed_as=listed_as, measured=measured):
                mutant = made_up("x", "a.one")
                results = {mutant: {"a.one": measured}}
                listed = apply_lists(results, [ListedMutant(listed_as, "f", "x", {})])
                self.assertEqual(results, {mutant: {"a.one": expected}})
                self.assertEqual(mutant in listed, expected is listed_as)

    def test_a_mutant_of_two_rules_counts_once_in_their_total(self):
        mutant = made_up("x", "a.one", "a.two")
        one = Row("a.one", results={mutant: MutantResult.KILLED})
        two = Row("a.two", results={mutant: MutantResult.OTHER_RULES})
        for rows in [one, two], [two, one]:
            self.assertEqual(total("a", rows).results, {mutant: MutantResult.KILLED})

    def test_the_manual_must_have_the_measured_figures(self):
        results = {
            made_up("a", "a.one"): MutantResult.KILLED,
            made_up("b", "a.one"): MutantResult.CRASHED,
            made_up("c"): MutantResult.KILLED,
            made_up("d", "a.one"): MutantResult.C_TEST,
            made_up("e", "a.one"): MutantResult.NOT_COMPILED,
        }
        row = Row("all", results=results)
        line = "| `go` | 4 | 2 | 1 | 0 | 1 | 0 |"
        manual = Path(self.enterContext(tempfile.TemporaryDirectory())) / "coverage.md"
        manual.write_text(f"{line}\n")
        self.assertEqual(check_figures("go", row, manual), [])
        manual.write_text("| `go` | 4 | 2 | 1 | 0 | 0 | 1 |\n")
        self.assertIn(line, check_figures("go", row, manual)[0])


class SystemTest(unittest.TestCase):
    def test_macos_is_refused_with_what_is_needed(self):
        with mock.patch("sys.platform", "darwin"), self.assertRaisesRegex(ToolError, "GCC"):
            check_system()
