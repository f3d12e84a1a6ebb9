"""Chinese checkers behind the generator's Game interface."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from generators.case import Case
from generators.checkers import crowded, opening, refusal
from generators.checkers.chains import chains
from generators.checkers.corners import corners
from generators.checkers.exhaustive import every_move
from generators.checkers.fact_inputs import TurnMove
from generators.checkers.facts import fact_finder
from generators.checkers.hops import hops
from generators.checkers.house_rule_search import house_rule_lines
from generators.checkers.invalid_positions import invalid_positions
from generators.checkers.judges import FACTS, SCOPES, bind
from generators.checkers.opening_search import find_games
from generators.checkers.oracle import Oracle
from generators.checkers.picture import holes_svg
from generators.checkers.placement import place_all
from generators.checkers.question import Question, answer
from generators.checkers.refusal_search import find_refusals
from generators.checkers.seat_cases import seats_scope
from generators.checkers.steps import steps
from generators.checkers.turns import turns
from generators.checkers.wins import wins
from generators.game import Sample, Search, default_tables, searched_cases
from generators.judge import Fact
from generators.language import N_
from generators.table import Column, Table
from generators.word_graph import WordScope

SKETCHES = dict(zip(SCOPES, (steps, hops, chains, corners, turns, wins), strict=True))


def _find_opening_games(oracle: Oracle) -> list[str]:
    lines = find_games(oracle)
    return [*lines, *house_rule_lines(oracle, lines)]


class Checkers:
    """A graph in an extra folder replaces the default one of its scope, in that topic only."""

    def __init__(self, tables: Sequence[Table]) -> None:
        self._tables = default_tables(N_("Chinese checkers"), tables, {s: s for s in SCOPES})
        self.oracle = Oracle(bind(self._tables))

    def cases(self, table: Table) -> Iterator[Case]:
        topic, scope = table.graph.topic, table.graph.scope
        is_default = table is self._tables[scope]
        oracle = self.oracle if is_default else Oracle(bind({**self._tables, scope: table}))
        for question in place_all(oracle, SKETCHES[scope]()):
            # A table's examples have no history, so such a case stands for no column.
            yield answer(topic, question, "" if question.history else scope)
        if scope == "turn":
            yield from (answer(topic, question) for question in invalid_positions(oracle))

    def fact(self, scope: str, name: str) -> Fact[Any]:
        return fact_finder(FACTS[scope])(name)

    def samples(self, scope: str, facts: Sequence[Fact[Any]]) -> Iterator[Sample]:
        for question in place_all(self.oracle, SKETCHES[scope]()):
            oracle, position, move = question[:3]
            if move is None or question.history:
                continue
            case, state = answer(scope, question, scope), oracle.start(position)
            if scope == "turn":
                yield Sample(case, TurnMove(oracle, state, move))
            elif case.column and scope == "win":
                yield Sample(case, oracle.goal_after(state, move))
            elif case.column:
                yield Sample(case, oracle.lifted(position, move))

    def is_poor_example(self, case: Case) -> bool:
        """leave-goal=never also meets the cause leave-goal=no, which its own value shows better."""
        return ("leave-goal", "never") in case.options

    def why_no_board(self, table: Table, column: Column) -> str:
        return "None of the moves sketched has these causes and this column's reason."

    def word_scopes(self) -> dict[str, WordScope[Any]]:
        return {"seats": seats_scope(self.oracle)}

    def searches(self) -> list[Search]:
        oracle = self.oracle
        return [
            Search(topic, file, partial(find, oracle), partial(cases, oracle))
            for topic, file, find, cases in (
                (opening.TOPIC, "games.txt", _find_opening_games, opening.cases),
                (refusal.TOPIC, "games.txt", self._find_refusals, refusal.cases),
                (crowded.TOPIC, "positions.txt", crowded.find_positions, crowded.cases),
            )
        ]

    def exhaustive(self, shard: int, shards: int) -> Iterator[Case]:
        return (answer("pair", question) for question in every_move(self.oracle, shard, shards))

    def pictures(self) -> dict[str, str]:
        return {"holes.svg": holes_svg()}

    def _find_refusals(self, oracle: Oracle) -> list[str]:
        """Draws on the refused moves of the sketches and of the topic `opening`."""
        path = self._tables["turn"].graph.place.path.parent.with_name(opening.TOPIC) / "games.txt"
        questions: list[Question] = [
            *(question for make in SKETCHES.values() for question in place_all(oracle, make())),
            *searched_cases(path, lambda line: opening.read_question(oracle, line)[:1]),
        ]
        return find_refusals(questions)
