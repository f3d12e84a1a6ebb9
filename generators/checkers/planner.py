"""Short games in which two players help each other to reach a given position."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from generators.checkers.oracle import Oracle
from generators.checkers.position import Board, Move, State, marbles_of, moved, opening
from generators.checkers.star import GOAL, Corner, Hole, distance

Targets = Mapping[Corner, Sequence[Hole]]  # holes for some or all of each player's marbles

_WIDTHS = 16, 40, 100
_RACE_WIDTH = 8
_PLIES = 120


def plan(oracle: Oracle, targets: Targets, last: Corner) -> tuple[Move, ...] | None:
    """A beam search for a game that fills the targets by a move of `last`, and ends no sooner."""
    wanted = {seat: tuple(holes) for seat, holes in targets.items()}

    def cost(board: Board) -> int:
        return sum(_cost(tuple(marbles_of(board, seat)), wanted[seat]) for seat in wanted)

    def is_done(before: State, after: State) -> bool:
        return before.position.mover == last and cost(after.position.board) == 0

    games = (_search(oracle, cost, is_done, width) for width in _WIDTHS)
    return next(filter(None, games), None)


def race(oracle: Oracle, winner: Corner) -> tuple[Move, ...] | None:
    """A game that the player wins. It needs no targets, on which a large army gets stuck."""

    def cost(board: Board) -> int:
        return sum(distance(h, GOAL[s][0]) ** 2 for s in "14" for h in marbles_of(board, s))

    def is_done(_before: State, after: State) -> bool:
        return after.ending is not None and after.ending.result == winner

    return _search(oracle, cost, is_done, _RACE_WIDTH)


def _search(
    oracle: Oracle,
    cost: Callable[[Board], int],
    is_done: Callable[[State, State], bool],
    width: int,
) -> tuple[Move, ...] | None:
    beam: list[tuple[State, tuple[Move, ...]]] = [(oracle.start(opening("14", oracle.variant)), ())]
    seen = set()
    for _ in range(_PLIES):
        ranked = [
            (cost(moved(state.position.board, move)), index, move)
            for index, (state, _) in enumerate(beam)
            for move in oracle.marble_moves(state.position)
        ]
        following = []
        for _, index, move in sorted(ranked):
            state, history = beam[index]
            reached = oracle.after(state, move)
            if is_done(state, reached):
                return (*history, move)
            if reached.ending is None and reached.position not in seen:
                seen.add(reached.position)
                following.append((reached, (*history, move)))
            if len(following) == width:
                break
        beam = following
    return None


@lru_cache(100_000)
def _cost(marbles: tuple[Hole, ...], targets: tuple[Hole, ...]) -> int:
    """Pairs each target with the nearest marble left. Far ones cost more than in proportion."""
    left, cost = list(marbles), 0
    for target in targets:
        steps, nearest = min((distance(hole, target), hole) for hole in left)
        left.remove(nearest)
        cost += steps * (steps + 20)
    return cost
