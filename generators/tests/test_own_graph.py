"""A user's own graph: how it is read, what is written, and what is left alone."""

import contextlib
import csv
import io
import os
import re
import shutil
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from generators.checkers.judges import FACTS
from generators.errors import GraphError
from generators.expression import parse
from generators.graph_file import read_graph
from generators.graph_words import effect_in_words
from generators.own import command
from generators.own.glossary import PIECE_TERMS
from generators.own.vocabulary import GAME_OF, ShippedVocabulary
from generators.suite import is_suite_graph
from generators.tests.support import CASES, read_cases
from generators.xiangqi.across_facts import ACROSS_FACTS
from generators.xiangqi.algebraic_facts import ALGEBRAIC_FACTS
from generators.xiangqi.repetition_facts import REPETITION_FACTS
from generators.xiangqi.threat_facts import THREAT_FACTS

VOCABULARY = ShippedVocabulary(CASES)

ADVISOR = """\
棋子：士
原因：
\t1：落点在棋盘上
\t斜走一步：
\t3: 出九宫
\t4: 落点处不为自己方棋子
\t5: 落点没有棋子
中间节点：
\t11：1与斜走一步与非3与4
结果：
\t21：｛说明：不移动棋子，条件：否则｝
\t22: 11 且 5
\t吃子: 11 与（非 5）
"""

FAULTY = """\
scope: cannon
tilte: x
causes:
  C1: {fact: destination-on-bord}
  C2: 中间有一个跑架
nodes:
  11: C1 and C22
effects:
  E1: {when: not 12, rules: [cannon.scren]}
  E2: 11 and (C1
"""


class WordsTest(unittest.TestCase):
    def test_facts_as_students_word_them(self) -> None:
        for scope, words, fact in (
            ("horse", "绊马腿", "not leg-empty"),
            ("horse", "不蹩马脚", "leg-empty"),
            ("horse", "落点与起点构成“日”字", "shape 1x2"),
            ("horse", "落点不在棋盘内", "not destination-on-board"),
            ("horse", "落点处无己方棋子", "not destination own"),
            ("horse", "落点处为对方非老将", "destination enemy"),
            ("horse", "终点是敌方的帅", "destination enemy-general"),
            ("cannon", "炮架", "between 1"),
            ("cannon", "起点和落点之间有两个棋子", "between 2"),
            ("cannon", "中间有2个以上棋子", "between at-least 2"),
            ("cannon", "中间有棋子", "not between 0"),
            ("pawn", "未过河", "not origin-across-river"),
            ("elephant", "未过河", "not destination-across-river"),
            ("threat", "马或炮攻击车", "pair horse cannon on rook"),
            ("hop", "中间有棋子", "middle-occupied"),
        ):
            with self.subTest(words):
                self.assertEqual(VOCABULARY.fact(scope, words), fact)

    def test_each_name_in_the_glossary_means_its_own_fact(self) -> None:
        for term in PIECE_TERMS:
            names = [term.chinese, term.english, *term.names.split("|")]
            for words in filter(None, names):
                fact = VOCABULARY.fact("rook", re.sub(r"N(?![a-wyz])", "3", words))
                self.assertEqual(fact, term.fact.replace("N", "3"), words)

    def test_the_shipped_wording_names_the_shipped_fact(self) -> None:
        for scope in GAME_OF:
            for cause in VOCABULARY.shipped_graph(scope).causes:
                for words in cause.text, *cause.text.split(" ", 1):
                    self.assertEqual(VOCABULARY.fact(scope, words), cause.fact, words)

    def test_every_fact_has_a_meaning_in_both_languages(self) -> None:
        others = {
            "across": ACROSS_FACTS,
            "threat": THREAT_FACTS,
            "repetition": REPETITION_FACTS,
            "algebraic": ALGEBRAIC_FACTS,
        }
        for scope, facts in (FACTS | others).items():
            terms = {term.fact: term for term in VOCABULARY.terms(scope)}
            for fact in facts:
                term = terms.get(fact) or terms[re.sub("[0-9]", "N", fact)]
                self.assertTrue(term.english and not term.chinese.isascii(), fact)

    def test_effects_in_words(self) -> None:
        texts = "不能移动", "移动但不吃子", "移动棋子并除去对方棋子", "吃掉对方老将", "天气"
        self.assertEqual([*map(effect_in_words, texts)], ["E1", "E2", "E3", "E4", None])

    def test_conditions(self) -> None:
        names = ["1", "11", "落点非己方"]
        for text in "非11或（1与落点非己方）", "!11 || 1 && 落点非己方", "NOT 11 ∨ 1 ∧ 落点非己方":
            self.assertEqual(str(parse(text, names)), "not 11 or (1 and 落点非己方)")


class OwnGraphTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="作业 ")))
        self.graph = self.folder / "advisor.yaml"
        self.table = self.folder / "advisor-table.csv"
        self.enterContext(mock.patch.object(command, "ShippedVocabulary", lambda _: VOCABULARY))

    def make(self, text: str) -> tuple[int, str]:
        self.graph.write_bytes(text.replace("\n", "\r\n").encode("gbk"))
        output = io.StringIO()
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
            return command.make_all(CASES, [str(self.folder)]), output.getvalue()

    def effects(self) -> dict[tuple[str, str], str]:
        cases = read_cases((self.folder / "advisor-cases.yaml").read_text("utf-8"))
        return {(case["position"], case["move"]): case["expect"]["effect"] for case in cases}

    def test_a_graph_as_typed_gives_the_textbook_table(self) -> None:
        self.assertEqual(self.make(ADVISOR)[0], 0)
        rows = csv.reader(self.table.read_text("utf-8-sig").splitlines())
        cells = {row[0]: "".join(row[2:]) for row in rows}
        self.assertEqual([cells[name] for name in ("E1", "E2", "E3")], ["11100", "00010", "00001"])
        self.assertEqual(cells["11"], "00011")
        self.assertNotIn("rule", cells)
        self.assertIn("<svg", (self.folder / "advisor-graph.svg").read_text("utf-8"))

    def test_a_wrong_graph_has_the_same_boards_and_its_own_answers(self) -> None:
        self.make(ADVISOR)
        right = self.effects()
        status, output = self.make(ADVISOR.replace("与非3", ""))
        self.assertEqual(status, 0)
        self.assertIn("advisor.yaml:5: warning: no effect depends on 3", output)
        wrong = self.effects()
        self.assertEqual(wrong.keys(), right.keys())
        changes = {(right[key], wrong[key]) for key in right if right[key] != wrong[key]}
        self.assertEqual(changes, {("stay", "move"), ("stay", "capture")})
        rows = {row[0]: row[2:] for row in csv.reader(self.table.read_text("utf-8").splitlines())}
        examples = zip(rows["position"], rows["move"], strict=True)
        self.assertEqual(sum(right[key] != wrong[key] for key in examples), 2)

    def test_all_faults_come_at_once_with_the_nearest_name(self) -> None:
        self.graph.write_text(FAULTY, "utf-8")
        with self.assertRaises(GraphError) as caught:
            read_graph(self.graph, VOCABULARY)
        found = re.findall(r"yaml:(\d+): .*?(?:mean '(.*)'\?)?$", str(caught.exception), re.M)
        self.assertEqual(
            [" ".join(each) for each in found],
            [
                *("2 title", "4 destination-on-board", "5 中间恰有一个炮架", "7 C2"),
                *("9 11", "9 cannon.screen", "10 "),
            ],
        )

    def test_faults_of_logic_come_with_a_board(self) -> None:
        status, output = self.make(ADVISOR.replace("否则", "非1") + "约束:\n - 互斥: [1, 5]\n")
        self.assertEqual(status, 2)
        self.assertRegex(output, r":11: the graph is incomplete: .*, as for \w+ in \S+ [wb]")
        self.assertIn(":15: this constraint is not true when 1=1", output)
        self.assertEqual([*self.folder.iterdir()], [self.graph])

    def test_a_file_of_the_user_is_never_replaced(self) -> None:
        self.make(ADVISOR)
        for content in self.table.read_bytes().replace(b"C1,", b"C1,x"), b"mine":
            self.table.write_bytes(content)
            status, output = self.make(ADVISOR)
            self.assertEqual((status, self.table.read_bytes()), (2, content))
            self.assertIn("advisor-table.csv: not made by qiref graph", output)

    def test_without_graphviz_there_is_only_no_picture(self) -> None:
        with mock.patch.dict(os.environ, PATH=str(self.folder)):
            status, output = self.make(ADVISOR)
        self.assertEqual(status, 0)
        self.assertIn("There is no picture", output)
        self.assertEqual(len([*self.folder.iterdir()]), 3)

    def test_a_graph_in_mine_is_no_part_of_the_suite(self) -> None:
        graph = self.folder / "mine" / "horse" / "graph.yaml"
        graph.parent.mkdir(parents=True)
        shutil.copy(CASES / "xiangqi/horse/graph.yaml", graph)
        self.assertEqual(command.graphs_outside_suite(self.folder), [graph])
        graph.with_name("generated.yaml").touch()  # As the first release left it.
        self.assertTrue(is_suite_graph(graph))
