"""Chinese checkers: the star, the oracle, the committed cases, and edited graphs."""

import json
import unittest
from collections import defaultdict
from functools import cache
from xml.etree import ElementTree

from generators.checkers import crowded, star
from generators.checkers import opening as opening_topic
from generators.checkers.game import SKETCHES, Checkers
from generators.checkers.judges import SCOPES
from generators.checkers.placement import place
from generators.checkers.planner import plan
from generators.checkers.position import opening, read_move, read_position
from generators.checkers.variant import CLOSED, LONG, STANDARD, Variant, read_variant
from generators.errors import GeneratorError, GraphError
from generators.suite import load_tables
from generators.tests.support import CASES, TreeTest, read_cases

SHIPPED = CASES / "checkers"


@cache
def game() -> Checkers:
    return Checkers(load_tables(CASES)["checkers"])


@cache
def cases_of(topic: str) -> list[dict]:
    return read_cases((SHIPPED / topic / "generated.yaml").read_text("utf-8"))


def columns() -> list[dict]:
    files = (SHIPPED / scope / "columns.json" for scope in SCOPES)
    return [column for file in files for column in json.loads(file.read_text("utf-8"))["columns"]]


class StarTest(unittest.TestCase):
    def test_rows_tips_and_notches(self) -> None:
        lengths = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1]
        self.assertEqual(list(map(len, star.ROWS)), lengths)
        self.assertEqual(star.TIPS, [0, 22, 110, 120, 98, 10])
        self.assertEqual(star.NOTCHES, [14, 18, 56, 64, 102, 106])

    def test_only_a_line_of_even_length_has_a_middle(self) -> None:
        middles = [star.middle(*ends) for ends in ((3, 14), (10, 22), (0, 6), (6, 13), (9, 11))]
        self.assertEqual(middles, [6, 16, None, None, None])

    def test_the_picture_numbers_every_hole_and_corner(self) -> None:
        picture = ElementTree.fromstring(game().pictures()["holes.svg"])
        texts = [text.text for text in picture.findall("{*}text")]
        self.assertEqual(texts, [*star.CORNERS, *map(str, range(121))])


class OracleTest(unittest.TestCase):
    def perft(self, variant: Variant, seats: str, depth: int) -> int:
        oracle = game().oracle.for_variant(variant)
        states = [oracle.start(opening(seats))]
        for _ in range(depth - 1):
            states = [oracle.after(state, move) for state in states for move in oracle.moves(state)]
        return sum(len(oracle.moves(state)) for state in states)

    def test_published_perft_counts(self) -> None:
        self.assertEqual(self.perft(STANDARD, "14", 3), 4760)
        self.assertEqual(self.perft(STANDARD, "123456", 3), 2828)
        self.assertEqual(self.perft(CLOSED, "14", 3), 4648)
        self.assertEqual(self.perft(LONG, "14", 3), 5348)

    def test_every_broken_rule_is_named_in_order(self) -> None:
        oracle = game().oracle.for_variant(CLOSED)
        verdict = oracle.verdict(oracle.start(opening()), read_move("1-6-26-24"))
        self.assertEqual(verdict.rules, ("corner.land", "move.occupied", "hop.over"))

    def test_a_plan_is_a_legal_game_that_fills_its_targets(self) -> None:
        history = plan(game().oracle, {"1": [40], "4": [80]}, "4")
        board, _, mover = game().oracle.replay(opening(), history)[-1].position
        self.assertEqual((board[40], board[80], mover), ("1", "4", "1"))


