"""What the generator needs from a game."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from generators.case import Case
from generators.errors import GeneratorError, GraphError
from generators.judge import Fact
from generators.language import _
from generators.table import Column, Table
from generators.text_file import read_text
from generators.word_graph import WordScope

Item = TypeVar("Item")


class Search(NamedTuple):
    """A topic whose questions take too long to find on every run.

    They are kept in `file` of the topic's folder, one a line and without answers. `find` runs the
    search and returns those lines. `cases` turns a line into cases by the current graphs: it gives
    none if they rule the line out, and raises ValueError if it is malformed. `cases` is None for a
    topic that has a graph, since `Game.cases` then reads the file.
    """

    topic: str
    file: str
    find: Callable[[], list[str]]
    cases: Callable[[str], Iterator[Case]] | None = None


class Sample(NamedTuple):
    """A case whose effect one graph decides, and what that graph's facts are asked about."""

    case: Case
    subject: object


def searched_cases(path: Path, cases: Callable[[str], Iterable[Item]]) -> Iterator[Item]:
    """The cases, or whatever else `cases` makes, for each question in a search's file."""
    for number, line in enumerate(read_text(path).splitlines(), 1):
        try:
            yield from cases(line) if line.strip() and not line.startswith("#") else ()
        except ValueError as error:
            raise GeneratorError(f"{path}:{number}: {error}") from None


class Game(Protocol):
    """Made from all the tables of one game; a fault in them is a GraphError."""

    def cases(self, table: Table) -> Iterator[Case]:
        """The cases to commit for a table's topic, in a repeatable order. Some may repeat."""

    def fact(self, scope: str, name: str) -> Fact[Any]:
        """A fact about the subjects of the scope's samples. Raises ValueError if it has none."""

    def samples(self, scope: str, facts: Sequence[Fact[Any]]) -> Iterator[Sample]:
        """Moves on which to try another graph of the scope, one that has these facts."""

    def is_poor_example(self, case: Case) -> bool:
        """Whether a table should rather show another case of the column, even a larger one."""

    def why_no_board(self, table: Table, column: Column) -> str:
        """Why none of those cases exemplifies the column."""

    def word_scopes(self) -> dict[str, WordScope[Any]]:
        """By scope, what a graph of the words of `hello` is bound to."""

    def searches(self) -> list[Search]:
        """The topics whose questions are kept in a file."""

    def exhaustive(self, shard: int, shards: int) -> Iterator[Case]:
        """Part `shard`, from 0, of the set that is too large to commit. No case repeats."""

    def pictures(self) -> dict[str, str]:
        """The text of each file that the game has in docs/images, by name."""


def default_tables(
    game: str, tables: Sequence[Table], topics: Mapping[str, str]
) -> dict[str, Table]:
    """Per scope, the table in the folder that `topics` names for it. Each must be there.

    `game` is the game's name in messages, marked with N_.
    """
    for graph in (table.graph for table in tables):
        if graph.scope not in topics:
            cause = _("unknown scope '{scope}'; try {known}")
            raise GraphError(graph.place, cause.format(scope=graph.scope, known=", ".join(topics)))
    defaults = {t.graph.scope: t for t in tables if t.graph.topic == topics[t.graph.scope]}
    for scope, topic in topics.items():
        if scope not in defaults:
            path = tables[0].graph.place.path.parent.parent / topic / "graph.yaml"
            cause = _("{path}: {game} needs a graph here with 'scope: {scope}'")
            raise GeneratorError(cause.format(path=path, game=_(game), scope=scope))
    return defaults
