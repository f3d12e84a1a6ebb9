"""The rules of Chinese checkers as the graphs state them: verdicts, move lists and results."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from generators.checkers.areas import leaves_goal
from generators.checkers.fact_inputs import GoalState, MarbleMove, TurnMove
from generators.checkers.judges import Judges
from generators.checkers.position import (
    DRAW,
    PASS,
    Ending,
    Move,
    Position,
    State,
    lifted,
    marbles_of,
    moved,
)
from generators.checkers.star import HOLES, Corner, Hole, Offset, is_even, offset
from generators.checkers.variant import STANDARD, Variant
from generators.graph import STAY, WIN
from generators.judge import DecisionNode, decide
from generators.proof import Assignment
from generators.table import Ruling

_Test = DecisionNode[MarbleMove, bool] | bool


def marble_scope(move: Move) -> str:
    """The graph that rules on a marble's move."""
    return "chain" if len(move) > 2 or is_even(*move) else "step"


class Oracle:
    """Answers for one variant. It caches the results of fixed facts, so reuse it."""

    def __init__(self, judges: Judges, variant: Variant = STANDARD) -> None:
        self.judges = judges
        self.variant = variant
        self.reach = lru_cache(1024)(self._reach)
        self.with_options = cache(self._with_options)
        self._by_variant = {variant: self}
        self._routes = cache(self._make_routes)
        self._test = cache(self._make_test)
        self._tests_by_offset: dict[tuple[str, Offset], _Test] = {}

    def for_variant(self, variant: Variant) -> "Oracle":
        """The oracle that consults the same graphs under other options."""
        if variant not in self._by_variant:
            self._by_variant[variant] = Oracle(self.judges, variant)
            self._by_variant[variant]._by_variant = self._by_variant
        return self._by_variant[variant]

    def verdict(self, state: State, move: Move) -> Ruling:
        """The final ruling on any move. Its column is one of the turn's table."""
        turn = TurnMove(self, state, move)
        return turn.with_inherited(self.judges.turn.ruling(turn))

    def ruling(self, scope: str, move: MarbleMove) -> Ruling:
        return move.with_inherited(self.judges.marble[scope].ruling(move))

    def marble_ruling(self, position: Position, move: Move, scope: str = "") -> Ruling:
        """What one graph says of a marble's move: by default that of the step or the chain."""
        return self.ruling(scope or marble_scope(move), self.lifted(position, move))

    def lifted(self, position: Position, move: Move) -> MarbleMove:
        return MarbleMove(self, lifted(position, move[0]), move)

    def win_ruling(self, state: State, move: Move) -> Ruling:
        """What the win graph says of the mover after a legal move."""
        return self.judges.win.ruling(self.goal_after(state, move))

    def goal_after(self, state: State, move: Move) -> GoalState:
        board, seats, mover = state.position
        reached = Position(moved(board, move), seats, mover)
        others_left = len(set(seats) - {mover, *state.finished})
        return GoalState(self, reached, mover, others_left)

    def marble_moves(self, position: Position) -> Iterator[Move]:
        """The moves that the graphs of the step and the chain allow, each by its two ends."""
        return (m for m in self._candidates(position) if self.marble_ruling(position, m)[0] != STAY)

    def moves(self, state: State) -> list[Move]:
        """The legal moves."""
        candidates = [*self._candidates(state.position), PASS]
        return [move for move in candidates if self.verdict(state, move).effect != STAY]

    def start(self, position: Position) -> State:
        return self._state_of(position, ())

    def after(self, state: State, move: Move) -> State:
        """The state that a legal move leads to."""
        board, seats, mover = state.position
        board = moved(board, move)
        _, finished, ending, _ = self._state_of(Position(board, seats, mover), state.finished)
        turns_played = state.turns_played + 1
        if ending is None and self.variant.is_out_of_turns(turns_played):
            ending = Ending(DRAW, "end.turn-limit")
        following = seats.partition(mover)[2] + seats
        if self.variant.has("finish=all"):
            following = "".join(seat for seat in following if seat not in finished) + following
        return State(Position(board, seats, following[0]), finished, ending, turns_played)

    def replay(self, position: Position, history: Sequence[Move]) -> list[State] | None:
        """The first state and the one after each move, or None if a move is illegal."""
        states = [self.start(position)]
        for move in history:
            if self.verdict(states[-1], move).effect == STAY:
                return None
            states.append(self.after(states[-1], move))
        return states

    def _with_options(self, setting: str) -> "Oracle":
        return self.for_variant(self.variant.with_options(setting))

    def _state_of(self, position: Position, finished: tuple[Corner, ...]) -> State:
        """Adds the players who have newly finished, in the order of the seats, and any ending."""
        judge = self.judges.win.ruling
        first_wins, ending = self.with_options("finish=first"), None
        for seat in position.seats:
            if seat in finished:
                continue
            others_left = len(position.seats) - len(finished) - 1
            if judge(GoalState(first_wins, position, seat, others_left)).effect == WIN:
                finished += (seat,)
                effect, rules, _ = judge(GoalState(self, position, seat, others_left))
                if ending is None and (effect == WIN or rules[0] == "end.ranks"):
                    ending = Ending(finished[0], rules[0])
        return State(position, finished, ending)

    def _candidates(self, position: Position) -> Iterator[Move]:
        board, _, mover = position
        for origin in marbles_of(board, mover):
            steps = [hole for hole, _ in self._routes("step", origin)]
            landings = self.reach(lifted(position, origin), origin)
            yield from ((origin, hole) for hole in sorted({*steps, *landings}))

    def _reach(self, position: Position, origin: Hole) -> dict[Hole, Move]:
        """A shortest path to each other hole that hops lead to. The marble is off the board."""
        paths: dict[Hole, Move] = {origin: (origin,)}
        queue, is_held = [origin], self.variant.has("leave-goal=never")
        for start in queue:
            for end, test in self._routes("hop", start):
                if is_held and leaves_goal(self.variant, position.mover, start, end):
                    continue
                if end not in paths and decide(test, MarbleMove(self, position, (start, end))):
                    paths[end] = (*paths[start], end)
                    queue.append(end)
        del paths[origin]
        return paths

    def _make_routes(self, scope: str, origin: Hole) -> list[tuple[Hole, _Test]]:
        """The destinations that the fixed facts allow, each with a test of the other facts."""
        routes: list[tuple[Hole, _Test]] = []
        for hole in HOLES:
            key = scope, offset(origin, hole)
            if key not in self._tests_by_offset:
                marble_move = MarbleMove(self, Position("", "", ""), (origin, hole))
                known = self.judges.marble[scope].fixed_values(marble_move)
                self._tests_by_offset[key] = self._test(scope, known)
            if hole != origin and (test := self._tests_by_offset[key]):
                routes.append((hole, test))
        return routes

    def _make_test(self, scope: str, known: Assignment) -> _Test:
        return self.judges.marble[scope].pruned_tree(known, lambda r: r.effect != STAY, False)
