"""What is promised of the committed cases and of the exhaustive set."""

import itertools
import json
import unittest
from collections import defaultdict

from generators.tests.support import CASES, shipped_cases, shipped_game, shipped_tables
from generators.xiangqi.board import (
    BLACK,
    LETTERS,
    RED,
    Point,
    Position,
    find_general,
    generals_face,
    side_of,
)
from generators.xiangqi.exhaustive import every_move
from generators.xiangqi.fen import read_fen, read_move, write_fen
from generators.xiangqi.geometry import path
from generators.xiangqi.validity import is_valid, placement_error, valid_points
from generators.xiangqi.variant import KING_CAPTURE, STANDARD, Variant


def position_of(case: dict) -> Position:
    """Without the FEN's counters."""
    return read_fen(case["position"].partition(" - ")[0])


class CommittedCasesTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.folders = [CASES / "xiangqi" / topic for topic in shipped_tables()]
        cls.cases = [case for topic in shipped_tables() for case in shipped_cases(topic)]
        cls.positions = [position_of(case) for case in cls.cases]

    def test_size_and_ids(self) -> None:
        files = list(CASES.glob("xiangqi/*/generated.yaml"))
        ids = [case["id"] for file in files for case in shipped_cases(file.parent.name)]
        self.assertLessEqual(len(ids), 20_000)
        self.assertLessEqual(sum(file.stat().st_size for file in files), 3_710_000)
        self.assertEqual(len(set(ids)), len(ids))

    def test_positions_are_valid_unless_the_general_is_the_point(self) -> None:
        standard = shipped_game().oracles[STANDARD]
        for case, position in zip(self.cases, self.positions, strict=True):
            if not is_valid(standard, position):
                self.assertEqual(case.get("profile"), "king-capture", case)
                self.assertIsNone(placement_error(position.board), case)
                if "general.facing" not in case["rules"] and "move" in case:
                    general = find_general(position.board, -position.side)
                    self.assertEqual(read_move(case["move"])[1], general, case)

    def test_no_king_capture_side_is_left_without_a_move(self) -> None:
        for case, position in zip(self.cases, self.positions, strict=True):
            if case.get("profile") == "king-capture":
                variant = Variant(case["profile"], tuple(case.get("options", {}).items()))
                if case["expect"].get("effect") in ("move", "capture"):
                    position = position.after(read_move(case["move"]))
                self.assertTrue(shipped_game().oracles[variant].can_move(position), case)

    def test_each_rule_that_refuses_has_legal_and_illegal_cases_for_both_sides(self) -> None:
        seen = defaultdict(set)
        for case, position in zip(self.cases, self.positions, strict=True):
            if "effect" in case["expect"]:
                seen[case["rules"][0]].add((position.side, case["expect"]["effect"] == "stay"))
        columns = [column for table in shipped_tables().values() for column in table.columns]
        for rule in {column.rule for column in columns if column.effect == "stay"} - {"inherited"}:
            self.assertEqual(seen[rule], {*itertools.product((RED, BLACK), (True, False))}, rule)

    def test_a_refusal_has_a_reason_only_when_it_breaks_one_rule(self) -> None:
        for case in self.cases:
            if case["expect"].get("effect") == "stay":
                reason = case["rules"][0] if len(case["rules"]) == 1 else None
                self.assertEqual(case["expect"].get("reason"), reason, case)

    def test_every_column_has_both_sides_but_four_without_a_board(self) -> None:
        sides = defaultdict(set)
        for case, position in zip(self.cases, self.positions, strict=True):
            sides[case.get("column")].add(position.side)
        infeasible = []
        for folder in self.folders:
            for column in json.loads((folder / "columns.json").read_bytes())["columns"]:
                self.assertEqual(len(sides[column["id"]]), 2 * column["feasible"], column)
                if not column["feasible"]:
                    infeasible.append((column["id"], "cannot reach" in column["why"]))
        out_of_reach = [(column, True) for column in ("advisor-7", "elephant-8", "general-10")]
        both_chase_indirectly = "repetition-7", False
        self.assertEqual(infeasible, [*out_of_reach, both_chase_indirectly])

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
                self.assertLessEqual(
                    {(kind, point, piece) for point in valid_points(piece)}, listed
                )


class MovesOnlyTest(unittest.TestCase):
    """A program that can only list moves is never asked `check` or `result`."""

    def setUp(self) -> None:
        self.cases = [case for case in shipped_cases("check") if "profile" not in case]

    def test_each_check_and_result_has_a_move_list_for_the_same_position(self) -> None:
        listed = {case["position"] for case in self.cases if "moves" in case["expect"]}
        for case in self.cases:
            if case["expect"].keys() & {"check", "result"}:
                position = position_of(case)
                if "move" in case:
                    position = position.after(read_move(case["move"]))
                self.assertTrue(write_fen(position) in listed, case)

    def test_each_hit_and_near_miss_has_a_move_that_is_legal_only_without_check(self) -> None:
        tried = {
            (line_contents(position_of(case)), case["expect"]["effect"] == "stay")
            for case in self.cases
            if "move" in case
            and lines_of_sight(position_of(case)).isdisjoint(read_move(case["move"]))
        }
        for case in self.cases:
            if case["rules"] == ["check.detect", "move.list"]:
                position = position_of(case)
                if not has_unrelated_move(position):
                    self.assertTrue(
                        (line_contents(position), case["expect"]["check"] == "yes") in tried, case
                    )


def lines_of_sight(position: Position) -> set[Point]:
    """The mover's general, every enemy but the general, and the points that could part them."""
    board, side = position
    general = find_general(board, side)
    enemies = [p for p, piece in board.items() if side_of(piece) != side and piece not in "Kk"]
    return {general, *enemies, *(point for enemy in enemies for point in path((enemy, general)))}


def line_contents(position: Position) -> frozenset:
    return frozenset((p, position.board.get(p)) for p in lines_of_sight(position))


def has_unrelated_move(position: Position) -> bool:
    sight = lines_of_sight(position)
    return any(
        sight.isdisjoint(move) and not generals_face(position.after(move).board)
        for move, _ in shipped_game().oracles[STANDARD].piece_moves(position)
    )


class ExhaustiveTest(unittest.TestCase):
    def test_shards_share_out_the_whole(self) -> None:
        def questions(shard: int, shards: int) -> list:
            moves = every_move(shipped_game().oracles[KING_CAPTURE], "B", shard, shards)
            return [(frozenset(each.position.board.items()), each.move) for each in moves]

        whole = questions(0, 1)
        self.assertEqual(len(set(whole)), len(whole))
        self.assertEqual(len({move for _, move in whole}), 7 * 13 * 14)
        self.assertCountEqual([q for shard in range(3) for q in questions(shard, 3)], whole)
