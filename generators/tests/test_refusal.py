"""What is promised of the cases with attempts, of the opening position's, and of the mates."""

import json
import unittest

from generators.checkers import refusal as checkers_refusal
from generators.tests import test_checkers
from generators.tests.support import CASES, shipped_cases, shipped_game
from generators.xiangqi import mate, refusal
from generators.xiangqi.board import BLACK, RED, rank_for, side_of
from generators.xiangqi.fen import read_move, read_moves, write_fen
from generators.xiangqi.histories import OPENING
from generators.xiangqi.search.mates import find_mates
from generators.xiangqi.search.refusals import find_refusals
from generators.xiangqi.search.setup_moves import setup_questions
from generators.xiangqi.variant import STANDARD


def refusing_rules(game: str) -> set[str]:
    """Those that can refuse a move between points of the board."""
    tables = (json.loads(path.read_bytes()) for path in CASES.glob(f"{game}/*/columns.json"))
    rules = {c["rule"] for table in tables for c in table["columns"] if c["effect"] == "stay"}
    return rules - {"inherited", "board.bounds"}


def tried(cases: list[dict], first: str, second: str) -> set[tuple[str, str, bool]]:
    """Of each case with a move after its attempt: the rule, the side, and if it has a position."""
    return {
        (
            case["about"].split()[-1].removesuffix("."),
            case["position"][-1]
            if "position" in case
            else (first, second)[len(case["history"].partition("?")[0].split()) % 2],
            "position" in case,
        )
        for case in cases
        if "move" in case
    }


class XiangqiRefusalTest(unittest.TestCase):
    def setUp(self) -> None:
        self.oracle = shipped_game().oracles[STANDARD]

    def test_each_rule_is_tried_by_both_sides_from_the_opening_and_from_a_position(self) -> None:
        wanted = {(r, s, p) for r in refusing_rules("xiangqi") for s in "wb" for p in (True, False)}
        self.assertEqual(wanted - tried(shipped_cases("refusal"), "w", "b"), set())

    def test_an_attempt_changes_nothing(self) -> None:
        [case] = refusal.cases(self.oracle, "start | ?a3a6 | a3b3")
        self.assertEqual(case.expect, {"effect": "stay", "position": write_fen(OPENING)})
        self.assertIn('history: "?a3a6"', case.line(case.id))

    def test_a_legal_attempt_or_an_illegal_move_gives_no_case(self) -> None:
        for line in "start | ?a3a4 |", "start | a3a5 ?a6a4 |":
            self.assertEqual([*refusal.cases(self.oracle, line)], [], line)

    def test_a_line_needs_an_attempt(self) -> None:
        for line in "start | a3a4 |", "start | ?a3a6":
            with self.subTest(line), self.assertRaisesRegex(ValueError, "with an attempt"):
                refusal.read_question(line)

    def test_the_search_follows_a_refused_capture_by_a_move_of_the_victim(self) -> None:
        lines = find_refusals(self.oracle, [read_moves("d0e1 b7b0")])
        victims = [q for q in map(refusal.read_question, lines) if q.move]
        attempts = [(next(p.move for p in q.plies if p.is_attempt), q.move) for q in victims]
        self.assertTrue(any(attempt[1] == move[0] for attempt, move in attempts))
        self.assertTrue(all([*refusal.cases(self.oracle, line)] for line in lines))


class CheckersRefusalTest(unittest.TestCase):
    def test_each_rule_is_tried_by_both_sides_from_the_opening_and_from_a_position(self) -> None:
        rules = refusing_rules("checkers") - {"end.over"}  # No legal move can follow that one.
        wanted = {(r, side, p) for r in rules for side in "14" for p in (True, False)}
        self.assertEqual(wanted - tried(test_checkers.cases_of("refusal"), "1", "4"), set())

    def test_a_chain_refused_at_its_last_hop_leaves_no_marble_on_the_way(self) -> None:
        oracle = test_checkers.game().oracle
        [case] = checkers_refusal.cases(oracle, "standard | start | ?3-14-38 | 14-26")
        self.assertEqual(case.expect["effect"], "stay")
        self.assertEqual([*checkers_refusal.cases(oracle, "standard | start | ?3-14 |")], [])


class SetupTest(unittest.TestCase):
    def test_every_piece_moves_from_its_point(self) -> None:
        cases = [case for case in shipped_cases("opening") if case["rules"] == ["position.opening"]]
        legal = [case for case in cases if case["expect"].get("effect", "stay") != "stay"]
        self.assertEqual({read_move(case["move"])[0] for case in legal}, set(OPENING.board))
        self.assertEqual(len(cases), len([*setup_questions(shipped_game().oracles[STANDARD])]))

    def test_every_marble_moves_from_its_hole(self) -> None:
        cases = [c for c in test_checkers.cases_of("opening") if c["rules"] == ["position.opening"]]
        for options, fifth_rows in (
            (None, ()),
            ({"marbles": "15"}, (*range(14, 19), *range(102, 107))),
        ):
            moves = [c["move"] for c in cases if "move" in c and c.get("options") == options]
            origins = {int(move.partition("-")[0]) for move in moves}
            self.assertEqual(origins, {*range(10), *range(111, 121), *fifth_rows})


class MateTest(unittest.TestCase):
    def test_no_case_asks_for_a_move_list(self) -> None:
        for case in shipped_cases("mate") + shipped_cases("refusal"):
            self.assertNotIn("moves", case["expect"])

    def test_both_sides_are_mated_with_each_crossed_pawn_on_an_edge_or_the_last_rank(self) -> None:
        seen = set()
        for case in shipped_cases("mate"):
            if case["expect"].get("reason") == "end.checkmate":
                position = OPENING
                for move in read_moves(f"{case['history']} {case['move']}"):
                    position = position.after(move)
                for point, piece in position.board.items():
                    if piece in "Pp" and (rank := rank_for(side_of(piece), point)) >= 5:
                        seen.add((position.side, piece, point[0], rank == 9))
        ends = (True, False)
        wanted = {(s, p, f, e) for s in (RED, BLACK) for p in "Pp" for f in (0, 8) for e in ends}
        self.assertEqual(wanted - seen, set())

    def test_a_near_miss_goes_on_and_its_one_reply_is_legal(self) -> None:
        oracle = shipped_game().oracles[STANDARD]
        [win] = mate.cases(oracle, "b2c2 f9e8 c2c6 b7c7 c6c9")
        self.assertEqual((win.expect["effect"], win.expect["result"]), ("win", "red"))
        check, reply = mate.cases(oracle, "a0a1 a9a8 a1d1 a8e8 d1d9")
        self.assertEqual((check.expect["result"], reply.move), ("ongoing", "e9d9"))

    def test_the_search_finds_the_mating_move_and_keeps_what_it_is_given(self) -> None:
        kept, seed = "a0a1 a9a8 a1d1 a8e8 d1d9", "b2c2 f9e8 c2c6 b7c7"
        oracle = shipped_game().oracles[STANDARD]
        lines = find_mates(oracle, [read_moves(kept)], [read_moves(seed)], rounds=20)
        self.assertLessEqual({kept, f"{seed} c6c9"}, set(lines))
