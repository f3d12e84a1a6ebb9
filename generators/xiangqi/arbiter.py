"""The tournament profile as its two graphs state it, and the cases that follow."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from generators.case import Case, Expected
from generators.game import Sample
from generators.graph import INHERITED, WIN
from generators.judge import Judge
from generators.table import Ruling, Table
from generators.xiangqi.board import SIDE_NAMES
from generators.xiangqi.conduct import CHASE, AttackRecord, Span
from generators.xiangqi.dependences import dependences
from generators.xiangqi.fen import write_move, write_moves
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.repetition_facts import PlayedGame, find_repetition_fact
from generators.xiangqi.threat_facts import find_threat_fact
from generators.xiangqi.tournament_game import TournamentGame, read_game
from generators.xiangqi.validity import is_valid

THREAT, REPETITION = "threat", "repetition"
QUESTIONS = "games.txt"

CHECK, DRAW = "repetition.check", "repetition.draw"


class Arbiter:
    def __init__(self, oracle: Oracle, tables: Mapping[str, Table]) -> None:
        """`oracle` is the standard profile's, and `tables` go by scope. Raises GraphError."""
        self.oracle = oracle
        self.threats = Judge(tables[THREAT], find_threat_fact)
        self.outcomes = Judge(tables[REPETITION], find_repetition_fact)

    def play(self, game: TournamentGame) -> PlayedGame:
        return PlayedGame(self.oracle, self.threats, game)

    def is_playable(self, play: PlayedGame) -> bool:
        return is_valid(self.oracle, play.game.start) and play.is_legal()

    def verdict(self, play: PlayedGame) -> str:
        """The last move's effect, the result and, if the game is over, the reason."""
        ruling = self.outcomes.ruling(play)
        reason = "" if ruling.rules[0] == INHERITED else f" {ruling.rules[0]}"
        return f"{ruling.effect} {result(play, ruling)}{reason}"

    def cases(self, table: Table, line: str) -> Iterator[Case]:
        """The line's game, plain and mirrored, for each side. Each form is judged separately."""
        for play in self._plays(line):
            depends = tuple(dependences(play, self.verdict))
            yield replace(self._case(table, play), depends=depends)

    def samples(self, table: Table, line: str) -> Iterator[Sample]:
        for play in self._plays(line):
            case = self._case(table, play)
            if table.graph.scope == REPETITION:
                yield Sample(case, play)
            elif case.column and (record := deciding_attack(play.span)):
                yield Sample(case, record.attack)

    def _plays(self, line: str) -> Iterator[PlayedGame]:
        game = read_game(line)
        forms = game, game.turned(), game.mirrored(), game.mirrored().turned()
        return filter(self.is_playable, map(self.play, forms))

    def _case(self, table: Table, play: PlayedGame) -> Case:
        game, ruling = play.game, self.outcomes.ruling(play)
        expect: dict[str, Expected] = {"effect": ruling.effect, "result": result(play, ruling)}
        if ruling.rules[0] != INHERITED:
            expect["reason"] = ruling.rules[0]
        rules = dict.fromkeys([game.rule, ruling.rules[0]])
        return Case(
            topic=table.graph.topic,
            rules=tuple(rule for rule in rules if rule != INHERITED),
            position=game.fen(),
            move=write_move(game.moves[-1]),
            expect=expect,
            pieces=len(game.start.board),
            column=self._column(table, play, ruling),
            profile="tournament",
            options=tuple((name, str(value)) for name, value in game.options),
            about=game.about,
            history=write_moves(game.moves[:-1]),
        )

    def _column(self, table: Table, play: PlayedGame, ruling: Ruling) -> str:
        if table.graph.scope == REPETITION:
            return ruling.column
        record = deciding_attack(play.span) if play.is_repeated() else None
        if record is None:
            return ""
        own = self.threats.ruling(record.attack)
        return own.column if (own.effect, own.rules[0]) == (ruling.effect, ruling.rules[0]) else ""


def result(play: PlayedGame, ruling: Ruling) -> str:
    if ruling.effect == WIN:
        return SIDE_NAMES[play.mover]
    if ruling.rules[0] in (CHECK, CHASE):
        return SIDE_NAMES[-play.mover]
    return "ongoing" if ruling.rules[0] == INHERITED else "draw"


def deciding_attack(span: Span) -> AttackRecord | None:
    """The attack on which the ruling turns: the first that is no threat, or else the first.

    None unless the first side attacks exactly one piece anew with every move, by one attacker.
    """
    by_victim = span.repeated_attacks(span.start.side)
    if len(by_victim) != 1 or any(len(records) > 1 for records in by_victim[0]):
        return None
    return min((record for [record] in by_victim[0]), key=lambda record: record.is_threat)
