"""An edited graph gives a new table and new cases, with no code."""

import re
import shutil

from generators.errors import GraphError
from generators.tests.support import CASES, TreeTest


def ids(text: str) -> set[str]:
    return set(re.findall(r"id: ([^,]+),", text))


class EditingTest(TreeTest):
    def test_an_advisor_that_moves_like_the_general(self) -> None:
        self.edit("advisor", "shape 1x1", "shape 0x1")
        cases = self.generate("advisor")["generated.yaml"]
        self.assertIn("move: e1e2, expect: {effect: move", cases)
        self.assertNotRegex(cases, r"move: e1[df][02], expect: {effect: (move|capture)")

    def test_a_new_cause_gives_a_new_row_and_a_new_rule(self) -> None:
        self.edit("elephant", "\nnodes:", "  C9: {fact: origin-in-palace, text: Home}\nnodes:")
        self.edit("elephant", "N11: C1", "N11: not C9 and C1")
        self.edit("elephant", "      move.own", "      elephant.home: C9\n      move.own")
        files = self.generate("elephant")
        self.assertIn("\nC9,Home,", files["elephant.csv"])
        self.assertIn(
            "e2c4, expect: {effect: stay, reason: elephant.home}", files["generated.yaml"]
        )

    def test_a_graph_in_a_new_folder_leaves_the_usual_one_alone(self) -> None:
        shutil.copytree(self.path("advisor").parent, self.path("guard").parent)
        self.edit("guard", "shape 1x1", "shape 2x2")
        self.assertIn("move: d0f2, expect: {effect: move", self.generate("guard")["generated.yaml"])
        shipped = (CASES / "xiangqi/advisor/generated.yaml").read_text("utf-8")
        self.assertEqual(self.generate("advisor")["generated.yaml"], shipped)

    def test_ids_do_not_depend_on_the_order_of_columns(self) -> None:
        self.edit("advisor", "      advisor.step: not C2\n", "")
        self.edit("advisor", "      move.own", "      advisor.step: not C2\n      move.own")
        shipped = (CASES / "xiangqi/advisor/generated.yaml").read_text("utf-8")
        edited = self.generate("advisor")["generated.yaml"]
        self.assertNotEqual(edited, shipped)
        self.assertEqual(ids(edited), ids(shipped))

    def test_a_constraint_that_real_boards_break_is_refused(self) -> None:
        line = self.edit("advisor", "  - O:", "  - R: [C2, C3]\n  - O:")
        self.edit("advisor", "      advisor.step: not C2\n", "      advisor.step: not C2 and C3\n")
        with self.assertRaisesRegex(GraphError, f":{line}: a constraint .* is not true of"):
            self.generate("advisor")
