"""Takes all the measurements of a user's cases."""

import tempfile
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

from generators.graph import EFFECTS, Graph
from generators.graph_file import read_graph
from generators.language import _
from generators.own.vocabulary import ShippedVocabulary
from generators.table import Table, derive_table

from ..rule_map import Region, rule_code
from ..toolchain import ToolError, cases_folder
from . import ungraphed
from .causes import check_table, tables_among
from .checkers_placer import CheckersPlacer
from .code import CodeCounter
from .column_texts import missing_text
from .faults import judge_faults
from .own_graphs import own_table, read_own_graphs
from .placing import Placed, Placer
from .reading import Listed, list_cases, rule_ids, run_cases, shipped_examples
from .redundancy import redundant_ids
from .result import (
    PASSED,
    SKIPPED,
    Boundary,
    Code,
    ColumnCoverage,
    Faults,
    Fields,
    OwnCase,
    OwnTable,
    PieceCoverage,
    Ratio,
    Result,
)
from .topics import TOPICS, Topic, listed, names_text, topics_named
from .xiangqi_placer import XiangqiPlacer

_MOST_NAMED = 5

Shown = dict[str, list[Placed]]  # by the id of the case


def measure(
    qiref: Path,
    paths: Sequence[Path],
    pieces: Sequence[str] = (),
    game: str = "",
    with_own_graphs: bool = True,
) -> Result:
    """With no `pieces`, measures those that the cases touch. Raises ToolError or GeneratorError."""
    named = [topics_named(piece, game) for piece in pieces]
    if not game and named and all(t.game == "checkers" for each in named for t in each):
        try:
            list_cases(qiref, paths, game)
        except ToolError:
            game = "checkers"  # Cases that name no game were read as Xiangqi.
    with tempfile.TemporaryDirectory(prefix="qiref-coverage-") as scratch:
        return _Measuring(qiref, paths, game, Path(scratch)).result(named, with_own_graphs)


@cache
def shipped_tables(game: str) -> dict[str, Table]:
    """By topic, those that rule on moves."""
    paths = (cases_folder() / game / t.id / "graph.yaml" for t in TOPICS if t.game == game)
    graphs = (read_graph(path) for path in paths if path.is_file())
    return {graph.topic: derive_table(graph) for graph in graphs if not graph.is_about_words}


@cache
def placer_of(game: str) -> Placer:
    tables = list(shipped_tables(game).values())
    if not tables:
        raise ToolError(
            _("{path}: found no graph for {game}").format(path=cases_folder(), game=game)
        )
    if game == "xiangqi":
        return XiangqiPlacer(tables)
    return CheckersPlacer(tables)


def _ids(cases: Sequence[OwnCase]) -> str:
    return listed([case.id for case in cases], _MOST_NAMED)


def _own_case(each: Listed, verdicts: dict[str, Fields]) -> OwnCase:
    """Where the reference has given the move's effect, that stands: the graphs say nothing of
    positions that could not occur."""
    fields = each.fields
    verdict = verdicts.get(fields["id"], {"status": SKIPPED})
    failure = verdict.get("failure")
    reached, actual = placer_of(fields["game"]).outcome(fields)
    if verdict["status"] == PASSED:
        actual = fields["expect"].get("effect", actual)
    elif failure and failure["aspect"] == "effect" and failure["actual"] in EFFECTS.values():
        actual = failure["actual"]
    place = each.file, each.line
    return OwnCase(fields["id"], *place, fields, verdict["status"], reached, actual, failure)


