"""What is promised of the committed cases and of the exhaustive set."""

import itertools
import json
import unittest
from collections import defaultdict

import yaml

from generators.tests.support import CASES, shipped_game, shipped_tables
from generators.xiangqi.board import BLACK, LETTERS, RED, find_general
from generators.xiangqi.exhaustive import every_move
from generators.xiangqi.notation import read_fen, read_move
from generators.xiangqi.validity import army_flaw, homes, is_valid
from generators.xiangqi.variant import KING_CAPTURE, STANDARD, Variant

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class CommittedCasesTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.folders = [CASES / "xiangqi" / topic for topic in shipped_tables()]
        cls.texts = [(folder / "generated.yaml").read_bytes() for folder in cls.folders]
        cls.cases = [case for text in cls.texts for case in yaml.load(text, LOADER)["cases"]]
        cls.positions = [read_fen(case["position"]) for case in cls.cases]

    def test_size_and_ids(self) -> None:
        self.assertLessEqual(len(self.cases), 20_000)
        self.assertLessEqual(sum(map(len, self.texts)), 4_000_000)
        self.assertEqual(len({case["id"] for case in self.cases}), len(self.cases))

    def test_positions_are_valid_unless_the_general_is_the_point(self) -> None:
        standard = shipped_game().oracles[STANDARD]
        for case, position in zip(self.cases, self.positions, strict=True):
            if not is_valid(standard, position):
                self.assertEqual(case.get("profile"), "king-capture", case)
                self.assertIsNone(army_flaw(position.board), case)
                if "general.facing" not in case["rules"] and "move" in case:
                    general = find_general(position.board, -position.side)
                    self.assertEqual(read_move(case["move"])[1], general, case)

    def test_no_king_capture_side_is_left_without_a_move(self) -> None:
        for case, position in zip(self.cases, self.positions, strict=True):
            if "profile" in case:
                variant = Variant(case["profile"], tuple(case.get("options", {}).items()))
                if case["expect"].get("effect") in ("move", "capture"):
                    position = position.after(read_move(case["move"]))
                self.assertTrue(shipped_game().oracles[variant].can_move(position), case)

    def test_each_rule_that_refuses_has_legal_and_illegal_cases_for_both_sides(self) -> None:
        seen = defaultdict(set)
        for case, position in zip(self.cases, self.positions, strict=True):
            if "move" in case:
                seen[case["rules"][0]].add((position.side, case["expect"]["effect"] == "stay"))
        columns = [column for table in shipped_tables().values() for column in table.columns]
        for rule in {column.rule for column in columns if column.effect == "stay"} - {"inherited"}:
            self.assertEqual(seen[rule], {*itertools.product((RED, BLACK), (True, False))}, rule)

    def test_a_refusal_has_a_reason_only_when_it_breaks_one_rule(self) -> None:
        for case in self.cases:
            if case["expect"].get("effect") == "stay":
                reason = case["rules"][0] if len(case["rules"]) == 1 else None
                self.assertEqual(case["expect"].get("reason"), reason, case)

    def test_every_column_has_both_sides_but_three_that_take_a_general_out_of_reach(self) -> None:
        sides = defaultdict(set)
        for case, position in zip(self.cases, self.positions, strict=True):
            sides[case.get("column")].add(position.side)
        infeasible = []
        for folder in self.folders:
            for column in json.loads((folder / "columns.json").read_bytes())["columns"]:
                self.assertEqual(len(sides[column["id"]]), 2 * column["feasible"], column)
                if not column["feasible"]:
                    self.assertIn("cannot reach", column["why"])
                    infeasible.append(column["id"])
        self.assertEqual(infeasible, ["advisor-7", "elephant-8", "general-10"])

    def test_each_piece_has_a_move_list_on_each_of_its_points(self) -> None:
        listed = {
            (case["id"].partition("-")[0], point, piece)
            for case, position in zip(self.cases, self.positions, strict=True)
            if case["rules"][0] == "move.list"
            for point, piece in position.board.items()
            if piece.isupper() == (position.side == RED)
        }
        for kind, letter in LETTERS.items():
            for piece in letter, letter.lower():
                self.assertLessEqual({(kind, point, piece) for point in homes(piece)}, listed)


class ExhaustiveTest(unittest.TestCase):
    def test_shards_share_out_the_whole(self) -> None:
        def questions(shard: int, shards: int) -> list:
            moves = every_move(shipped_game().oracles[KING_CAPTURE], "B", shard, shards)
            return [(frozenset(each.position.board.items()), each.move) for each in moves]

        whole = questions(0, 1)
        self.assertEqual(len(set(whole)), len(whole))
        self.assertEqual(len({move for _, move in whole}), 7 * 13 * 14)
        self.assertCountEqual([q for shard in range(3) for q in questions(shard, 3)], whole)
