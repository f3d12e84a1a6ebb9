"""The two graphs of the tournament profile, against rulings worked out from the rule book."""

import shutil
import unittest
from unittest import mock

from generators.errors import GeneratorError
from generators.tests.support import CASES, TreeTest, read_cases, shipped_cases, shipped_game
from generators.xiangqi.arbiter import QUESTIONS, result
from generators.xiangqi.fen import read_fen, read_moves
from generators.xiangqi.repetition_facts import PlayedGame
from generators.xiangqi.search.draws import MATERIAL
from generators.xiangqi.search.tournament import ends_early, find_games
from generators.xiangqi.tournament_game import TournamentGame, read_game

CHASE = "b0a0 a7b7 a0b0 b7a7 " * 2


def played(fen: str, moves: str, **fields) -> PlayedGame:
    game = TournamentGame(read_fen(fen), read_moves(moves), **fields)
    return shipped_game().arbiter.play(game)


class RulingTest(unittest.TestCase):
    def test_results_and_reasons(self) -> None:
        for fen, moves, expected in (
            ("3k5/9/c8/9/9/9/9/9/9/1R2K4 w", CHASE, ("black", "repetition.chase")),
            ("3k5/9/r8/9/9/9/9/9/9/1R2K4 w", CHASE, ("draw", "repetition.draw")),
            ("r2k5/9/c8/9/9/9/9/9/9/1R2K4 w", CHASE, ("draw", "repetition.draw")),
            ("3k5/9/c8/9/9/9/9/9/9/1R2K4 w", CHASE[:19], ("ongoing", "inherited")),
            (
                "5k3/R8/9/9/9/9/9/9/9/4K4 w",
                "a8a9 f9f8 a9a8 f8f9 " * 2,
                ("black", "repetition.check"),
            ),
            (  # The rook behind its general shields nothing, so it protects the cannon.
                "c3r4/4k4/9/9/9/9/9/9/4A4/1R2K4 w",
                "b0a0 a9b9 a0b0 b9a9 " * 2,
                ("draw", "repetition.draw"),
            ),
            (  # The horse on e5 is the only shield, so it does not.
                "4n4/4k4/9/2c6/4n4/R8/9/9/9/4K4 w",
                "a4a6 c6c4 a6a4 c4c6 " * 2,
                ("black", "repetition.chase"),
            ),
            ("3k5/9/9/9/9/9/9/9/4p4/4K4 w", "e0e1", ("draw", "end.material")),
        ):
            play = played(fen, moves)
            ruling = shipped_game().arbiter.outcomes.ruling(play)
            self.assertTrue(play.is_legal(), fen)
            self.assertEqual((result(play, ruling), ruling.rules[0]), expected, fen)

    def test_checks_past_the_cap_and_their_replies_are_not_counted(self) -> None:
        for cap, count in (0, 7), (1, 9), (2, 11):
            options = (("checks-counted", cap),)
            fen, moves = "5k3/R8/9/9/9/9/9/9/9/4K4 w", "a8a9 f9f8 a9a8 f8f7 e0e1"
            self.assertEqual(played(fen, moves, counter=6, options=options).counted_plies(), count)

    def test_no_shipped_game_is_played_on_after_a_repetition_or_the_limit(self) -> None:
        for topic in "threat", "repetition":
            for line in (CASES / "xiangqi" / topic / QUESTIONS).read_text().splitlines()[1:]:
                game = read_game(line)
                self.assertEqual(game.line(), line)
                if game.rule != MATERIAL:
                    self.assertFalse(ends_early(shipped_game().arbiter, game), line)

    def test_cases_with_a_piece_behind_its_general_are_shipped(self) -> None:
        for words, reason in (
            ("A protector behind its general", "repetition.draw"),
            ("The only shield may not recapture", "repetition.chase"),
        ):
            cases = [case for case in shipped_cases("threat") if words in case["about"]]
            self.assertEqual([case["expect"]["reason"] for case in cases], [reason] * 4)


class EditingTest(TreeTest):
    def test_a_search_keeps_the_old_games_and_adds_only_what_is_missing(self) -> None:
        lines = (CASES / "xiangqi/threat" / QUESTIONS).read_text().splitlines()
        kept = [line for line in lines[1:] if "A protector behind its general" not in line]
        file = self.path("threat").with_name(QUESTIONS)
        file.write_text("\n".join([lines[0], *kept]))
        with mock.patch("generators.xiangqi.search.cycles._TRIALS", 0):
            *old, new = find_games(shipped_game().arbiter, "threat", file)
        self.assertEqual(old, kept)
        self.assertIn("A protector behind its general", new)

    def test_a_pawn_that_may_not_chase(self) -> None:
        shutil.copy(CASES / "xiangqi/threat" / QUESTIONS, self.path("threat").parent)
        self.edit("threat", "attacker general pawn", "attacker general")
        cases = read_cases(self.generate("threat")["generated.yaml"])
        effects = {c["expect"]["effect"] for c in cases if "The pawn may chase" in c["about"]}
        self.assertEqual(effects, {"win"})

    def test_a_bad_line_is_named(self) -> None:
        self.path("threat").with_name(QUESTIONS).write_text("# A comment\nb0c2\n")
        with self.assertRaisesRegex(GeneratorError, f"{QUESTIONS}:2: 'b0c2' is not RULE"):
            self.generate("threat")

    def test_a_malformed_board_or_option_is_an_error(self) -> None:
        for fen, options, cause in (
            ("3k5/9/c8/9/9/9/9/9/9/1R2K5", "", "is not a FEN"),
            ("3k5/9/c8/9/9/9/9/9/9/1R2K4R", "", "is not a FEN"),
            ("3k5/9/c8/9/9/9/9/9/9/1R2K4", " repeats=1", "repeats must be at least 2"),
        ):
            with self.subTest(fen), self.assertRaisesRegex(ValueError, cause):
                read_game(f"repetition.chase | {fen} w 0 | b0a0 |{options} | A chase.")
