"""The tournament profile as its two graphs state it, and the cases that follow."""

from collections.abc import Iterator, Mapping

from generators.case import Case, Expected
from generators.graph import INHERITED, WIN
from generators.judge import Judge
from generators.table import Ruling, Table
from generators.xiangqi.attack_facts import find_attack_fact
from generators.xiangqi.board import SIDE_NAMES
from generators.xiangqi.conduct import CHASE, Deed, Span
from generators.xiangqi.notation import write_move
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.play_facts import Play, find_play_fact
from generators.xiangqi.script import Script, read_script
from generators.xiangqi.validity import is_valid

THREAT, REPETITION = "threat", "repetition"
QUESTIONS = "games.txt"

CHECK, DRAW = "repetition.check", "repetition.draw"


class Arbiter:
    def __init__(self, oracle: Oracle, tables: Mapping[str, Table]) -> None:
        """`oracle` is the standard profile's, and `tables` go by scope. Raises GraphError."""
        self.oracle = oracle
        self.threats = Judge(tables[THREAT], find_attack_fact)
        self.outcomes = Judge(tables[REPETITION], find_play_fact)

    def play(self, script: Script) -> Play:
        return Play(self.oracle, self.threats, script)

    def is_playable(self, play: Play) -> bool:
        return is_valid(self.oracle, play.script.start) and play.is_legal()

    def cases(self, table: Table, line: str) -> Iterator[Case]:
        """A script as it stands and mirrored, each for both sides and judged afresh."""
        script = read_script(line)
        for each in script, script.turned(), script.mirrored(), script.mirrored().turned():
            if self.is_playable(play := self.play(each)):
                yield self._case(table, play)

    def _case(self, table: Table, play: Play) -> Case:
        script, ruling = play.script, self.outcomes.ruling(play)
        expect: dict[str, Expected] = {"effect": ruling.effect, "result": result(play, ruling)}
        if ruling.rules[0] != INHERITED:
            expect["reason"] = ruling.rules[0]
        rules = dict.fromkeys([script.rule, ruling.rules[0]])
        return Case(
            topic=table.graph.topic,
            rules=tuple(rule for rule in rules if rule != INHERITED),
            position=script.fen(),
            move=write_move(script.moves[-1]),
            expect=expect,
            pieces=len(script.start.board),
            column=self._column(table, play, ruling),
            profile="tournament",
            options=tuple((name, str(value)) for name, value in script.options),
            about=script.about,
            history=" ".join(map(write_move, script.moves[:-1])),
        )

    def _column(self, table: Table, play: Play, ruling: Ruling) -> str:
        if table.graph.scope == REPETITION:
            return ruling.column
        deed = deciding_deed(play.span) if play.is_repeated() else None
        if deed is None:
            return ""
        own = self.threats.ruling(deed.attack)
        return own.column if (own.effect, own.rules[0]) == (ruling.effect, ruling.rules[0]) else ""


def result(play: Play, ruling: Ruling) -> str:
    if ruling.effect == WIN:
        return SIDE_NAMES[play.mover]
    if ruling.rules[0] in (CHECK, CHASE):
        return SIDE_NAMES[-play.mover]
    return "ongoing" if ruling.rules[0] == INHERITED else "draw"


def deciding_deed(span: Span) -> Deed | None:
    """Where the first side pursues just one piece: an attack that is no threat, or the first."""
    pursuits = list(span.pursuits(span.start.side))
    if len(pursuits) != 1 or any(len(deeds) > 1 for deeds in pursuits[0]):
        return None
    return min((deed for [deed] in pursuits[0]), key=lambda deed: deed.is_threat)
