"""The page to hand in, from results that are made up to have something of everything."""

import os
import re
import tempfile
import unittest
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path
from unittest import mock

from coverage.own import page, result
from coverage.page_parts import decision_table, draw_boards
from coverage.toolchain import ROOT
from generators.graph_file import read_graph
from generators.language import language, set_language
from generators.table import derive_table

QIREF = Path(os.environ.get("QIREF_SWAPPABLE", ROOT / "build/coverage/qiref-swappable"))
MARKUP = '</td><script>"&amp;'
CROSS, GREEN = "#c8281eff", "#1f7a45ff"


def fields(move, effect, **more):
    start = {"game": "xiangqi", "profile": "standard", "position": "start"}
    return start | {"move": move, "expect": {"effect": effect}} | more


def case(name, move, effect, failure=None):
    status = result.FAILED if failure else result.PASSED
    given = fields(move, effect, id=name, about=MARKUP)
    return result.OwnCase(name, f"{MARKUP}.csv", 1, given, status, "", effect, failure)


def made_up_result():
    table = derive_table(read_graph(ROOT / "cases/xiangqi/cannon/graph.yaml"))
    right = case(MARKUP, "b2e2", "move")
    wrong = case("wrong", "b2b8", "move", {"aspect": "effect", "actual": "stay"})
    cause = result.CauseRow("C1", MARKUP, "", ("1", MARKUP))
    piece = result.PieceCoverage(
        game="xiangqi",
        piece="cannon",
        name="cannon",
        table=table,
        own_table=None,
        columns=(
            result.ColumnCoverage(table.columns[3], "No leap.", fields("b2b8", "stay"), ()),
            result.ColumnCoverage(table.columns[6], "No slide.", right.fields, (right,)),
        ),
        boundaries=(result.Boundary("side.black", "Sides", "Black", ()),),
        faults=result.Faults(result.Ratio(2, 3), (result.MissedFault("a", "A fault passes."),)),
        code=None,
        cases=(right, wrong),
        redundant=(),
    )
    own = result.OwnTable("a.csv", (right, wrong), (cause,), (), ())
    return result.Result(QIREF, (), (right, wrong), (own,), (piece,), (MARKUP,))


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.targets, self.anchors, self.text = set(), [], set(), ""
        self.feed(re.sub("<style>.*?</style>", "", html, flags=re.DOTALL))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.targets += [value for name, value in attributes if name in ("href", "src")]
        self.anchors |= {value for name, value in attributes if name == "id"}

    def handle_data(self, data):
        self.text += data


class PageTest(unittest.TestCase):
    def setUp(self):
        self.addCleanup(set_language, language())
        set_language("en")

    def written(self, measured=None):
        path = Path(self.enterContext(tempfile.TemporaryDirectory())) / "page.html"
        page.write_page(measured or made_up_result(), path)
        return Parsed(path.read_text("utf-8"))

    def test_it_needs_no_other_file_and_text_stays_text(self):
        parsed = self.written()
        self.assertNotIn("script", parsed.tags)
        self.assertIn(MARKUP, parsed.text)
        self.assertIn(f"case-{MARKUP}", parsed.anchors)
        self.assertIn("board-xiangqi", parsed.anchors)
        self.assertEqual([t for t in parsed.targets if not t.startswith(("#", "data:"))], [])

    def test_it_shows_what_failed_and_what_is_missing(self):
        text = self.written().text
        self.assertIn("Expected: the move is legalActual: the move is illegal✗ Failed", text)
        for part in "1/2 · 50%", "2/3 · 66%", "not measured", "No leap.", "A fault passes.":
            self.assertIn(part, text)
        self.assertNotIn("No slide.", text)
        self.assertIn("Expected: the move is legalActual: the move is legal✓ Passed", text)

    def test_it_is_in_chinese(self):
        set_language("zh")
        text = self.written().text
        self.assertIn("预期：这着棋合法实际：这着棋不合法✗ 失败", text)
        self.assertNotIn("The destination", text)

    def test_without_graphviz_it_says_so_and_states_the_logic(self):
        with mock.patch.dict(os.environ, PATH=""):
            parsed = self.written()
        self.assertNotIn("img", parsed.tags)
        self.assertRegex(parsed.text, "There is no picture .*Graphviz")
        self.assertIn("N11 and (C5 or C6) and C8", parsed.text)

    def test_past_the_limit_failed_cases_keep_their_boards_and_the_rest_are_listed(self):
        with mock.patch.object(page, "MOST_BOARDS", 1):
            parsed = self.written()
        self.assertEqual({a for a in parsed.anchors if a.startswith("case-")}, {"case-wrong"})
        self.assertIn(f"{MARKUP}startb2e2effect: move", parsed.text)

    def test_a_topic_without_a_graph_has_its_cases(self):
        measured = made_up_result()
        piece = replace(measured.pieces[0], table=None, columns=())
        parsed = self.written(replace(measured, pieces=(piece,)))
        self.assertNotIn("img", parsed.tags)
        self.assertIn("case-wrong", parsed.anchors)

    def test_an_arrow_shows_what_the_case_expects_even_if_that_is_wrong(self):
        _, (legal, illegal) = draw_boards(QIREF, [fields("b2b8", "move"), fields("b2e2", "stay")])
        self.assertEqual((GREEN in legal.svg, CROSS in legal.svg), (True, False))
        self.assertEqual((GREEN in illegal.svg, CROSS in illegal.svg), (False, True))

    def test_the_board_is_the_one_after_the_history_if_that_can_be_played(self):
        cases = [fields("h9g7", "move", history=moves) for moves in ("b2e2", "b2e2 a9a1")]
        _, (after, before) = draw_boards(QIREF, cases)
        self.assertEqual((after.to_move, after.is_before_history), ("Black to move", False))
        self.assertEqual((before.to_move, before.is_before_history), ("Red to move", True))
        self.assertIn("/4C2C1/", after.svg)
        self.assertIn("/1C5C1/", before.svg)
        self.assertNotIn(GREEN, before.svg)

    def test_a_wide_table_is_divided_and_loses_no_column(self):
        numbers = [str(number) for number in range(1, 41)]
        html = decision_table(["", "", *numbers], [["C1", "text", *"10" * 20]])
        self.assertEqual(re.findall(r"<th>(\d+)", html), numbers)
        self.assertEqual((html.count("<table"), html.count("<td>C1")), (3, 3))
