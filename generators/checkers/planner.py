"""Short games in which two players help each other to reach a given position."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from generators.checkers.oracle import Oracle
from generators.checkers.position import Move, State, marbles_of, moved, opening
from generators.checkers.star import Corner, Hole, distance

Targets = Mapping[Corner, Sequence[Hole]]  # holes for some or all of each player's marbles

_WIDTHS = 16, 40, 100
_PLIES = 120


def plan(oracle: Oracle, targets: Targets, last: Corner) -> tuple[Move, ...] | None:
    """A beam search for a game that fills the targets by a move of `last`, and ends no sooner."""
    return next(filter(None, (_search(oracle, targets, last, width) for width in _WIDTHS)), None)


def _search(oracle: Oracle, targets: Targets, last: Corner, width: int) -> tuple[Move, ...] | None:
    beam: list[tuple[State, tuple[Move, ...]]] = [(oracle.start(opening("14", oracle.variant)), ())]
    wanted = {seat: tuple(holes) for seat, holes in targets.items()}
    seen = set()
    for _ in range(_PLIES):
        ranked = []
        for index, (state, _) in enumerate(beam):
            for move in oracle.marble_moves(state.position):
                board = moved(state.position.board, move)
                cost = sum(_cost(tuple(marbles_of(board, s)), wanted[s]) for s in wanted)
                ranked.append((cost, index, move))
        following = []
        for cost, index, move in sorted(ranked):
            state, history = beam[index]
            reached = oracle.after(state, move)
            if cost == 0 and state.position.mover == last:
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
