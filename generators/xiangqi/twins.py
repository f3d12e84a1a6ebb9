"""Legal moves that differ as little as they can from a refused one."""

from collections.abc import Iterator

from generators.xiangqi.board import Move, Position, offset, shifted, without
from generators.xiangqi.geometry import path
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.sketches import Sketch, open_routes


def similar_moves(oracle: Oracle, position: Position, move: Move) -> Iterator[Sketch]:
    """Small changes to a refused move of Red's, the smallest first. Not all of them are legal."""
    board = position.board
    origin, destination = move
    blockers = [point for point in path(move) if point in board]
    for count in range(1, len(blockers) + 1):
        yield Sketch({p: piece for p, piece in board.items() if p not in blockers[:count]}, move)
    if destination in board and destination != origin:
        if not blockers:
            yield from (Sketch({**board, point: "n"}, move) for point in path(move)[:1])
        yield Sketch({**board, destination: "n"}, move)
        yield Sketch(without(board, destination), move)
    for ranks in 1, 2:
        further = shifted(origin, (0, ranks)), shifted(destination, (0, ranks))
        if board.keys().isdisjoint(further):
            yield Sketch({**without(board, origin), further[0]: board[origin]}, further)
    bare = {p: piece for p, piece in board.items() if p == origin or piece in "Kk"}
    for other in nearest_first(move, [(origin, to) for to in oracle.routes(board[origin], origin)]):
        yield Sketch(bare, other)
    for other in nearest_first(move, open_routes(oracle, board[origin])):
        yield Sketch({other[0]: board[origin]}, other)


def nearest_first(move: Move, others: list[Move]) -> list[Move]:
    """Moves of the same piece come before the rest."""

    def distance(other: Move) -> tuple[bool, int]:
        files, ranks = offset((move[1], other[1]))
        return other[0] != move[0], files * files + ranks * ranks

    return sorted(others, key=distance)
