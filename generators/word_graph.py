"""Graphs with words of `hello` among their causes. They say what a program is asked, and how."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from generators.case import Case
from generators.errors import GraphError
from generators.graph import EFFECT_TEXTS, WORD_EFFECTS
from generators.judge import Fact, Judge
from generators.language import _
from generators.sheet import cell
from generators.spelling import with_advice
from generators.table import Ruling, Table

TABLE_FILE = "table.md"

Question = TypeVar("Question")


@dataclass(frozen=True)
class WordScope(Generic[Question]):
    """What a game gives such a graph. Each question is tried under each of `hellos`.

    A fact is about the words and a question; `hello WORD` is one in every scope. `case` gets the
    ruling under the first of `hellos`.
    """

    facts: Mapping[str, Callable[[str, Question], bool]]
    hellos: Sequence[str]
    questions: Callable[[], Iterator[Question]]
    case: Callable[[str, Question, Ruling], Case]


class Trial(NamedTuple):
    """A case, put to a program that says `hello`."""

    hello: str
    question: Any
    case: Case
    ruling: Ruling


class WordGraph:
    def __init__(self, table: Table, scopes: Mapping[str, WordScope[Any]]) -> None:
        """Raises GraphError for a scope or a fact that the game lacks."""
        graph = table.graph
        if graph.scope not in scopes:
            cause = _("unknown scope '{scope}'; try {known}")
            raise GraphError(graph.place, cause.format(scope=graph.scope, known=", ".join(scopes)))
        self.table = table
        self._scope = scopes[graph.scope]
        self._judge = Judge(table, self._fact)

    def ruling(self, hello: str, question: object) -> Ruling:
        return self._judge.ruling((hello, question))

    def trials(self) -> Iterator[Trial]:
        scope = self._scope
        for question in scope.questions():
            rulings = [self.ruling(hello, question) for hello in scope.hellos]
            case = scope.case(self.table.graph.topic, question, rulings[0])
            for hello, ruling in zip(scope.hellos, rulings, strict=True):
                yield Trial(hello, question, case, ruling)

    def _fact(self, name: str) -> Fact[tuple[str, Any]]:
        words = {f"hello {word}": word for hello in self._scope.hellos for word in hello.split()}
        if name in words:
            return Fact(lambda asked: words[name] in asked[0].split())
        if name not in self._scope.facts:
            cause = _("unknown fact '{name}'").format(name=name)
            raise ValueError(with_advice(cause, name, [*self._scope.facts, *words]))
        return Fact(lambda asked: self._scope.facts[name](*asked))


def table_text(table: Table, trials: Sequence[Trial]) -> str:
    """The table in Markdown. It is no CSV, since qiref runs those and has no row for a word."""
    graph, columns = table.graph, table.columns
    texts = {cause.name: cause.text for cause in graph.causes}
    texts |= {node.name: str(node.when) for node in graph.nodes}
    rows = [["Row", "Text", *(str(column.number) for column in columns)]]
    rows += [[name, text, *(cell(c.values[name]) for c in columns)] for name, text in texts.items()]
    for name in (effect.name for effect in graph.effects):
        marks = (cell(column.effect == WORD_EFFECTS[name]) for column in columns)
        rows.append([name, EFFECT_TEXTS[name], *marks])

    first = {trial.ruling.column: trial for trial in reversed(trials)}
    examples = [["Column", "Rule", "Case", "Words in `hello`"]]
    for column in columns:
        trial = first.get(column.id)
        example = [trial.case.id, trial.hello] if trial else ["None has these causes", ""]
        examples.append([str(column.number), column.rule, *example])
    head = f"# {graph.title}\n\nGenerated from graph.yaml. Do not edit: see docs/graphs.md.\n"
    return "\n".join([head, _markdown(rows), _markdown(examples)])


def _markdown(rows: Sequence[Sequence[str]]) -> str:
    lines = [rows[0], ["---"] * len(rows[0]), *rows[1:]]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)