class CasesTest(unittest.TestCase):
    def test_every_sketch_finds_a_position_and_none_leaves_the_board_by_mistake(self) -> None:
        for scope, sketches in SKETCHES.items():
            for sketch in sketches():
                self.assertIsNotNone(
                    place(game().oracle.for_variant(sketch.variant), sketch), sketch
                )
                self.assertTrue(scope == "turn" or sketch.move != (), sketch)

    def test_size(self) -> None:
        files = list(SHIPPED.glob("*/generated.yaml"))
        self.assertLessEqual(sum(file.stat().st_size for file in files), 2_300_000)

    def test_every_column_has_a_board(self) -> None:
        self.assertEqual([column["id"] for column in columns() if not column["feasible"]], [])

    def test_every_side_has_a_refusal_and_a_legal_twin_for_each_rule(self) -> None:
        sides = defaultdict(set)
        for case in (case for scope in SCOPES for case in cases_of(scope) if "move" in case):
            sides[case["rules"][0], case["expect"]["effect"] == "stay"].add(case["position"][-1])
        refusing = {column["rule"] for column in columns() if column["effect"] == "stay"}
        for rule in refusing:
            self.assertEqual([sides[rule, True], sides[rule, False]], [set(star.CORNERS)] * 2, rule)

    def test_both_players_reach_every_column_from_the_opening_but_those_of_a_third(self) -> None:
        cases = cases_of("opening")
        self.assertFalse(any("position" in case for case in cases))
        reached = {(case.get("column"), len(case.get("history", "").split()) % 2) for case in cases}
        missed = [c for c in columns() for side in (0, 1) if (c["id"], side) not in reached]
        # C8 of the corner graph is a side corner that is in use.
        in_use = [c for c in missed if c["id"].startswith("corner-") and c["causes"]["C8"] == "1"]
        self.assertEqual(len(in_use), 4)
        rules = {column["rule"] for column in missed if column not in in_use}
        self.assertEqual(rules, {"end.ranks", "turn.finished"})

    def test_the_shards_of_the_exhaustive_set_have_no_case_twice(self) -> None:
        ids = [case.long_id for shard in (0, 1) for case in game().exhaustive(shard, 50)]
        self.assertGreater(len(ids), 1000)
        self.assertEqual(len(set(ids)), len(ids))

    def test_a_searched_line_that_the_rules_refuse_gives_no_case(self) -> None:
        oracle = game().oracle
        self.assertEqual(len([*opening_topic.cases(oracle, "standard | list | 6-14")]), 1)
        self.assertEqual([*opening_topic.cases(oracle, "standard | list | 6-26")], [])
        self.assertEqual([*crowded.cases(oracle, f"standard | {opening('12345')}")], [])

    def test_malformed_text_is_refused(self) -> None:
        for read, text in (
            (read_move, "3"),
            (read_position, "1/11 14 1"),
            (read_variant, "jumps=far"),
            (lambda line: [*opening_topic.cases(game().oracle, line)], "standard | leap 3-14 |"),
        ):
            with self.subTest(text), self.assertRaises(ValueError):
                read(text)


class EditingTest(TreeTest):
    GAME = "checkers"

    def edited(self) -> Checkers:
        return Checkers(load_tables(self.cases)["checkers"])

    def test_the_hop_graph_decides_the_move_lists(self) -> None:
        self.edit("hop", "option jumps=long", "option jumps=adjacent")
        line = "standard | list | 6-14 111-102 14-27 102-90"
        [edited] = opening_topic.cases(self.edited().oracle, line)
        [usual] = opening_topic.cases(game().oracle, line)
        [long] = opening_topic.cases(game().oracle, line.replace("standard", "jumps=long"))
        self.assertEqual(edited.expect, long.expect)
        self.assertNotEqual(edited.expect, usual.expect)

    def test_an_edited_graph_gives_a_new_table_and_new_cases(self) -> None:
        self.edit("corner", "corner.rest: C3", "corner.stop: C3")
        texts = self.generate("corner")
        self.assertIn(",corner.stop,", texts["corner.csv"])
        self.assertIn("{effect: stay, reason: corner.stop}", texts["generated.yaml"])

    def test_a_constraint_that_real_moves_break_shows_the_move(self) -> None:
        self.edit("win", "\neffects:", "\nconstraints: [E: [C1, C5]]\neffects:")
        self.edit("win", "end.ranks: N11 and C7", "end.ranks: C7")
        with self.assertRaisesRegex(
            GraphError, r"not true of .*finish=all \| [1-6./]+ \d+ \d \| \d$"
        ):
            self.generate("win")

    def test_the_hop_graph_cannot_ask_for_chains(self) -> None:
        self.edit("hop", "fact: rest-empty", "fact: chain-leads")
        with self.assertRaisesRegex(GraphError, r"hop/graph.yaml:\d+: unknown fact 'chain-leads'"):
            self.edited()

    def test_a_missing_graph_is_named(self) -> None:
        self.path("win").unlink()
        with self.assertRaisesRegex(GeneratorError, "win/graph.yaml: .* needs a graph here"):
            self.edited()
