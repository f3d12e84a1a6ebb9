"""`qiref coverage`, on tables and cases such as a student would write."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from coverage.own import ungraphed
from coverage.own.column_texts import missing_text
from coverage.own.measure import placer_of, shipped_tables
from coverage.own.reading import list_cases, shipped_examples
from coverage.own.redundancy import redundant_ids
from coverage.own.topics import TOPICS
from coverage.toolchain import ROOT

SWAPPABLE = Path(os.environ.get("QIREF_SWAPPABLE", ROOT / "build/coverage/qiref-swappable"))
QIREF = SWAPPABLE.parent.parent / "qiref"

# No rule row, and no position. Column 4 repeats column 1, and C3 is wrong in column 5.
CANNON = """条件,说明,1,2,3,4,5
C1,落点在棋盘上,1,1,1,1,1
C2,The move is along a file or rank,1,1,0,1,1
C3,between 1,0,1,-,0,0
C4,今天是星期三,1,1,1,1,0
E1,不动,,,1,,1
E2,移动,1,,,1,
E3,吃子,,1,,,
着法,,炮八平五,b2b9,b2c3,b2d2,b2b8
"""
ROOK_MOVES = "row,text,1,2\nE1,,,1\nE2,,1,\nrule,,cannon.line,\nmove,,a0a1,a0b1\n"


def case(name, move, effect, **more):
    return {"id": name, "move": move, "expect": {"effect": effect}, **more}


class Command(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        (cls.folder / "炮.csv").write_text(CANNON, "utf-8")
        (cls.folder / "cannon.csv").write_text(ROOK_MOVES, "utf-8")

    def run_qiref(self, *words, status=0, **variables):
        env = {
            **os.environ,
            "LC_ALL": "C",
            "XDG_CACHE_HOME": str(self.folder / "cache"),
            **variables,
        }
        done = subprocess.run(
            [QIREF, "coverage", *words],
            cwd=self.folder,
            env=env,
            capture_output=True,
            encoding="utf-8",
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def report(self, *words, **more):
        return json.loads(self.run_qiref(*words, "--format", "json", **more))

    def write(self, *cases):
        (self.folder / "mine.yaml").write_text(json.dumps({"cases": cases}), "utf-8")
        return "mine.yaml"

    def test_a_table_is_placed_by_its_boards_and_its_causes_are_checked(self):
        report = self.report("--cases", "炮.csv")
        self.assertEqual([piece["piece"] for piece in report["pieces"]], ["cannon"])
        self.assertEqual(
            report["columns"]["cases"],
            {
                "cannon-2": ["炮-3"],
                "cannon-4": ["炮-5"],
                "cannon-7": ["炮-1", "炮-4"],
                "cannon-8": ["炮-2"],
            },
        )
        boundaries = [each["id"] for each in report["boundaries"]["missing"]]
        self.assertLessEqual({"side.black", "screens.0", "screens.2"}, set(boundaries))
        self.assertFalse({"side.red", "screens.1", "river.across"} & set(boundaries))
        self.assertIn("two screens", " ".join(each["text"] for each in report["faults"]["missed"]))
        [unreached] = report["lines"]["missing"]
        file, number = unreached.split(":")
        self.assertIn("CANNON_SCREEN", (ROOT / file).read_text().split("\n")[int(number) - 1])
        self.assertEqual(report["pieces"][0]["redundant"], ["炮-4"])
        [table] = report["tables"]
        facts = [cause["fact"] for cause in table["causes"]]
        self.assertEqual(facts, ["destination-on-board", "straight", "between 1", None])
        self.assertEqual([(m["case"], m["cause"]) for m in table["mismatches"]], [("炮-5", "C3")])
        self.assertEqual(table["left_out"], ["C1=0"])

    def test_the_examples_cover_what_is_missing(self):
        missing = self.report("炮", "--cases", "炮.csv")["columns"]["missing"]
        added = self.write(*(each["example"] for each in missing))
        report = self.report("--cases", "炮.csv", added, "cannon", "--min", "columns=100,lines=100")
        self.assertEqual((report["columns"]["covered"], report["columns"]["missing"]), (9, []))

    def test_labels_cover_nothing(self):
        text = self.run_qiref("cannon", "--cases", "cannon.csv", "--min", "1", status=1)
        self.assertIn(
            "No case is about cannon. By their boards and moves they are about: rook.", text
        )
        self.assertRegex(text, r"Columns +0/9.*\n.*\n.*\n +Lines +0/")

    def test_a_case_that_fails_or_that_another_rule_decides_covers_nothing(self):
        pinned = case("pinned", "e4a4", "stay", position="4k4/9/9/9/9/4C4/9/9/9/4K4 w")
        report = self.report(
            "cannon", "--cases", self.write(case("a", "b2b8", "move"), pinned), status=1
        )
        self.assertEqual((report["columns"]["covered"], report["lines"]["covered"]), (0, 0))
        self.assertEqual([each["id"] for each in report["failures"]], ["a"])
        self.assertIn("pinned", report["notes"][0])

    def test_a_board_without_generals_counts(self):
        lone = case("lone", "e4e6", "move", position="9/9/9/9/9/4C4/9/9/9/9 w")
        self.assertEqual(
            self.report("--cases", self.write(lone))["columns"]["cases"], {"cannon-7": ["lone"]}
        )

    def test_a_list_covers_the_moves_that_it_decides(self):
        moves = {"moves": "d0d1 b0a2 b0c2 c0a2 c0e2"}
        listed = {"id": "list", "position": "4k4/9/9/9/9/9/9/9/9/1NBK5 w", "expect": moves}
        report = self.report("马", "--cases", self.write(listed))
        self.assertEqual(list(report["columns"]["cases"]), ["horse-2", "horse-3", "horse-5"])

    def test_checkers_in_chinese_with_a_page(self):
        path = self.write(case("跳", "3-14", "move", game="checkers"))
        text = self.run_qiref("--lang", "zh", "--cases", path, "--out", "跳.html")
        self.assertIn("没有用例跳过空位。", text)
        self.assertIn("(10-22)", text)
        self.assertIn("没有用例跳过空位。", (self.folder / "跳.html").read_text("utf-8"))
        self.assertIn("hop.c", (self.folder / "跳-lcov/lcov.info").read_text())

    def test_the_topic_tells_the_game_of_cases_that_name_none(self):
        report = self.report("跳跃", "--cases", self.write(case("over", "3-14", "move")))
        self.assertEqual(report["columns"]["cases"], {"hop-12": ["over"]})

    def test_without_a_compiler_lines_are_null_and_miss_their_own_minimum(self):
        bare = {"PATH": str(self.folder), "QIREF_PYTHON": sys.executable}
        report = self.report(
            "--cases", "cannon.csv", "--min", "1", "--min", "lines=1", status=1, **bare
        )
        self.assertEqual((report["lines"], report["branches"]), (None, None))
        self.assertEqual(
            report["below_min"], ["--min is missed: lines of rook could not be counted."]
        )

    def test_bad_input(self):
        for words, said in (
            (["cannon"], "name your cases"),
            (["canon", "--cases", "炮.csv"], "did you mean 'cannon'"),
            (["hop", "--cases", "炮.csv"], "belongs to the game checkers"),
            (["--cases", "absent.csv"], "absent.csv"),
            (["--cases", "-"], "save them in a file"),
            (["--cases", "炮.csv", "--min", "colums=5"], "--min takes a percentage"),
            (["--cases", "炮.csv", "--out", "炮.csv"], "ends in .html"),
        ):
            with self.subTest(words):
                self.assertIn(said, self.run_qiref(*words, status=2))

    def test_a_python_without_pyyaml_is_named(self):
        python = self.folder / "python"
        python.write_text(f'#!/bin/sh\nexec "{sys.executable}" -S -E "$@"\n')
        python.chmod(0o755)
        self.assertIn(
            "PyYAML", self.run_qiref("--cases", "炮.csv", status=2, QIREF_PYTHON=str(python))
        )


class ShippedTables(unittest.TestCase):
    def test_each_column_has_its_own_sentence_and_an_example_that_lies_in_it(self):
        for game in "xiangqi", "checkers":
            for topic, table in shipped_tables(game).items():
                examples = shipped_examples(QIREF, game, topic)
                columns = [column for column in table.columns if column.id in examples]
                texts = {missing_text(table, column) for column in columns}
                self.assertEqual(len(texts), len(columns), topic)
                self.assertNotIn("is in column", " ".join(texts))
                for column, example in examples.items():
                    placed = placer_of(game).place(example, [topic])
                    self.assertEqual([each.column for each in placed if each.column], [column])

    def test_every_boundary_can_be_met(self):
        for topic in TOPICS:
            folder = ROOT / "cases" / topic.game
            if topic.id in shipped_tables(topic.game):
                placer = placer_of(topic.game)
                tests, place, path = (
                    placer.boundaries(topic.id),
                    placer.place,
                    folder / topic.id / "generated.yaml",
                )
            else:
                tests, place, path = (
                    ungraphed.BOUNDARIES[topic.game, topic.id],
                    ungraphed.place,
                    folder,
                )
            unmet = {test.id for test in tests}
            for listed in list_cases(QIREF, [path], topic.game)[0]:
                if unmet and "moves" not in listed.fields["expect"]:
                    unmet -= {
                        b for each in place(listed.fields, [topic.id]) for b in each.boundaries
                    }
            self.assertEqual(unmet, set(), topic)


class Redundancy(unittest.TestCase):
    def test_a_case_that_alone_reaches_some_code_stays(self):
        shown = dict.fromkeys("abcde", frozenset(["column"]))
        self.assertEqual(redundant_ids(shown, lambda kept: True), list("bcde"))
        self.assertEqual(redundant_ids(shown, lambda kept: {"b", "d"} <= set(kept)), list("ce"))
