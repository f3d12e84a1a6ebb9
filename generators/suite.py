"""Finds the graphs under a cases folder, and says what files follow from them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from generators import drawing
from generators.case import Case, file_head
from generators.checkers.game import Checkers
from generators.columns_file import columns_json
from generators.errors import GeneratorError, GraphError
from generators.game import Game, Search, searched_cases
from generators.graph_file import read_graph
from generators.independence import independent_pairs
from generators.language import _
from generators.output_file import write_output
from generators.sheet import choose_examples, csv_text, whole_sheet
from generators.split import split_sheets
from generators.table import Table, derive_table
from generators.word_graph import TABLE_FILE, WordGraph, table_text
from generators.xiangqi.game import Xiangqi

GAMES: dict[str, Callable[[Sequence[Table]], Game]] = {"xiangqi": Xiangqi, "checkers": Checkers}


@dataclass(frozen=True)
class TextFile:
    path: Path
    text: str

    def is_current(self) -> bool:
        return _contents(self.path) == self.text.encode()

    def write(self) -> None:
        write_output(self.path, self.text.encode())


@dataclass(frozen=True)
class Picture:
    """Current whenever it was drawn from this source, so that no Graphviz version matters."""

    path: Path
    source: str

    def is_current(self) -> bool:
        return _contents(self.path).endswith(drawing.stamp(self.source).encode())

    def write(self) -> None:
        write_output(self.path, drawing.render(self.source).encode())


File = TextFile | Picture


def is_suite_graph(path: Path) -> bool:
    """Whether a */*/graph.yaml is generated with the suite, and not as a user's own graph."""
    folder = path.parent
    if (folder / f"{folder.name}-table.csv").exists() and not (folder / "columns.json").exists():
        return False
    return folder.parent.name in GAMES or (folder / "generated.yaml").exists()


def has_suite_table(folder: Path) -> bool:
    """Whether the folder's graph has been generated with the suite."""
    return (folder / "columns.json").exists() or (folder / TABLE_FILE).exists()


def load_tables(cases: Path) -> dict[str, list[Table]]:
    """Per game, the proved table of each GAME/TOPIC/graph.yaml that rules on moves."""
    if tables := _load(cases, is_about_words=False):
        return tables
    raise GeneratorError(_("{path}: found no GAME/TOPIC/graph.yaml").format(path=cases))


def load_word_tables(cases: Path) -> dict[str, list[Table]]:
    """The same for the graphs of the words of `hello`."""
    return _load(cases, is_about_words=True)


def _load(cases: Path, is_about_words: bool) -> dict[str, list[Table]]:
    tables: dict[str, list[Table]] = {}
    for path in filter(is_suite_graph, sorted(cases.glob("*/*/graph.yaml"))):
        graph = read_graph(path)
        if graph.is_about_words != is_about_words:
            continue
        if graph.game not in GAMES:
            cause = _("unknown game '{game}'; try {known}")
            raise GraphError(graph.place, cause.format(game=graph.game, known=", ".join(GAMES)))
        table = derive_table(graph)
        independent_pairs(table)  # Refuses a cause that decides nothing, before the slow work.
        tables.setdefault(graph.game, []).append(table)
    return tables


def all_files(cases: Path) -> list[File]:
    """Everything that is generated. Nothing is written, so a broken graph spoils no file."""
    files: list[File] = []
    word_tables = load_word_tables(cases)
    for name, tables in load_tables(cases).items():
        game = GAMES[name](tables)
        for table in tables:
            files += topic_files(game, table)
        for table in word_tables.get(name, ()):
            files += word_files(game, table)
        for search in game.searches():
            files += searched_files(name, search, cases / name / search.topic)
        if (images := cases.parent / "docs" / "images").is_dir():
            files += [TextFile(images / file, text) for file, text in game.pictures().items()]
    return files


def topic_files(game: Game, table: Table) -> Iterator[File]:
    graph = table.graph
    folder = graph.place.path.parent
    by_id = _by_id(game.cases(table))
    cases = list(by_id.values())
    examples = choose_examples(cases, game.is_poor_example)
    if not examples:
        raise GraphError(graph.place, _("no column of this graph has a board"))
    whole = whole_sheet(table, examples)
    for sheet in whole, *(split_sheets(graph, graph.split, whole) if graph.split else ()):
        yield TextFile(folder / f"{sheet.name}.csv", csv_text(graph.game, sheet, examples))
    yield _case_file(folder, file_head(graph.game, "graph.yaml"), by_id)
    yield TextFile(folder / "columns.json", columns_json(game, table, cases, examples))
    yield Picture(folder / "graph.svg", drawing.dot_source(graph))


def word_files(game: Game, table: Table) -> Iterator[File]:
    graph = table.graph
    folder = graph.place.path.parent
    trials = list(WordGraph(table, game.word_scopes()).trials())
    yield TextFile(folder / TABLE_FILE, table_text(table, trials))
    yield _case_file(folder, file_head(graph.game, "graph.yaml"), _by_id(t.case for t in trials))
    yield Picture(folder / "graph.svg", drawing.dot_source(graph))


def searched_files(game: str, search: Search, folder: Path) -> Iterator[TextFile]:
    """The cases for the questions that a search has left in the folder, if it has left any."""
    path = folder / search.file
    if search.cases is None or not path.is_file():
        return
    cases = searched_cases(path, search.cases)
    yield _case_file(folder, file_head(game, f"{search.file} and the graphs"), _by_id(cases))


def run_search(cases: Path, name: str, topic: str) -> Path:
    """Replaces the questions of a searched topic, and returns their file."""
    searches = {search.topic: search for search in _load_game(cases, name).searches()}
    if topic not in searches:
        cause = _("{game} has no search '{topic}'; try {known}")
        raise GeneratorError(cause.format(game=name, topic=topic, known=", ".join(searches)))
    head = f"# Found by `python3 -m generators --game {name} --search {topic}`: see docs/graphs.md."
    text = "\n".join([head, *searches[topic].find(), ""])
    path = cases / name / topic / searches[topic].file
    path.parent.mkdir(exist_ok=True)
    TextFile(path, text).write()
    return path


def exhaustive_lines(cases: Path, name: str, shard: int, shards: int) -> Iterator[str]:
    """One case file, a line at a time. `shard` counts from 0."""
    game = _load_game(cases, name)
    yield file_head(name, "the graphs")
    for case in game.exhaustive(shard, shards):
        yield case.line(case.long_id)


def _contents(path: Path) -> bytes:
    """Empty if there is no such file. CRLF counts as LF, since Git on Windows may convert it."""
    return path.read_bytes().replace(b"\r\n", b"\n") if path.is_file() else b""


def _load_game(cases: Path, name: str) -> Game:
    tables = load_tables(cases)
    if name not in tables:
        raise GeneratorError(_("{path}: found no graph for {game}").format(path=cases, game=name))
    return GAMES[name](tables[name])


def _case_file(folder: Path, head: str, cases: dict[str, Case]) -> TextFile:
    lines = "".join(case.line(case_id) for case_id, case in cases.items())
    return TextFile(folder / "generated.yaml", head + lines)


def _by_id(cases: Iterable[Case]) -> dict[str, Case]:
    """Keeps the first of the cases that ask the same question about the same rule."""
    unique: dict[str, Case] = {}
    for case in cases:
        first = unique.setdefault(case.id, case)
        if (first.position, first.history, first.move) != (case.position, case.history, case.move):
            raise GeneratorError(_("two different cases have the id {id}").format(id=case.id))
    return unique
