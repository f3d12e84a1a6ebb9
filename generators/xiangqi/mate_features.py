"""The features of a checkmate, a stalemate or a position with one escape."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from generators.xiangqi.attack_lines import Role, role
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


class MateState(NamedTuple):
    """The pieces that check Black, its one escape if any, and the moves that only look like one."""

    checkers: str
    escape: tuple[str, Role] | None
    false_escapes: frozenset[Hashable]


def mate_state(oracle: Oracle, position: Position) -> MateState | None:
    """None when Black has more than one escape."""
    board = position.board
    lines = oracle.checks(board, BLACK)
    escapes: list[tuple[Point, Role]] = []
    for move in oracle.moves(position):
        escapes.append((move[0], role(board, move, lines[0]) if lines else Role.ELSEWHERE))
        if len(escapes) > 1 and (escapes[-1] != escapes[0] or board[move[0]] == "k"):
            return None
    checkers = "".join(sorted(board[line[0]] for line in lines))
    if escapes:
        return MateState(checkers, (board[escapes[0][0]], escapes[0][1]), frozenset())
    return MateState(checkers, None, frozenset(_false_escapes(oracle, position, lines)))


def _false_escapes(oracle: Oracle, position: Position, lines: list[Move]) -> Iterator[Hashable]:
    """What a careless program would take for an escape."""
    board = position.board
    for move, _ in oracle.piece_moves(position):
        after = moved(board, move)
        attackers = "".join(sorted(after[line[0]] for line in oracle.checks(after, BLACK))) or "K"
        what = role(board, move, lines[0]) if lines else None
        if board[move[0]] == "k":
            yield what, move[1] in board, attackers[0]
        elif what is not Role.ELSEWHERE:
            yield what, generals_face(after)
    if not lines:
        yield from (piece for piece in board.values() if side_of(piece) == BLACK)


def mate_features(oracle: Oracle, position: Position, mate: MateState) -> list[Hashable]:
    checkers, escape, false_escapes = mate
    general = find_general(position.board, BLACK)
    if len(checkers) > 1:
        return [(checkers, escape and escape[0] == "k")]
    headings = [direction(line) for line in oracle.checks(*position)]
    shown: list[Hashable] = [(checkers, escape), (checkers, escape is None, *headings)]
    if escape is None:
        return [*shown, (checkers, general), *((checkers, each) for each in false_escapes)]
    if escape[0] == "k":
        shown.append((bool(checkers), *oracle.moves(position)))
    return shown
