"""A broken graph is refused with its file, line and cause."""

from generators.errors import GeneratorError, GraphError
from generators.suite import load_tables
from generators.tests.support import TreeTest, shipped_tables
from generators.xiangqi.game import Xiangqi

# What to replace in the horse's graph, by what, and the complaint about that same line.
FAULTS = [
    ("  C3:", "  C2:", "duplicate key 'C2'"),
    ("title:", "tilte:", "unknown key 'tilte'"),
    ("fact: leg-empty", "fact: leg-emtpy", "unknown fact 'leg-emtpy'"),
    ("fact: leg-empty", "fact: attacked-after", "unknown fact 'attacked-after'"),
    ("fact: leg-empty", "fact: [leg-empty]", "expected some text"),
    ("fact: leg-empty", "fact: leg: empty", "not YAML"),
    ("fact: leg-empty", "fact: leg\x01", "not YAML"),
    ("  C3:", "  leg:", "bad name 'leg'"),
    ("N11: C1 and", "N11: N12 and C1\n  N12: N11 and", "the nodes form a cycle"),
    ("N11: C1 and", "N11: C1 +", "cannot read"),
    ("N11: C1 and", "N11: C9 and", "'C9' is not a cause or node"),
    ("undefined when: not C2", "undefined when: C4", "'C4' is not an earlier cause"),
    ("O: [C4,", "O: [E1,", "'E1' is not a cause"),
    ("O: [C4,", "O: [C5,", "two or more names, each once"),
    ("  E4:", "  E5:", "unknown key 'E5'"),
    ("rules: [horse.step]", "rules: [Horse]", "bad name 'Horse'"),
    ("at: N11", "at: C1", "'C1' is not a node"),
    ("before: reach", "before: ../reach", "bad name"),
    ("scope: horse", "scope: camel", "unknown scope 'camel'"),
]


class GraphFileTest(TreeTest):
    def load(self) -> None:
        Xiangqi(load_tables(self.cases)["xiangqi"])

    def test_faults_are_placed_and_named(self) -> None:
        sound = self.path("horse").read_bytes()
        for topic in shipped_tables().keys() - {"horse"}:
            self.path(topic).unlink()  # Reading the sound graphs for every fault would be slow.
        others = [table for topic, table in shipped_tables().items() if topic != "horse"]
        for old, new, cause in FAULTS:
            with self.subTest(new):
                line = self.edit("horse", old, new)
                with self.assertRaises(GraphError) as caught:
                    Xiangqi([*load_tables(self.cases)["xiangqi"], *others])
                self.assertIn(f"{self.path('horse')}:{line}: ", str(caught.exception))
                self.assertIn(cause, str(caught.exception))
            self.path("horse").write_bytes(sound)

    def test_files_that_are_no_graph(self) -> None:
        for data, cause in [
            (b"", "empty"),
            (b"- a\n", "expected a map"),
            (b"game: xiangqi\n", "missing key"),
            (b"\xff\xff\xff", "encoding"),
            (b"[" * 600, "nested too deeply"),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(GraphError, cause):
                self.path("horse").write_bytes(data)
                self.table("horse")

    def test_any_encoding_gives_the_same_graph(self) -> None:
        graph = self.table("horse").graph
        text = self.path("horse").read_text(encoding="utf-8").replace("\n", "\r\n")
        for encoding in "utf-8", "utf-8-sig", "gbk", "utf-16", "utf-16-le", "utf-16-be":
            with self.subTest(encoding):
                self.path("horse").write_bytes(text.encode(encoding))
                self.assertEqual(self.table("horse").graph, graph)

    def test_a_missing_graph_is_named(self) -> None:
        self.path("rook").unlink()
        with self.assertRaisesRegex(GeneratorError, "rook/graph.yaml.*scope: rook"):
            self.load()

    def test_legality_may_not_depend_on_the_reply(self) -> None:
        self.edit("check", "N24: N21 and", "N24: N21 and (C9 or C10 or not C5) and")
        self.edit("check", "\n  E2:", "\n      end.stalemate: N21\n  E2:")
        with self.assertRaisesRegex(GraphError, "reply-exists may not decide what is legal"):
            self.load()
