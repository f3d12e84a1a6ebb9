"""Games that differ a little from a given one. They need not be legal."""

from collections.abc import Callable, Iterator

from generators.sampling import SeededRandom
from generators.xiangqi.board import Move, Position, find_general, mirrored_move, turned_move
from generators.xiangqi.fen import read_moves
from generators.xiangqi.geometry import STEPS, neighbours, path
from generators.xiangqi.histories import History, may_follow, replay
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.search.check_features import lines_at

# First moves of Red's that seldom get in the way of what follows.
_WAITING_MOVES = read_moves("a3a4 i3i4 a0a1 i0i1")


def mirrored(history: History) -> History:
    """The same game with left and right exchanged."""
    return tuple(map(mirrored_move, history))


def turned(history: History) -> Iterator[History]:
    """The same game with the sides exchanged, after a waiting move by Red."""
    return ((wait, *map(turned_move, history)) for wait in _WAITING_MOVES)


def shortened(rng: SeededRandom, history: History) -> History:
    """Without one move of each side. A piece that moved on later makes the trip in one go."""
    sides = [list(history[0::2]), list(history[1::2])]
    for moves in filter(None, sides):
        at = rng.pick(range(len(moves)))
        origin, point = moves.pop(at)
        moves[at:] = _rerouted(moves[at:], (origin, point))
    return tuple(sides[ply % 2][ply // 2] for ply in range(sum(map(len, sides))))


def varied(oracle: Oracle, rng: SeededRandom, history: History) -> History:
    """With moves added at the end, or with a pair added or exchanged before it."""
    kept = len(history) if rng.one_in(2) else max(0, len(history) - rng.pick((1, 1, 2, 3)))
    if kept == len(history):
        return _extended(oracle, rng, history, rng.pick((1, 1, 2, 2, 3, 4)))
    rest = history[kept + rng.pick((0, 0, 2)) :]
    return _extended(oracle, rng, history[:kept], 2) + rest


def _rerouted(later: list[Move], dropped: Move) -> list[Move]:
    for at, (origin, point) in enumerate(later):
        if origin == dropped[1]:
            return [*later[:at], (dropped[0], point), *later[at + 1 :]]
    return later


def _extended(oracle: Oracle, rng: SeededRandom, history: History, plies: int) -> History:
    positions = replay(oracle, history)
    for _ in range(plies):
        if positions is None:
            break
        moves = rng.shuffled(move for move, _ in oracle.piece_moves(positions[-1]))
        moves.sort(key=rng.pick(_move_preferences(oracle, positions[-1], history)), reverse=True)
        move = next((move for move in moves if may_follow(oracle, positions, move)), None)
        if move is None:
            break
        history += (move,)
        positions.append(positions[-1].after(move))
    return history


def _move_preferences(
    oracle: Oracle, position: Position, history: History
) -> list[Callable[[Move], bool]]:
    """Sorts of move to prefer. Moves drawn evenly would hardly ever come near a general."""
    board, side = position
    enemy = find_general(board, -side) or (0, 0)
    flights = neighbours(enemy, STEPS)
    lines = lines_at(oracle, board, side) + lines_at(oracle, board, -side)
    paths = {point for line in lines for point in path(line)}
    return [
        lambda move: True,
        lambda move: move[1] in board,
        lambda move: board[move[0]] in "KkAa",
        lambda move: move[0] in paths or move[1] in paths,
        lambda move: move[0] in [point for _, point in history[-2:]],
        lambda move: move[0] in [point for _, point in history],
        lambda move: enemy in oracle.routes(board[move[0]], move[1]),
        lambda move: any(point in oracle.routes(board[move[0]], move[1]) for point in flights),
    ]
