"""Places cases of Chinese checkers in the graphs' tables."""

from collections.abc import Collection, Iterator, Sequence

from generators.checkers.fact_inputs import GoalState, TurnMove
from generators.checkers.game import Checkers
from generators.checkers.judges import SCOPES
from generators.checkers.oracle import Oracle, marble_scope
from generators.checkers.position import (
    PASS,
    Move,
    State,
    lifted,
    marbles_of,
    moved,
    read_move,
    read_position,
    write_move,
)
from generators.checkers.question import ruling_in
from generators.checkers.star import HOLES, distance, middle
from generators.graph import STAY, WIN
from generators.table import Ruling, Table

from .. import suite
from .checkers_boundaries import BOUNDARIES, Test, TriedPath
from .placing import (
    Placed,
    boundaries_met,
    decided_move,
    moves_to_the_end,
    played_moves,
    whole_requests,
)
from .result import Fields

_TURN_RULES = ("turn.order", "turn.pass", "move.return", "end.over", "end.turn-limit")


def _is_marble_move(state: State, move: Move) -> bool:
    board, _, mover = state.position
    return bool(move) and all(hole in HOLES for hole in move) and board[move[0]] == mover


def _kind_of_move(state: State, move: Move) -> str:
    """The topic that a person would file the move under."""
    if not _is_marble_move(state, move) or move[0] == move[-1]:
        return "turn"
    if len(move) == 2 and distance(*move) == 2 and middle(*move) is not None:
        return "hop"
    return marble_scope(move)


class CheckersPlacer:
    def __init__(self, tables: Sequence[Table]) -> None:
        self._standard = Checkers(tables).oracle
        self._rules = {column.id: column.rule for table in tables for column in table.columns}

    def boundaries(self, topic: str) -> Sequence[Test]:
        return BOUNDARIES[topic]

    def outcome(self, case: Fields) -> tuple[str, str]:
        oracle = self._oracle(case)
        state = oracle.start(read_position(case["position"]))
        for move in map(read_move, played_moves(case)):
            if oracle.verdict(state, move).effect == STAY:
                return str(state.position), ""
            state = oracle.after(state, move)
        effect = oracle.verdict(state, read_move(case["move"])).effect if "move" in case else ""
        return str(state.position), effect

    def topics_meant(self, case: Fields) -> list[str]:
        if "move" not in case:
            return []
        state = State(read_position(self.outcome(case)[0]), (), None)
        return [_kind_of_move(state, read_move(case["move"]))]

    def place(self, case: Fields, topics: Collection[str]) -> Iterator[Placed]:
        oracle, scopes = self._oracle(case), [scope for scope in SCOPES if scope in topics]
        history, text = decided_move(case)
        if text:
            state, move = self._after(case, history), read_move(text)
            yield from self._place_move(case, history, state, move, scopes)
        if "moves" in case["expect"]:
            history = moves_to_the_end(case)
            state = self._after(case, history)
            origins = marbles_of(state.position.board, state.position.mover)
            # A list says of each pair of holes whether the move is legal, but not whether it wins.
            scopes = [scope for scope in scopes if scope != "win"]
            for move in [PASS, *((a, b) for a in origins for b in HOLES)] if scopes else ():
                for each in self._place_move(case, history, state, move, scopes):
                    if each.topic != "turn" or oracle.verdict(state, move).effect != WIN:
                        yield each._replace(is_incidental=True)
        for topic, queries in ("win", ["result", "position"]), ("turn", ["position"]):
            if topic in topics and (requests := whole_requests(case, "end.win", queries)):
                is_meant = topic == "win" and not text and "result" in case["expect"]
                yield Placed(topic, requests=requests, is_incidental=not is_meant)

    def subject(self, topic: str, case: Fields) -> object:
        if "move" not in case:
            return None
        oracle, move = self._oracle(case), read_move(case["move"])
        state = self._after(case, played_moves(case))
        board, seats, mover = state.position
        if topic == "turn":
            return TurnMove(oracle, state, move)
        if not _is_marble_move(state, move):
            return None
        if topic == "win":
            reached = state.position._replace(board=moved(board, move))
            return GoalState(oracle, reached, mover, len(set(seats) - {mover, *state.finished}))
        return oracle.lifted(state.position, move)

    def _oracle(self, case: Fields) -> Oracle:
        settings = (f"{name}={value}" for name, value in case.get("options", {}).items())
        return self._standard.for_variant(self._standard.variant.with_options(*settings))

    def _after(self, case: Fields, moves: Sequence[str]) -> State:
        oracle = self._oracle(case)
        state = oracle.start(read_position(case["position"]))
        for move in moves:
            state = oracle.after(state, read_move(move))
        return state

    def _place_move(
        self, case: Fields, history: Sequence[str], state: State, move: Move, scopes: Sequence[str]
    ) -> Iterator[Placed]:
        oracle = self._oracle(case)
        verdict = oracle.verdict(state, move)
        rulings = {s: r for s in scopes if (r := ruling_in(s, oracle, state, move, verdict))}
        # A move may run the code of the step or the hop, and be in no column of theirs.
        family = verdict.rules[0].partition(".")[0] if verdict.effect == STAY else ""
        others = [s for s in ("step", "hop") if s in scopes and (s == family or len(move) > 2)]
        if not rulings and not others:
            return
        path = self._path(oracle, state, move) if verdict.effect != STAY else ()
        tried = TriedPath(state.position, move, path)
        line = f"legal\t{case['position']}\t{' '.join(history) or '-'}\t{write_move(move)}"
        requests = ((suite.variant_of(suite.Case(case)), line),)
        yield from (Placed(scope, requests=requests, is_incidental=True) for scope in others)
        for scope, ruling in rulings.items():
            met = boundaries_met(BOUNDARIES[scope], tried)
            is_meant = self._is_meant(scope, state, move, ruling)
            yield Placed(scope, ruling.column, met, requests, not is_meant)

    @staticmethod
    def _path(oracle: Oracle, state: State, move: Move) -> Move:
        """That of a legal move. For a chain that is given by its ends, a shortest one."""
        if len(move) != 2 or marble_scope(move) == "step":
            return move
        return oracle.reach(lifted(state.position, move[0]), move[0])[move[1]]

    def _is_meant(self, scope: str, state: State, move: Move, ruling: Ruling) -> bool:
        rule = self._rules[ruling.column]
        if scope == "turn":
            return rule in _TURN_RULES
        if scope == "win":
            return ruling.effect == WIN or rule != "end.win"
        if scope == "corner":
            return ruling.effect == STAY
        return scope == _kind_of_move(state, move) or rule in ("hop.long", "hop.adjacent")
