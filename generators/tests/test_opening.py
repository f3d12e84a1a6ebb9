"""What is promised of the cases that start from the opening, and of the search for them."""

import json
import unittest
from collections import Counter

from generators.errors import GeneratorError
from generators.suite import load_tables
from generators.tests.support import CASES, TreeTest, shipped_cases, shipped_game
from generators.xiangqi.board import BLACK, RED, Position, rank_for
from generators.xiangqi.fen import read_move, read_moves, write_fen
from generators.xiangqi.game import Xiangqi
from generators.xiangqi.histories import OPENING, QUIET_PLIES, History, may_follow, replay
from generators.xiangqi.judges import TOPICS
from generators.xiangqi.opening import Ask, read_question
from generators.xiangqi.search.history_edits import mirrored, turned
from generators.xiangqi.search.move_lists import improved_lists
from generators.xiangqi.search.opening_questions import choose_questions
from generators.xiangqi.search.position_features import PositionFeatures
from generators.xiangqi.search.shortest_games import ShortestGames
from generators.xiangqi.variant import STANDARD


def played(moves: History) -> list[Position]:
    positions = [OPENING]
    for move in moves:
        positions.append(positions[-1].after(move))
    return positions


class CommittedOpeningTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cases = shipped_cases("opening")
        cls.games = [(case, played(read_moves(case.get("history", "")))) for case in cases]

    def test_every_feasible_column_is_reached_by_both_sides(self) -> None:
        feasible = {
            (column["id"], side)
            for path in CASES.glob("xiangqi/*/columns.json")
            if path.parent.name in TOPICS.values()
            for column in json.loads(path.read_bytes())["columns"]
            for side in (RED, BLACK)
            if column["feasible"]
        }
        reached = {(case["column"], game[-1].side) for case, game in self.games if "column" in case}
        self.assertEqual(reached, feasible, "run python3 -m generators --search opening")

    def test_no_case_has_a_position_a_repetition_or_a_long_quiet_spell(self) -> None:
        for case, game in self.games:
            self.assertNotIn("position", case)
            if case["expect"].get("effect", "stay") != "stay":
                game = [*game, game[-1].after(read_move(case["move"]))]
            self.assertEqual(len({(frozenset(b.items()), s) for b, s in game}), len(game), case)
            self.assertLessEqual(max(Counter(len(p.board) for p in game).values()), 50, case)

    def test_both_sides_have_lists_for_mate_and_stalemate(self) -> None:
        listed = {(c["rules"][0], game[-1].side) for c, game in self.games if "move" not in c}
        for rule in "end.checkmate", "end.stalemate":
            self.assertLessEqual({(rule, RED), (rule, BLACK)}, listed)

    def test_pawns_of_both_sides_move_and_are_refused_on_the_last_rank(self) -> None:
        tried = {
            (game[-1].side, case["expect"]["effect"] == "stay")
            for case, game in self.games
            if case.get("column", "").startswith("pawn-")
            and rank_for(game[-1].side, read_move(case["move"])[0]) == 9
        }
        self.assertEqual(len(tried), 4)


class HistoryTest(unittest.TestCase):
    def setUp(self) -> None:
        self.oracle = shipped_game().oracles[STANDARD]

    def test_an_illegal_move_or_a_repetition_ends_a_game(self) -> None:
        self.assertIsNotNone(replay(self.oracle, read_moves("a0a1 a9a8 a1a0")))
        self.assertIsNone(replay(self.oracle, read_moves("a0a1 a9a8 a1a0 a8a9")))
        self.assertIsNone(replay(self.oracle, read_moves("a0a1 a1a2")))

    def test_only_a_capture_may_be_the_fiftieth_quiet_ply(self) -> None:
        game = [OPENING] * QUIET_PLIES
        self.assertTrue(may_follow(self.oracle, game[1:], read_move("a0a1")))
        self.assertFalse(may_follow(self.oracle, game, read_move("a0a1")))
        self.assertTrue(may_follow(self.oracle, game, read_move("b2b9")))

    def test_the_other_forms_of_a_game(self) -> None:
        self.assertEqual(mirrored(read_moves("b2e2 h9g7")), read_moves("h2e2 b9c7"))
        self.assertIn(read_moves("a3a4 h7e7 b0c2"), turned(read_moves("b2e2 h9g7")))

    def test_improved_games_show_more_and_lose_nothing(self) -> None:
        def shown(games: list[History]) -> set[str]:
            lists = [PositionFeatures(self.oracle, played(game)[-1]).move_list() for game in games]
            return {feature for main, fine in lists for feature in main + fine}

        games = [read_moves("b2e2 h9g7"), read_moves("a0a1 i9i8")]
        self.assertLess(shown(games), shown(improved_lists(self.oracle, games, rounds=40)))

    def test_a_short_search_keeps_the_shortest_games_and_writes_what_can_be_read(self) -> None:
        search = ShortestGames(self.oracle)
        for _ in range(3):
            search.step()
        histories = sorted(search.kept, key=len)
        questions = choose_questions(shipped_game().oracles, histories, lists=2, rounds=5)
        self.assertEqual([read_question(asked.line()) for asked in questions], questions)
        self.assertEqual(sum(p.ask is Ask.LIST and p.variant == STANDARD for p in questions), 2)
        self.assertIn("standard | piece b2b9 |", [asked.line() for asked in questions])


class AnswersTest(TreeTest):
    def test_the_answers_follow_the_graphs(self) -> None:
        lines = "standard | piece d0d1 |", "standard | undo | d0e1"
        move, undo = self.searched_cases(shipped_game(), "opening", *lines)
        self.assertEqual(move["expect"], {"effect": "stay", "reason": "advisor.step"})
        self.assertEqual(undo["expect"]["undo"], {"1": write_fen(OPENING)})

        self.edit("advisor", "shape 1x1", "shape 0x1")
        edited = Xiangqi(load_tables(self.cases)["xiangqi"])
        [move] = self.searched_cases(edited, "opening", *lines)
        self.assertEqual(move["expect"]["effect"], "move")

    def test_a_malformed_line_is_placed(self) -> None:
        with self.assertRaisesRegex(GeneratorError, "games.txt:2: 'a0z9' is not a move"):
            self.searched_cases(shipped_game(), "opening", "# head", "standard | list | a0z9")
        for line in "standard | piece |", "blitz | list |", "standard | list a0a1 |", "a0a1":
            with self.subTest(line), self.assertRaisesRegex(ValueError, "is not PROFILE"):
                read_question(line)
