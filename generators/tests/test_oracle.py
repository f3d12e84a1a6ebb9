"""The oracle against published counts, known verdicts, and itself."""

import unittest

from generators.sampling import SeededRandom
from generators.tests.support import shipped_game
from generators.xiangqi.board import BLACK, POINTS, RED, Position, side_of
from generators.xiangqi.fen import read_fen, read_move, write_fen
from generators.xiangqi.oracle import Ending, Oracle
from generators.xiangqi.validity import is_valid
from generators.xiangqi.variant import FACING_CAPTURE, FACING_FORBIDDEN, KING_CAPTURE, STANDARD

OPENING = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"
BARE = "4k4/9/9/9/9/9/9/9/9/3K5 w"
FACING = "4k4/9/9/9/9/9/9/9/9/4K4 w"
IN_CHECK = "3k5/9/9/9/4r4/9/P8/9/9/4K4 w"

VERDICTS = [
    (STANDARD, OPENING, "a6a5", "stay turn.order"),
    (STANDARD, OPENING, "e4e5", "stay turn.order"),
    (STANDARD, OPENING, "b0d1", "stay horse.leg"),
    (STANDARD, OPENING, "b2b8", "stay cannon.path"),
    (STANDARD, OPENING, "b2b7", "stay cannon.screen"),
    (STANDARD, OPENING, "b2h2", "stay move.own-piece cannon.screen"),
    (STANDARD, OPENING, "b2b9", "capture cannon.screen move.capture"),
    (STANDARD, OPENING, "a3b3", "stay pawn.river"),
    (STANDARD, OPENING, "a3a2", "stay pawn.backward"),
    (STANDARD, OPENING, "a0a0", "stay rook.line move.own-piece"),
    (STANDARD, BARE, "d0e0", "stay general.facing"),
    (FACING_FORBIDDEN, BARE, "d0e0", "stay general.facing"),
    (KING_CAPTURE, BARE, "d0e0", "move general.step"),
    (KING_CAPTURE, FACING, "e0e9", "stay general.step general.palace"),
    (FACING_CAPTURE, FACING, "e0e9", "win end.general-captured"),
    (STANDARD, IN_CHECK, "a3a4", "stay check.unanswered"),
    (KING_CAPTURE, IN_CHECK, "a3a4", "move pawn.step"),
    (STANDARD, "3k5/9/9/9/5r3/9/9/9/9/4K4 w", "e0f0", "stay check.exposed"),
    (STANDARD, "3k5/9/8R/9/9/9/9/9/9/4K4 w", "i7i8", "win end.stalemate"),
    (STANDARD, "3k5/9/9/8R/9/9/9/9/9/4K4 w", "i6d6", "win end.checkmate"),
]


def perft(oracle: Oracle, position: Position, depth: int) -> int:
    if depth == 0:
        return 1
    return sum(perft(oracle, position.after(move), depth - 1) for move in oracle.moves(position))


class OracleTest(unittest.TestCase):
    def setUp(self) -> None:
        self.oracles = shipped_game().oracles

    def test_perft_of_the_opening(self) -> None:
        counts = [perft(self.oracles[STANDARD], read_fen(OPENING), depth) for depth in (1, 2)]
        self.assertEqual(counts, [44, 1920])

    def test_verdicts(self) -> None:
        for variant, fen, move, expected in VERDICTS:
            with self.subTest(fen=fen, move=move, variant=variant):
                verdict = self.oracles[variant].verdict(read_fen(fen), read_move(move))
                self.assertEqual(" ".join((verdict.effect, *verdict.rules)), expected)

    def test_facing_is_check_only_where_the_general_can_fly(self) -> None:
        board = read_fen(FACING).board
        checked = [each for each, oracle in self.oracles.items() if oracle.is_in_check(board, RED)]
        self.assertEqual(checked, [FACING_CAPTURE])

    def test_endings(self) -> None:
        mate = read_fen("3k5/9/9/3R5/9/9/9/9/9/4K4 b")
        self.assertEqual(self.oracles[STANDARD].ending(mate), Ending(RED, "end.checkmate"))
        self.assertIsNone(self.oracles[KING_CAPTURE].ending(mate))
        taken = read_fen("3k5/9/9/9/9/9/9/9/9/4r4 w")
        ending = self.oracles[KING_CAPTURE].ending(taken)
        self.assertEqual(ending, Ending(BLACK, "end.general-captured"))

    def test_invalid_positions(self) -> None:
        self.assertTrue(is_valid(self.oracles[STANDARD], read_fen(OPENING)))
        for fen in [
            FACING,
            IN_CHECK.replace(" w", " b"),
            "9/9/9/9/9/9/9/9/9/3K5 w",
            "4k4/9/9/9/9/9/9/9/9/NNNK5 w",
            "4k4/9/9/9/9/9/9/9/9/3KA4 w",
            "4k4/9/9/9/9/9/1P7/9/9/3K5 w",
            "4k4/9/9/p8/p8/9/9/9/9/3K5 w",
        ]:
            self.assertFalse(is_valid(self.oracles[STANDARD], read_fen(fen)), fen)

    def test_in_random_games_the_list_is_the_moves_that_no_verdict_refuses(self) -> None:
        """Move lists take shortcuts through the tables, and verdicts do not."""
        rng = SeededRandom("random games")
        for oracle in self.oracles.values():
            position = read_fen(OPENING)
            for ply in range(120):
                moves = list(oracle.moves(position))
                if oracle.ending(position):
                    break
                if ply % 20 == 19:
                    self.assertEqual(read_fen(write_fen(position)), position)
                    self.assertCountEqual(moves, self.unrefused(oracle, position))
                position = position.after(rng.pick(moves))

    def unrefused(self, oracle: Oracle, position: Position) -> list:
        own = [point for point, piece in position.board.items() if side_of(piece) == position.side]
        moves = [(origin, destination) for origin in own for destination in POINTS]
        return [move for move in moves if oracle.verdict(position, move).effect != "stay"]
