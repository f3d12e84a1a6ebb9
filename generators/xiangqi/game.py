"""Xiangqi behind the generator's Game interface."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from generators.case import Case
from generators.game import Sample, Search, default_tables, searched_cases
from generators.graph import Graph
from generators.judge import Fact
from generators.table import Column, Table
from generators.word_graph import WordScope
from generators.xiangqi import crowded, mate, notation_cases, opening, refusal
from generators.xiangqi.across_facts import find_across_fact
from generators.xiangqi.algebraic import ALGEBRAIC, MOVES, Writer
from generators.xiangqi.algebraic_facts import find_algebraic_fact
from generators.xiangqi.arbiter import QUESTIONS, REPETITION, THREAT, Arbiter
from generators.xiangqi.board import LETTERS
from generators.xiangqi.combinations import every_combination
from generators.xiangqi.defences import defences
from generators.xiangqi.detection import detection
from generators.xiangqi.endings import endings
from generators.xiangqi.exhaustive import every_move, every_sketch
from generators.xiangqi.facing import facing
from generators.xiangqi.fen import read_moves
from generators.xiangqi.histories import History
from generators.xiangqi.judges import ACROSS, TOPICS, bind
from generators.xiangqi.oracle import Oracle, Oracles
from generators.xiangqi.piece_facts import PieceMove, find_piece_fact
from generators.xiangqi.piece_lists import piece_lists
from generators.xiangqi.piece_moves import piece_moves
from generators.xiangqi.position_cases import position_scope
from generators.xiangqi.question import Question, answer
from generators.xiangqi.repetition_facts import find_repetition_fact
from generators.xiangqi.script_cases import script_scope
from generators.xiangqi.search.crowded_positions import find_positions
from generators.xiangqi.search.mates import find_mates
from generators.xiangqi.search.opening_questions import find_questions
from generators.xiangqi.search.refusals import find_refusals
from generators.xiangqi.search.tournament import find_games
from generators.xiangqi.threat_facts import find_threat_fact
from generators.xiangqi.turns import turns
from generators.xiangqi.validity import placement_error
from generators.xiangqi.variant import KING_CAPTURE, STANDARD, VARIANTS

_TOURNAMENT = {THREAT: THREAT, REPETITION: REPETITION}
_FACT_FINDERS: dict[str, Callable[[str], Fact[Any]]] = {
    **dict.fromkeys(LETTERS, find_piece_fact),
    ACROSS: find_across_fact,
    ALGEBRAIC: find_algebraic_fact,
    THREAT: find_threat_fact,
    REPETITION: find_repetition_fact,
}


class Xiangqi:
    """A graph in another folder replaces the default one of its scope, in that topic only."""

    def __init__(self, tables: Sequence[Table]) -> None:
        self._tables = default_tables(
            "Xiangqi", tables, TOPICS | _TOURNAMENT | {ALGEBRAIC: ALGEBRAIC}
        )
        self.oracles = _oracles(self._tables)
        self.arbiter = Arbiter(self.oracles[STANDARD], self._tables)
        self.writer = Writer(self.oracles[STANDARD], self._tables[ALGEBRAIC])

    def cases(self, table: Table) -> Iterator[Case]:
        scope = table.graph.scope
        if scope in _TOURNAMENT:
            arbiter = Arbiter(self.oracles[STANDARD], {**self._tables, scope: table})
            return searched_cases(self._games_file(scope), partial(arbiter.cases, table))
        if scope == ALGEBRAIC:
            return searched_cases(self._moves_file(), Writer(self.oracles[STANDARD], table).cases)
        oracles = self._oracles_with(table)
        if scope == ACROSS:
            return _for_both_sides(table.graph, _across_questions(oracles))
        piece = LETTERS[scope]
        questions = [*piece_moves(oracles, piece), *piece_lists(oracles[STANDARD], piece)]
        return _for_both_sides(table.graph, questions)

    def fact(self, scope: str, name: str) -> Fact[Any]:
        return _FACT_FINDERS[scope](name)

    def samples(self, scope: str, facts: Sequence[Fact[Any]]) -> Iterator[Sample]:
        if scope in _TOURNAMENT:
            samples = partial(self.arbiter.samples, self._tables[scope])
            yield from searched_cases(self._games_file(scope), samples)
            return
        if scope == ALGEBRAIC:
            yield from searched_cases(self._moves_file(), self.writer.samples)
            return
        if scope == ACROSS:
            questions = [*_across_questions(self.oracles)]
        else:
            questions = [*piece_moves(self.oracles, LETTERS[scope])]
            questions += every_combination(self.oracles, LETTERS[scope], facts)
        for question in (each for red in questions for each in (red, red.turned())):
            oracle, position, move = question[:3]
            if move and scope == ACROSS:
                yield Sample(answer(scope, question, True), oracle.played(position, move)[0])
            elif move:
                yield Sample(
                    answer(scope, question, False), PieceMove(oracle.variant, *position, move)
                )

    def is_poor_example(self, case: Case) -> bool:
        return False

    def why_no_board(self, table: Table, column: Column) -> str:
        if table.graph.scope in (ACROSS, ALGEBRAIC, *_TOURNAMENT):
            return "None of the positions searched has these causes."
        flaws = {
            placement_error(sketch.board) or "the search found no valid position to hold the move"
            for oracle in self._oracles_with(table).values()
            for sketch in every_sketch(oracle, LETTERS[table.graph.scope])
            if oracle.piece_ruling(*sketch).column == column.id
        }
        if not flaws:
            return "No move from a point that the piece can reach has these causes."
        return f"Wherever a move has these causes, {' or '.join(sorted(flaws))}."

    def word_scopes(self) -> dict[str, WordScope[Any]]:
        standard = self.oracles[STANDARD]
        return {"position": position_scope(standard), "chinese": script_scope(standard)}

    def searches(self) -> list[Search]:
        oracles, standard = self.oracles, self.oracles[STANDARD]
        return [
            Search(
                opening.TOPIC,
                "games.txt",
                lambda: [asked.line() for asked in find_questions(oracles)],
                partial(opening.cases, oracles),
            ),
            Search(mate.TOPIC, "games.txt", self._find_mates, partial(mate.cases, standard)),
            Search(
                refusal.TOPIC,
                "games.txt",
                lambda: find_refusals(standard, self._opening_games()),
                partial(refusal.cases, standard),
            ),
            Search(
                crowded.TOPIC,
                "positions.txt",
                partial(find_positions, standard),
                partial(crowded.cases, standard),
            ),
            Search(
                notation_cases.TOPIC,
                "moves.txt",
                partial(notation_cases.find_lines, standard),
                partial(notation_cases.cases, standard),
            ),
            Search(ALGEBRAIC, MOVES, self.writer.find_lines),
            *map(self._tournament_search, _TOURNAMENT),
        ]

    def exhaustive(self, shard: int, shards: int) -> Iterator[Case]:
        for kind, piece in LETTERS.items():
            questions = every_move(self.oracles[KING_CAPTURE], piece, shard, shards)
            yield from _for_both_sides(self._tables[kind].graph, questions)

    def pictures(self) -> dict[str, str]:
        return {}

    def _find_mates(self) -> list[str]:
        path = self._topic_folder(mate.TOPIC) / "games.txt"
        kept = searched_cases(path, lambda line: [read_moves(line)]) if path.is_file() else ()
        return find_mates(self.oracles[STANDARD], list(kept), self._opening_games())

    def _opening_games(self) -> list[History]:
        """The games of the topic `opening` under the standard rules, and their beginnings."""
        path = self._topic_folder(opening.TOPIC) / "games.txt"
        questions = searched_cases(path, lambda line: [opening.read_question(line)])
        games = [asked.history for asked in questions if asked.variant == STANDARD]
        return list({game[:plies]: None for game in games for plies in range(len(game) + 1)})

    def _topic_folder(self, topic: str) -> Path:
        return self._tables[ACROSS].graph.place.path.parent.with_name(topic)

    def _tournament_search(self, topic: str) -> Search:
        find = partial(find_games, self.arbiter, topic, self._games_file(topic))
        return Search(topic, QUESTIONS, find)

    def _games_file(self, scope: str) -> Path:
        return self._tables[scope].graph.place.path.with_name(QUESTIONS)

    def _moves_file(self) -> Path:
        return self._tables[ALGEBRAIC].graph.place.path.with_name(MOVES)

    def _oracles_with(self, table: Table) -> Oracles:
        if table is self._tables[table.graph.scope]:
            return self.oracles
        return _oracles({**self._tables, table.graph.scope: table})


def _oracles(tables: dict[str, Table]) -> Oracles:
    judges = bind(tables)
    return {variant: Oracle(judges, variant) for variant in VARIANTS}


def _across_questions(oracles: Oracles) -> Iterator[Question]:
    yield from turns(oracles[STANDARD])
    yield from detection(oracles[STANDARD])
    yield from defences(oracles)
    yield from facing(oracles)
    yield from endings(oracles)


def _for_both_sides(graph: Graph, questions: Iterable[Question]) -> Iterator[Case]:
    for question in questions:
        yield answer(graph.topic, question, graph.scope == ACROSS)
        yield answer(graph.topic, question.turned(), graph.scope == ACROSS)
