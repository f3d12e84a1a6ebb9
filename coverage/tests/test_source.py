"""The map from rules to code, and the mutants, on a small made-up source."""

import unittest

from coverage.mutants import mutants_in
from coverage.rule_map import regions_of
from coverage.toolchain import REFERENCE

SOURCE = """\
/* Decides: a.one
 *          a.two */
static bool helper(XqSide side)
{
    return side == XQ_RED; /* not 1 < 2 */
}

XqRule refusal(int *n, int m)
{
    if (*n < 3 && !helper(m))
        return XQ_RULE_MOVE_OWN_PIECE;

    count(m);

    return m ? XQ_RULE_A_ONE : XQ_RULE_A_TWO;

    return XQ_RULE_NONE;
}
"""


def regions(source=SOURCE):
    return list(regions_of(REFERENCE / "made-up.c", source))


def mutated(region):
    return {mutant.after for mutant in mutants_in(region, SOURCE)}


class RuleMapTest(unittest.TestCase):
    def test_functions_and_paragraphs_name_their_rules(self):
        found = [(r.function, r.lines[0], r.lines[-1], r.rules, r.is_choice) for r in regions()]
        self.assertEqual(
            found,
            [
                ("helper", 1, 6, ("a.one", "a.two"), False),
                ("refusal", 8, 9, (), False),
                ("refusal", 10, 11, ("move.own-piece",), False),
                ("refusal", 13, 13, (), False),
                ("refusal", 15, 15, ("a.one", "a.two"), True),
                ("refusal", 17, 18, (), False),
            ],
        )

    def test_the_map_moves_with_the_code(self):
        self.assertEqual(regions("\n\n" + SOURCE)[2].lines, range(12, 14))


class MutantsTest(unittest.TestCase):
    def test_a_condition_gets_each_kind_of_change(self):
        conditions = [
            "*n <= 3 && !helper(m)",
            "*n >= 3 && !helper(m)",
            "*n < (3 + 1) && !helper(m)",
            "*n < (3 - 1) && !helper(m)",
            "*n < 3 || !helper(m)",
            "*n < 3 && helper(m)",
            "*n < 3 && 1",
            " 1 && !helper(m)",
            "!(*n < 3 && !helper(m))",
            "0 && (*n < 3 && !helper(m))",
        ]
        self.assertEqual(mutated(regions()[2]), {f"if ({text})" for text in conditions})

    def test_colours_are_swapped_and_comments_left_alone(self):
        lines = ["return side != XQ_RED;", "return side == XQ_BLACK;"]
        self.assertEqual(mutated(regions()[0]), {f"{line} /* not 1 < 2 */" for line in lines})

    def test_a_statement_is_dropped_but_a_signature_is_not_touched(self):
        self.assertEqual(mutated(regions()[3]), {";"})
        self.assertEqual(mutated(regions()[1]), set())