class _Measuring:
    def __init__(self, qiref: Path, paths: Sequence[Path], game: str, scratch: Path) -> None:
        self.qiref, self.paths, self.scratch = qiref, tuple(paths), scratch
        self.listed, self.notes = list_cases(qiref, paths, game)
        self.vocabulary = ShippedVocabulary(cases_folder())
        self.meant: dict[Topic, dict[str, None]] = defaultdict(dict)  # the ids of cases about it
        self.shown: dict[Topic, Shown] = defaultdict(dict)
        verdicts = run_cases(qiref, paths, game)
        self.cases = {each.fields["id"]: _own_case(each, verdicts) for each in self.listed}

    def result(self, named: Sequence[Sequence[Topic]], with_own_graphs: bool) -> Result:
        games = {case.game for case in self.cases.values()}
        # A name that both games have stands for those that the cases are of.
        topics = [t for each in named for t in [t for t in each if t.game in games] or each[:1]]
        if stray := [topic for topic in topics if topic.game not in games]:
            message = _("{piece} belongs to the game {game}, and none of these cases does")
            raise ToolError(message.format(piece=stray[0].name, game=stray[0].game))
        self._place(topics or TOPICS)
        touched = [topic for topic in TOPICS if self.meant[topic]]
        topics = list(dict.fromkeys(topics)) or touched or [t for t in TOPICS if self.shown[t]]
        self._note_what_covers_nothing(topics, touched)
        own = read_own_graphs({c.file: 0 for c in self.cases.values()}, self.vocabulary, self.notes)
        tables = tuple(self._table(each, topics, own) for each in tables_among(self.listed))
        pieces = [self._piece(topic) for topic in topics]
        for index, piece in enumerate(pieces if with_own_graphs else ()):
            if piece.table:
                found = own_table(own, piece.table.graph.scope, self.vocabulary, self.notes)
                pieces[index] = replace(piece, own_table=found)
        cases = tuple(self.cases.values())
        return Result(self.qiref, self.paths, cases, tables, tuple(pieces), tuple(self.notes))

    def _place(self, topics: Sequence[Topic]) -> None:
        by_id = {(topic.game, topic.id): topic for topic in TOPICS}
        for case in self.cases.values():
            placer, wanted = placer_of(case.game), {t.id for t in topics if t.game == case.game}
            for name in placer.topics_meant(case.fields):
                self.meant[by_id[case.game, name]][case.id] = None
            if case.status != PASSED:
                continue
            for each in *placer.place(case.fields, wanted), *ungraphed.place(case.fields, wanted):
                topic = by_id[case.game, each.topic]
                self.shown[topic].setdefault(case.id, []).append(each)
                if not each.is_incidental:
                    self.meant[topic][case.id] = None

    def _note_what_covers_nothing(self, topics: Sequence[Topic], touched: Sequence[Topic]) -> None:
        passed = [case for case in self.cases.values() if case.status == PASSED]
        for topic in topics:
            if not self.shown[topic] and not self.meant[topic] and touched:
                message = _(
                    "No case is about {piece}. By their boards and moves they are about: {others}."
                )
                self.notes.append(message.format(piece=topic.name, others=names_text(touched)))
        if skipped := [case for case in self.cases.values() if case.status == SKIPPED]:
            self.notes.append(
                _("Skipped, so they cover nothing: {cases}.").format(cases=_ids(skipped))
            )
        idle = [c for c in passed if not any(c.id in self.shown[topic] for topic in topics)]
        meant = {case for topic in topics for case in self.meant[topic]}
        if masked := [case for case in idle if case.id in meant]:
            message = _(
                "Another rule, such as that of check or of the turn, decides these, so they cover "
                "nothing here: {cases}."
            )
            self.notes.append(message.format(cases=_ids(masked)))
        others = [case for case in idle if case.id not in meant]
        if others and (meant or not touched or any(self.shown[topic] for topic in topics)):
            message = _("About something else, and in no column here: {cases}.")
            self.notes.append(message.format(cases=_ids(others)))

    def _table(
        self, columns: Sequence[Listed], topics: Sequence[Topic], own: list[Graph]
    ) -> OwnTable:
        """Of graphs that know as many of its rows, it is for that of most of its moves."""
        game = columns[0].fields["game"]
        columns = [each for each in columns if each.fields["game"] == game]
        ids = {each.fields["id"] for each in columns}
        tables = shipped_tables(game)
        counts = Counter({t: len(ids & self.meant[t].keys()) for t in TOPICS if t.game == game})
        likely = sorted(counts, key=lambda topic: (-counts[topic], topic not in topics))
        graphs = [tables[topic.id].graph for topic in likely if topic.id in tables]
        return check_table(placer_of(game), self.vocabulary, columns, self.cases, graphs, own)

    def _piece(self, topic: Topic) -> PieceCoverage:
        shown, table = self.shown[topic], shipped_tables(topic.game).get(topic.id)
        features: dict[str, set[Hashable]] = {
            case: {each.column for each in placed if each.column}
            | {("boundary", name) for each in placed for name in each.boundaries}
            for case, placed in shown.items()
        }
        holders: dict[Hashable, list[OwnCase]] = defaultdict(list)
        for case, held in features.items():
            for feature in held:
                holders[feature].append(self.cases[case])
        tests = (
            placer_of(topic.game).boundaries(topic.id)
            if table
            else ungraphed.BOUNDARIES[topic.game, topic.id]
        )
        faults = self._faults(topic, features)
        regions = self._regions(topic)
        code = self._code(regions, shown, list(shown))

        def reaches_all_code(ids: Sequence[str]) -> bool:
            fewer = self._code(regions, shown, ids)
            return (
                not code
                or not fewer
                or (fewer.lines, fewer.branches) == (code.lines, code.branches)
            )

        spare = redundant_ids(
            {c: frozenset(held) for c, held in features.items()}, reaches_all_code
        )
        meant = self.meant[topic]
        return PieceCoverage(
            game=topic.game,
            piece=topic.id,
            name=topic.name,
            table=table,
            own_table=None,
            columns=tuple(self._columns(topic, table, holders)) if table else (),
            boundaries=tuple(
                Boundary(name, _(group), _(text), tuple(holders["boundary", name]))
                for name, group, text, _holds in tests
            ),
            faults=faults,
            code=code,
            cases=tuple(c for c in self.cases.values() if c.id in shown or c.id in meant),
            redundant=tuple(self.cases[case] for case in spare if case in meant),
        )

    def _columns(
        self, topic: Topic, table: Table, holders: dict[Hashable, list[OwnCase]]
    ) -> Iterator[ColumnCoverage]:
        examples = shipped_examples(self.qiref, topic.game, topic.id)
        for column in table.columns:
            if column.id in examples:
                name = f"example-{column.id}"
                while name in self.cases:
                    name += "-new"
                example, text = {**examples[column.id], "id": name}, missing_text(table, column)
                yield ColumnCoverage(column, text, example, tuple(holders[column.id]))

    def _faults(self, topic: Topic, features: dict[str, set[Hashable]]) -> Faults:
        """Adds to each case's features the faults that it catches."""
        # The graph of check also rules on mate, whose cases have a folder of their own.
        folders = ["check", "end"] if topic.id == "check" else [topic.id]
        judged = [judge_faults(self.qiref, topic.game, folder, self.paths) for folder in folders]
        caught = {fault: cases for each in judged for fault, cases in each.caught_by.items()}
        missed = tuple(dict.fromkeys(fault for each in judged for fault in each.missed))
        for fault, cases in caught.items():
            for case in sorted(cases):
                features.setdefault(case, set()).add(("fault", fault))
        return Faults(Ratio(len(caught), len(caught) + len(missed)), missed)

    @cached_property
    def _counter(self) -> CodeCounter | None:
        try:
            return CodeCounter(self.qiref, self.scratch)
        except ToolError as error:
            self.notes.append(_("Lines and branches were not counted: {cause}").format(cause=error))
            return None

    def _regions(self, topic: Topic) -> list[Region]:
        """Code that only chooses among several topics' rules belongs to none of them."""
        return [
            region
            for region in rule_code(topic.game, rule_ids(self.qiref, topic.game))
            if region.rules
            and (all if region.is_choice else any)(map(topic.has_rule, region.rules))
        ]

    def _code(self, regions: Sequence[Region], shown: Shown, ids: Sequence[str]) -> Code | None:
        requests = (r for case in ids for each in shown.get(case, ()) for r in each.requests)
        return self._counter.count(regions, requests) if self._counter else None
