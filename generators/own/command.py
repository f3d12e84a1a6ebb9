"""Makes the files of users' graphs, and lists the facts. Each function gives the exit status."""

import os
import re
import shlex
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from generators import drawing
from generators.command_line import error_text, new_parser, report_lost_output, terminal_text
from generators.errors import GeneratorError
from generators.graph import EFFECT_TEXTS, Cause, Graph
from generators.graph_file import read_graph
from generators.graph_words import spellings
from generators.language import N_, _, language
from generators.own.derivation import derive
from generators.own.files import base_name, is_sealed, require_replaceable, text_files, write_sealed
from generators.own.glossary import SCOPE_NAMES, Term
from generators.own.vocabulary import GAME_OF, NOT, ShippedVocabulary
from generators.suite import has_suite_table, is_suite_graph
from generators.text_file import read_text

_GRAPH_KEY = re.compile(rf"(?im)^({'|'.join(spellings('causes') + spellings('effects'))}) *[:：]")
_MOST_OTHER_NAMES = 4


def main(_qiref: Path, argv: list[str]) -> int:
    """As `qiref graph`, which has checked the flags."""
    description = N_("Make a decision table, cases and a picture from your cause-effect graph.")
    parser = new_parser("qiref graph", description, argv)
    parser.add_argument("paths", nargs="*")
    parser.add_argument("--facts", action="store_true")
    parser.add_argument("--color")
    arguments = parser.parse_intermixed_args(argv)
    cases = Path(os.environ.get("QIREF_CASES") or Path(__file__).resolve().parents[2] / "cases")
    try:
        return (print_facts if arguments.facts else make_all)(cases, arguments.paths)
    except (GeneratorError, OSError) as error:
        _say(error_text(error), is_error=True)
        return 2


def graphs_outside_suite(cases: Path) -> list[Path]:
    in_suite = set(filter(is_suite_graph, cases.glob("*/*/graph.yaml")))
    return [graph for graph in _graphs_in(cases) if graph not in in_suite]


def make_all(cases: Path, paths: Iterable[str]) -> int:
    """A graph that is at fault does not stop the others."""
    vocabulary, status = ShippedVocabulary(cases), 0
    made: dict[Path, Path] = {}
    for path in map(Path, paths):
        graphs = _graphs_in(path) if path.is_dir() else [path]
        own = [graph for graph in graphs if not _is_shipped(graph, cases)]
        if not own:
            shipped = _(
                "{path}: the shipped graphs are left alone; copy one to a folder of your own"
            )
            none = _("{path}: found no graph, which is a YAML file with 'causes:' and 'effects:'")
            _say((shipped if graphs else none).format(path=path), is_error=True)
            status = 2
        for graph in own:
            try:
                first = made.setdefault(graph.parent.resolve() / base_name(graph), graph)
                if first.resolve() != graph.resolve():
                    cause = _("{path}: its files would replace those of {other}; rename it")
                    raise GeneratorError(cause.format(path=graph, other=first))
                _make(graph, vocabulary)
            except (GeneratorError, OSError) as error:
                _say(error_text(error), is_error=True)
                status = 2
    return status


def print_facts(cases: Path, words: Sequence[str]) -> int:
    """Each word is a piece, a topic or a game. Without any, all the facts are listed."""
    vocabulary = ShippedVocabulary(cases)
    scopes = [scope for word in words for scope in _scopes_named(word, vocabulary)] or [*GAME_OF]
    groups: dict[tuple[str, ...], list[str]] = {}
    for scope in dict.fromkeys(scopes):
        groups.setdefault(tuple(term.fact for term in vocabulary.terms(scope)), []).append(scope)
    comma = "、" if language() == "zh" else ", "
    for group in groups.values():
        _say(_("Facts for {scopes}:").format(scopes=comma.join(map(_scope_name, group))))
        used = {cause.fact for cause in vocabulary.shipped_graph(group[0]).causes}
        terms = vocabulary.terms(group[0])
        for term in sorted(terms, key=lambda term: len(group) == 1 and term.fact not in used):
            _print_term(term)
        _say("")
    _say(_("A cause may be any of these names or sentences. N is a digit, and KINDS are pieces."))
    return 0


def _scopes_named(word: str, vocabulary: ShippedVocabulary) -> list[str]:
    try:
        return [*SCOPE_NAMES[vocabulary.game(word)]]
    except ValueError:
        try:
            return [vocabulary.scope(word)[1]]
        except ValueError as error:
            raise GeneratorError(str(error)) from None


def _scope_name(scope: str) -> str:
    return SCOPE_NAMES[GAME_OF[scope]][scope].split()[0] if language() == "zh" else scope


