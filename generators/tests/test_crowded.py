"""What is promised of the crowded boards, and of the greedy choice behind them."""

import unittest
from collections import Counter

from generators.errors import GeneratorError
from generators.sampling import greedy_cover
from generators.suite import searched_files
from generators.tests.support import TreeTest, shipped_cases, shipped_game
from generators.xiangqi.board import BLACK, RED
from generators.xiangqi.fen import read_fen
from generators.xiangqi.search.crowded_positions import find_positions
from generators.xiangqi.validity import is_valid
from generators.xiangqi.variant import STANDARD


class CrowdedTest(unittest.TestCase):
    def test_both_sides_move_on_crowded_boards_in_check_and_out_of_it(self) -> None:
        sorts = Counter()
        for case in shipped_cases("crowded"):
            board, side = read_fen(case["position"])
            self.assertIn(len(board), range(12, 33), case)
            self.assertLessEqual(len(shipped_game().oracles[STANDARD].checks(board, side)), 2, case)
            sorts[side, case["expect"]["check"]] += 1
        for side in RED, BLACK:
            self.assertGreater(min(sorts[side, "yes"], sorts[side, "no"]), 30)

    def test_a_short_search_is_repeatable_and_finds_valid_positions(self) -> None:
        oracle = shipped_game().oracles[STANDARD]
        fens = find_positions(oracle, chosen=4, drawn=10)
        self.assertEqual(find_positions(oracle, chosen=4, drawn=10), fens)
        self.assertEqual([is_valid(oracle, read_fen(fen)) for fen in fens], [True] * 4)

    def test_each_choice_adds_the_most_for_its_cost(self) -> None:
        shown = {"first": "abcd", "overlap": "abc", "small": "ef", "dear": "efg", "spent": "ae"}
        order = greedy_cover(shown, lambda _: 1, lambda item: 2 if item == "dear" else 1)
        self.assertEqual(list(order), ["first", "small", "dear"])


class AnswersTest(TreeTest):
    def test_a_position_that_cannot_occur_is_dropped(self) -> None:
        fens = "4k4/9/9/9/9/9/9/9/9/4K4 w", "4k4/9/9/9/9/9/9/9/9/3K5 w"
        [case] = self.searched_cases(shipped_game(), "crowded", *fens)
        self.assertEqual(case["expect"], {"moves": "d0d1", "check": "no"})

    def test_a_file_of_positions_may_be_utf_16_or_gbk_with_crlf(self) -> None:
        [search] = [each for each in shipped_game().searches() if each.topic == "crowded"]
        for encoding in "utf-8-sig", "utf-16", "gbk":
            text = "# 残局\r\n4k4/9/9/9/9/9/9/9/9/3K5 w\r\n"
            (self.cases / search.file).write_bytes(text.encode(encoding))
            [file] = searched_files("xiangqi", search, self.cases)
            self.assertIn("moves: d0d1,", file.text)

    def test_a_malformed_line_is_placed(self) -> None:
        with self.assertRaisesRegex(GeneratorError, "positions.txt:1: .* is not a FEN"):
            self.searched_cases(shipped_game(), "crowded", "4k4/9/9/9/9/9/9/9/9/3K9R w")
