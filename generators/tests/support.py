"""What the tests share: the shipped graphs, and copies of them to edit."""

import gc
import shutil
import tempfile
import unittest
from functools import cache
from pathlib import Path

import yaml

from generators.graph_file import read_graph
from generators.suite import GAMES, TextFile, load_tables, searched_files, topic_files
from generators.table import Table, derive_table
from generators.xiangqi.game import Xiangqi

CASES = Path(__file__).parents[2] / "cases"


@cache
def shipped_tables() -> dict[str, Table]:
    return {table.graph.topic: table for table in load_tables(CASES)["xiangqi"]}


@cache
def shipped_game() -> Xiangqi:
    return Xiangqi(list(shipped_tables().values()))


@cache
def shipped_cases(topic: str) -> list[dict]:
    gc.disable()  # Collecting while the file's many nodes pile up would double the time.
    try:
        return read_cases((CASES / "xiangqi" / topic / "generated.yaml").read_text("utf-8"))
    finally:
        gc.freeze()
        gc.enable()


def read_cases(text: str) -> list[dict]:
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))["cases"] or []


class TreeTest(unittest.TestCase):
    """Each test has a cases folder of its own, with the shipped graphs of one game and no more."""

    GAME = "xiangqi"

    def setUp(self) -> None:
        self.cases = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="用例 ")))
        for graph in CASES.glob(f"{self.GAME}/*/graph.yaml"):
            self.path(graph.parent.name).parent.mkdir(parents=True)
            shutil.copy(graph, self.path(graph.parent.name))

    def path(self, topic: str) -> Path:
        return self.cases / self.GAME / topic / "graph.yaml"

    def edit(self, topic: str, old: str, new: str) -> int:
        """Replaces the first `old` in the topic's graph, and returns its line."""
        text = self.path(topic).read_text(encoding="utf-8")
        line = text.count("\n", 0, text.index(old)) + 1
        self.path(topic).write_text(text.replace(old, new, 1), encoding="utf-8")
        return line

    def table(self, topic: str) -> Table:
        return derive_table(read_graph(self.path(topic)))

    def generate(self, topic: str) -> dict[str, str]:
        """The text files of one topic, by name."""
        tables = load_tables(self.cases)[self.GAME]
        [table] = [table for table in tables if table.graph.topic == topic]
        files = topic_files(GAMES[self.GAME](tables), table)
        return {file.path.name: file.text for file in files if isinstance(file, TextFile)}

    def searched_cases(self, game: Xiangqi, topic: str, *lines: str) -> list[dict]:
        """The cases of a searched topic, if its file had these lines."""
        [search] = [search for search in game.searches() if search.topic == topic]
        (self.cases / search.file).write_text("\n".join(lines), "utf-8")
        [file] = searched_files("xiangqi", search, self.cases)
        return read_cases(file.text)
