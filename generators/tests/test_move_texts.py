"""Move texts, against examples worked out from the rules of each notation."""

import unittest

from generators.xiangqi.fen import read_fen, read_move
from generators.xiangqi.histories import OPENING
from generators.xiangqi.move_texts import Texts, plain_texts, texts


def written(fen: str, move: str) -> Texts:
    return texts(read_fen(fen), read_move(move))


class MoveTextsTest(unittest.TestCase):
    def test_each_side_counts_files_from_its_own_right(self) -> None:
        self.assertEqual(texts(OPENING, read_move("h2e2")), (["炮二平五"], ["C2=5"]))
        black = OPENING._replace(side=-OPENING.side)
        self.assertEqual(texts(black, read_move("h7e7")), (["炮８平５"], ["C8=5"]))
        self.assertEqual(texts(black, read_move("a9a7")), (["车１进２"], ["R1+2"]))

    def test_the_number_is_a_file_for_slanting_pieces_and_else_the_ranks(self) -> None:
        for move, chinese, wxf in (
            ("b0c2", "马八进七", "H8+7"),
            ("g0e2", "相三进五", "E3+5"),
            ("d0e1", "仕六进五", "A6+5"),
            ("b2b6", "炮八进四", "C8+4"),
            ("b2b1", "炮八退一", "C8-1"),
        ):
            self.assertEqual(texts(OPENING, read_move(move)), ([chinese], [wxf]))

    def test_two_on_a_file_are_front_and_rear_as_their_side_sees_them(self) -> None:
        fen = "3k5/r8/9/r8/9/1C7/9/1C7/9/5K3 "
        self.assertEqual(written(fen + "w", "b4e4"), (["前炮平五"], ["C+=5"]))
        self.assertEqual(written(fen + "b", "a8a9"), (["后车退１"], ["R--1"]))
        plain = plain_texts(read_fen(fen + "w"), read_move("b4b6"))
        self.assertEqual(plain, (["炮八进二"], ["C8+2"]))

    def test_advisors_and_elephants_keep_their_file(self) -> None:
        fen = "3k5/9/9/9/9/2B6/9/5A3/9/2B1KA3 w"
        self.assertEqual(written(fen, "f2e1"), (["仕四退五"], ["A4-5"]))
        self.assertEqual(written(fen, "c0e2"), (["相七进五"], ["E7+5"]))

    def test_three_to_five_pawns_on_a_file(self) -> None:
        three = written("3k5/9/4P4/4P4/4P4/9/9/9/9/5K3 w", "e6d6")
        self.assertEqual(three, (["中兵平六"], ["P==6", "25=6"]))
        four = written("3k5/4P4/4P4/4P4/4P4/9/9/9/9/5K3 w", "e5f5")
        self.assertEqual(four, (["四兵平四", "后兵平四"], ["45=4", "Pd=4"]))

    def test_pawns_on_two_files_are_numbered_from_the_right_or_keep_their_file(self) -> None:
        chinese, wxf = written("3k5/9/P5P2/P5P2/9/9/9/9/9/5K3 w", "a7b7")
        self.assertCountEqual(chinese, ["三兵平八", "前九平八", "前兵九平八"])
        self.assertCountEqual(wxf, ["19=8", "Pc=8", "+9=8"])
