"""How a mate, a stalemate or a position with one way out differs from the next."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from generators.xiangqi.board import (
    BLACK,
    Move,
    Point,
    Position,
    find_general,
    generals_face,
    moved,
    side_of,
)
from generators.xiangqi.geometry import direction
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.threats import Role, role


class Plight(NamedTuple):
    """Black's state: who checks, its one way out if any, and the hopes that are vain."""

    checkers: str
    way_out: tuple[str, Role] | None
    vain: frozenset[Hashable]


def plight_of(oracle: Oracle, position: Position) -> Plight | None:
    """None when Black has more than one way out."""
    board = position.board
    lines = oracle.checks(board, BLACK)
    ways: list[tuple[Point, Role]] = []
    for move in oracle.moves(position):
        ways.append((move[0], role(board, move, lines[0]) if lines else Role.ELSEWHERE))
        if len(ways) > 1 and (ways[-1] != ways[0] or board[move[0]] == "k"):
            return None
    checkers = "".join(sorted(board[line[0]] for line in lines))
    if ways:
        return Plight(checkers, (board[ways[0][0]], ways[0][1]), frozenset())
    return Plight(checkers, None, frozenset(_vain_hopes(oracle, position, lines)))


def _vain_hopes(oracle: Oracle, position: Position, lines: list[Move]) -> Iterator[Hashable]:
    """What a careless program would take for a way out."""
    board = position.board
    for move, _ in oracle.piece_moves(position):
        after = moved(board, move)
        foes = "".join(sorted(after[line[0]] for line in oracle.checks(after, BLACK))) or "K"
        what = role(board, move, lines[0]) if lines else None
        if board[move[0]] == "k":
            yield what, move[1] in board, foes[0]
        elif what is not Role.ELSEWHERE:
            yield what, generals_face(after)
    if not lines:
        yield from (piece for piece in board.values() if side_of(piece) == BLACK)


def plight_features(oracle: Oracle, position: Position, plight: Plight) -> list[Hashable]:
    checkers, way_out, vain = plight
    general = find_general(position.board, BLACK)
    if len(checkers) > 1:
        return [(checkers, way_out and way_out[0] == "k")]
    headings = [direction(line) for line in oracle.checks(*position)]
    shown: list[Hashable] = [(checkers, way_out), (checkers, way_out is None, *headings)]
    if way_out is None:
        return [*shown, (checkers, general), *((checkers, hope) for hope in vain)]
    if way_out[0] == "k":
        shown.append((bool(checkers), *oracle.moves(position)))
    return shown