def _meaning(term: Term) -> str:
    return term.chinese if language() == "zh" else term.english


def _print_term(term: Term) -> None:
    _say(f"  {term.fact:<27} {_meaning(term)}")
    is_chinese = language() == "zh"
    for label, names in (_("also: {names}"), term.names), (_("opposite: {names}"), term.opposites):
        shown = [name for name in names.split("|") if name and name.isascii() != is_chinese]
        if shown:
            listing = ("、" if is_chinese else "; ").join(shown[:_MOST_OTHER_NAMES])
            _say(" " * 32 + label.format(names=listing))


def _graphs_in(folder: Path) -> list[Path]:
    def is_graph(path: Path) -> bool:
        is_hidden = any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        is_yaml = path.name.lower().endswith((".yaml", ".yml", ".yaml.txt"))
        if is_hidden or not is_yaml or not path.is_file():
            return False
        try:
            return path.stem == "graph" or bool(_GRAPH_KEY.search(read_text(path)))
        except (GeneratorError, OSError):
            return True  # Reading it again reports the fault.

    return sorted(filter(is_graph, folder.rglob("*")))


def _is_shipped(graph: Path, cases: Path) -> bool:
    path = graph.resolve()
    is_in_suite = path.name == "graph.yaml" and path.parent.parent.parent == cases.resolve()
    return is_in_suite and path.parent.parent.name in SCOPE_NAMES and has_suite_table(path.parent)


def _make(path: Path, vocabulary: ShippedVocabulary) -> None:
    name = base_name(path)
    graph = replace(read_graph(path, vocabulary), table_name=f"{name}-table")
    derivation = derive(graph, vocabulary)
    files, picture = text_files(derivation), path.with_name(f"{name}-graph.svg")
    require_replaceable([*files, picture])
    summary = _("{path}: a graph for {scope}, with {columns} columns and {cases} cases")
    counts = {"columns": len(derivation.table.columns), "cases": len(derivation.cases)}
    _say(summary.format(path=path, scope=_scope_name(graph.scope), **counts))
    _print_readings(graph, vocabulary)
    for cause in _unused_causes(graph):
        warning = _("{path}:{line}: warning: no effect depends on {cause}")
        _say(warning.format(path=path, line=cause.place.line, cause=cause.name), is_error=True)
    if derivation.left_out:
        note = _("Not tried, since the graph says nothing of it: {settings}")
        _say(note.format(settings=", ".join(derivation.left_out)))
    for file, text in files.items():
        write_sealed(file, text)
        _say(_("wrote {path}").format(path=file))
    try:
        write_sealed(picture, drawing.render(drawing.dot_source(graph)))
        _say(_("wrote {path}").format(path=picture))
    except GeneratorError as error:
        if is_sealed(picture):
            picture.unlink()  # It shows an earlier graph.
        _say(_("There is no picture: {cause}").format(cause=error))
    command = " ".join(["qiref run", *map(_shell_word, files)])
    _say(_("To see whether the graph is right: {command}").format(command=command))


def _unused_causes(graph: Graph) -> list[Cause]:
    conditions = [c for effect in graph.effects for c in (effect.when, *effect.rules.values())]
    used = {name for condition in conditions for name in condition.names()}
    for node in reversed(graph.nodes):
        used.update(node.when.names() if node.name in used else ())
    for cause in reversed(graph.causes):
        used.update(cause.undefined_when.names() if cause.name in used else ())
    return [cause for cause in graph.causes if cause.name not in used]


def _print_readings(graph: Graph, vocabulary: ShippedVocabulary) -> None:
    """Shows how the user's words were understood."""
    meanings = {term.fact: _meaning(term) for term in vocabulary.terms(graph.scope)}
    for cause in graph.causes:
        fact = cause.fact.removeprefix(NOT)
        meaning = meanings.get(fact, fact)
        if fact != cause.fact:
            meaning = _("the opposite of '{meaning}'").format(meaning=meaning)
        _say(f"  {cause.name}  {meaning}")
    for effect in graph.effects:
        chinese, english = EFFECT_TEXTS[effect.name].split(" ", 1)
        _say(f"  {effect.label}  {chinese if language() == 'zh' else english}")


def _shell_word(path: Path) -> str:
    return str(path) if re.fullmatch(r"[\w./-]+", str(path)) else shlex.quote(str(path))


def _say(text: str, is_error: bool = False) -> None:
    try:
        print(terminal_text(text), file=sys.stderr if is_error else sys.stdout, flush=True)
    except OSError as error:
        sys.exit(report_lost_output(error))
