"""Finds the graphs that lie beside a user's cases."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from generators.errors import GeneratorError
from generators.graph import Graph
from generators.graph_file import read_graph
from generators.graph_words import spellings
from generators.language import _
from generators.own.derivation import derive
from generators.own.vocabulary import ShippedVocabulary
from generators.suite import has_suite_table
from generators.table import Table
from generators.text_file import read_text

_CAUSES = re.compile(rf"(?im)^({'|'.join(spellings('causes'))}) *[:：]")
_LARGEST_GRAPH = 100_000  # bytes


def _candidates(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.glob("*.y*ml")):
        try:
            is_small = path.is_file() and path.stat().st_size <= _LARGEST_GRAPH
            if is_small and not path.name.startswith(".") and _CAUSES.search(read_text(path)):
                yield path
        except (GeneratorError, OSError):
            continue  # Nothing says that it was meant as a graph.


def _unusable(path: Path, error: GeneratorError) -> str:
    message = _("The graph {path} was passed over: {cause}")
    return message.format(path=path, cause=str(error).partition("\n")[0])


def read_own_graphs(
    files: Collection[str], vocabulary: ShippedVocabulary, notes: list[str]
) -> list[Graph]:
    """One whose name begins a case file's name comes first, as the cases may be made from it."""
    graphs = []
    for folder in dict.fromkeys(Path(file).parent for file in files):
        is_shipped = folder.resolve().parent.parent == vocabulary.cases
        for path in () if is_shipped and has_suite_table(folder) else _candidates(folder):
            try:
                graphs.append(read_graph(path, vocabulary))
            except GeneratorError as error:
                notes.append(_unusable(path, error))
    names = [Path(file).name for file in files]
    return sorted(graphs, key=lambda g: not any(n.startswith(g.place.path.stem) for n in names))


def own_table(
    graphs: Collection[Graph], scope: str, vocabulary: ShippedVocabulary, notes: list[str]
) -> Table | None:
    for graph in (graph for graph in graphs if graph.scope == scope):
        try:
            return derive(graph, vocabulary).table
        except GeneratorError as error:
            notes.append(_unusable(graph.place.path, error))
    return None
