"""Algebraic texts, against examples worked out from the rules."""

import unittest

from generators.tests.support import shipped_game
from generators.xiangqi.algebraic import SPELLINGS, texts
from generators.xiangqi.algebraic_facts import WrittenMove
from generators.xiangqi.fen import read_fen, read_move
from generators.xiangqi.variant import STANDARD


class AlgebraicTest(unittest.TestCase):
    def test_the_graph_says_what_is_named_of_the_origin(self) -> None:
        game = shipped_game()
        for fen, move, rule, from_0, from_1 in (
            ("3k5/9/9/9/9/9/9/9/9/1N2K4 w", "b0c2", "move", "Hc2", "Nc3"),
            ("3k5/9/9/9/9/9/9/1C5C1/9/4K4 w", "h2f2", "origin", "Chf2", "Chf3"),
            ("3k5/9/9/9/9/2B6/9/9/9/2B1K4 w", "c0e2", "rank", "E0e2", "B1e3"),
            ("3k5/9/9/2P6/3P5/9/9/9/9/4K4 w", "c6d6", "pawn", "cd6", "Pcd7"),
            ("3k5/9/4r4/9/9/R8/9/4R4/9/4K4 w", "a4a2", "rival", "Ra2", "Ra3"),
            ("4k4/9/9/9/9/R8/9/4R4/4K4/9 b", "e9d9", "move", "Kd9", "Kd10"),
        ):
            with self.subTest(move):
                written = WrittenMove(game.oracles[STANDARD], read_fen(fen), read_move(move))
                self.assertEqual(game.writer.ruling(written).rules[0], f"algebraic.{rule}")
                first = [texts(written, f"algebraic.{rule}", SPELLINGS[i])[0] for i in (0, 3)]
                self.assertEqual(first, [from_0, from_1])
