"""The proof, the table and the choice of columns."""

import itertools

from generators.errors import GraphError
from generators.graph import EFFECTS
from generators.independence import independent_pairs
from generators.sampling import SeededRandom
from generators.sheet import cell, whole_sheet
from generators.split import split_sheets
from generators.tests.support import TreeTest, shipped_tables

# C1 to C7 and node 11, the effect, and the rule.
TEXTBOOK_HORSE = [
    ("0------0", "stay", "board.bounds"),
    ("10-----0", "stay", "horse.step"),
    ("110----0", "stay", "horse.leg"),
    ("11110001", "stay", "move.own-piece"),
    ("11101001", "move", "horse.step"),
    ("11100101", "capture", "move.capture"),
    ("11100011", "win", "end.general-captured"),
]


class HorseTest(TreeTest):
    def split(self):
        table = self.table("horse")
        whole = whole_sheet(table, dict.fromkeys(column.id for column in table.columns))
        return split_sheets(table.graph, table.graph.split, whole)

    def test_the_table_is_the_textbooks(self) -> None:
        columns = shipped_tables()["horse"].columns
        found = [("".join(map(cell, c.values.values())), c.effect, c.rule) for c in columns]
        self.assertEqual(found, TEXTBOOK_HORSE)

    def test_the_split_at_node_11(self) -> None:
        reach, landing = (
            ["".join(cell(c.values[row]) for row in sheet.rows) for c in sheet.columns.values()]
            for sheet in self.split()
        )
        self.assertEqual(reach, ["0--0", "10-0", "1100", "1111"])
        self.assertEqual(landing, ["0----", "11000", "10100", "10010", "10001"])

    def test_no_split_at_a_node_that_its_causes_bypass(self) -> None:
        self.edit("horse", "  N11: C1 and C2 and C3", "  N10: C3 or C4\n  N11: C1 and C2 and C3")
        self.edit("horse", "at: N11", "at: N10")
        with self.assertRaisesRegex(GraphError, "cannot split at N10"):
            self.split()

    def test_the_leg_changes_the_effect_by_itself(self) -> None:
        pairs = independent_pairs(shipped_tables()["horse"])["C3"]
        self.assertEqual(pairs, [(f"horse-{number}", "horse-3") for number in (5, 6, 7, 4)])

    def test_an_incomplete_graph_is_refused(self) -> None:
        self.edit("horse", "when: not N11 or C4", "when: not N11")
        with self.assertRaisesRegex(GraphError, "incomplete.* C1=1 C2=1 C3=1 C4=1 C5=0 C6=0 C7=0$"):
            self.table("horse")

    def test_a_conflict_is_refused(self) -> None:
        self.edit("horse", "when: N11 and C6", "when: N11 and (C5 or C6)")
        with self.assertRaisesRegex(GraphError, "E2 and E3 conflict.* C4=0 C5=1 C6=0 C7=0$"):
            self.table("horse")

    def test_an_effect_without_a_rule_is_refused(self) -> None:
        self.edit("horse", "      horse.leg: C2 and not C3\n", "")
        with self.assertRaisesRegex(GraphError, "E1 has no rule when C1=1 C2=1 C3=0"):
            self.table("horse")

    def test_an_idle_cause_is_refused(self) -> None:
        self.edit("horse", "\nnodes:", "  C8: {fact: origin-across-river, text: Idle}\nnodes:")
        with self.assertRaisesRegex(GraphError, "C8 never changes"):
            independent_pairs(self.table("horse"))


class AnyGraphTest(TreeTest):
    def small_table(self, causes: int, effects: dict[str, str], constraints: str = ""):
        lines = ["game: any", "scope: any", "title: Any", f"constraints: [{constraints}]"]
        lines += ["causes:", *(f"  C{n}: {{fact: f, text: t}}" for n in range(1, causes + 1))]
        lines += ["effects:", *(f"  {e}: {{when: {w}, rules: [a.b]}}" for e, w in effects.items())]
        self.path("horse").write_text("\n".join(lines))
        return self.table("horse")

    def test_what_each_constraint_allows(self) -> None:
        for kind, allowed in (
            ("E", "00 01 10"),
            ("I", "01 10 11"),
            ("O", "01 10"),
            ("R", "00 01 11"),
        ):
            with self.subTest(kind):
                table = self.small_table(2, {"E1": "always"}, f"{kind}: [C1, C2]")
                found = sorted("".join(map(cell, assignment)) for assignment in table.rulings)
                self.assertEqual(" ".join(found), allowed)

    def test_a_mask_settles_a_conflict(self) -> None:
        effects = {"E2": "always", "E4": "C1"}
        with self.assertRaisesRegex(GraphError, "conflict"):
            self.small_table(1, effects)
        rulings = self.small_table(1, effects, "M: [E4, E2]").rulings
        self.assertEqual((rulings[True,].effect, rulings[False,].effect), ("win", "move"))

    def test_random_tables_have_one_right_column_for_each_assignment(self) -> None:
        rng = SeededRandom("random graphs")
        names = ["C1", "C2", "C3", "C4", "C5"]

        def condition(depth: int) -> str:
            if depth == 0:
                return rng.pick(["", "not "]) + rng.pick(names)
            return f"({condition(depth - 1)} {rng.pick(['and', 'or'])} {condition(depth - 1)})"

        for _ in range(40):
            a, b = condition(3), condition(2)
            effects = {"E1": f"not {a}", "E2": f"{a} and {b}", "E3": f"{a} and not {b}"}
            columns = self.small_table(len(names), effects, "E: [C2, C4]").columns
            for bits in itertools.product([False, True], repeat=len(names)):
                values = dict(zip(names, bits, strict=True))
                if not (values["C2"] and values["C4"]):
                    expected = [EFFECTS[e] for e, when in effects.items() if eval(when, {}, values)]
                    fit = [
                        c for c in columns if all(c.values[n] in (None, values[n]) for n in names)
                    ]
                    self.assertEqual([column.effect for column in fit], expected, effects)
