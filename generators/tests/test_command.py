"""The command line: remaking, staleness and exit status."""

import contextlib
import io
from unittest import mock

import yaml

from generators import suite
from generators.__main__ import main
from generators.tests.support import TreeTest
from generators.xiangqi.game import Xiangqi


class CommandTest(TreeTest):
    def setUp(self) -> None:
        """Leaves out the search for all topics but the advisor, which keeps the tests quick."""
        super().setUp()

        def advisor_only(game: Xiangqi, table, topic_files=suite.topic_files):
            return topic_files(game, table) if table.graph.topic == "advisor" else []

        self.enterContext(mock.patch.object(suite, "topic_files", advisor_only))
        self.folder = self.path("advisor").parent

    def command(self, *arguments: str) -> tuple[int, str]:
        output = io.StringIO()
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
            status = main(["--cases", str(self.cases), *arguments])
        return status, output.getvalue()

    def test_missing_files_are_named_and_not_written(self) -> None:
        status, output = self.command("--check")
        self.assertEqual(status, 1)
        self.assertIn("advisor.csv: missing", output)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["graph.yaml"])

    def test_only_real_staleness_is_noticed(self) -> None:
        self.assertEqual(self.command()[0], 0)
        (self.folder / "mine.csv").write_text("dropped in")
        picture = self.folder / "graph.svg"
        picture.write_bytes(picture.read_bytes().replace(b"<svg ", b"<!-- other layout --><svg "))
        self.assertEqual(self.command("--check")[0], 0)

        self.edit("advisor", "one point diagonally\n", "a diagonal step\n")
        cases = self.folder / "generated.yaml"
        cases.write_text(cases.read_text().replace("effect: stay", "effect: move", 1))
        status, output = self.command("--check")
        self.assertEqual(status, 1)
        stale = [line for line in output.splitlines() if line.endswith(": stale")]
        names = "advisor.csv", "generated.yaml", "graph.svg"
        self.assertEqual(stale, [f"{self.folder / name}: stale" for name in names])

    def test_a_broken_graph_is_status_2(self) -> None:
        line = self.edit("rook", "fact: straight", "fact: strait")
        status, output = self.command()
        self.assertEqual(status, 2)
        self.assertIn(f"rook/graph.yaml:{line}: unknown fact", output)

    def test_a_shard_is_a_case_file(self) -> None:
        status, output = self.command("--exhaustive", "--shard", "2/2000")
        self.assertEqual(status, 0)
        cases = yaml.load(output, yaml.BaseLoader)["cases"]
        self.assertEqual(len({case["id"].partition("-")[0] for case in cases}), 7)

    def test_a_shard_out_of_range_is_status_2(self) -> None:
        with self.assertRaises(SystemExit) as caught:
            self.command("--exhaustive", "--shard", "0/2")
        self.assertEqual(caught.exception.code, 2)
