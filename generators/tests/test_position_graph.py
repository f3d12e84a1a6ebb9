"""The graph of validity, against the cases that were written without it."""

import unittest

import yaml

from generators.graph import ACCEPT, REFUSE
from generators.suite import load_word_tables
from generators.tests.support import CASES, shipped_game
from generators.word_graph import WordGraph
from generators.xiangqi.position_cases import PositionText
from generators.xiangqi.variant import STANDARD, VARIANTS

OPENING = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"


def variants_of(case: dict) -> list:
    """`tournament` judges a position as `standard` does, and `facing=ignored` is the default."""
    profiles = case.get("profile", "standard")
    options = tuple(pair for pair in case.get("options", {}).items() if pair[1] != "ignored")
    return [v for v in VARIANTS if v.profile in profiles and v.options == options] or [STANDARD]


class PositionGraphTest(unittest.TestCase):
    def test_each_written_case_has_the_graphs_verdict_and_reason(self) -> None:
        [table] = [t for t in load_word_tables(CASES)["xiangqi"] if t.graph.topic == "position"]
        graph = WordGraph(table, shipped_game().word_scopes())
        for name in "syntax.yaml", "validity.yaml":
            text = (CASES / "xiangqi" / "position" / name).read_text("utf-8")
            for case in yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))["cases"]:
                expect, fen = case["expect"], case.get("position", OPENING)
                for variant in variants_of(case):
                    asked = PositionText(expect.get("malformed", fen), fen, variant)
                    effect, rules, _column = graph.ruling("valid=both", asked)
                    if expect.get("valid") == "yes":
                        self.assertEqual(effect, ACCEPT, case)
                    else:
                        reason = expect.get("reason", "position.syntax")
                        self.assertEqual((effect, rules[0]), (REFUSE, reason), case)
