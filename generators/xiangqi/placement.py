"""Turns a sketch, which has only the pieces that matter, into a position with both generals."""

from collections.abc import Collection, Iterator

from generators.graph import STAY, WIN
from generators.xiangqi.board import (
    RED,
    Board,
    Move,
    Point,
    Position,
    generals_face,
    is_on_board,
    moved,
)
from generators.xiangqi.geometry import path
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.validity import is_valid, placement_error
from generators.xiangqi.variant import FACING_FORBIDDEN, STANDARD

# From opposite corners neither general can step into facing the other, so the move list is the
# same in every profile. The advisor does as much for a general on the middle file.
_RED_GENERALS: list[Board] = [{(file, rank): "K"} for rank in (0, 1, 2) for file in (3, 5, 4)]
_BLACK_GENERALS: list[Board] = [{(file, rank): "k"} for rank in (9, 8, 7) for file in (5, 3, 4)]
_BLACK_GENERALS.append({(4, 9): "k", (4, 8): "a"})


def with_generals(sketch: Board, reserved: Collection[Point] = ()) -> Iterator[Board]:
    """The sketch with each way of adding the generals that it lacks, off the reserved points."""
    if placement_error(sketch):
        return
    taken = {*sketch, *reserved}
    for red in [{}] if "K" in sketch.values() else _RED_GENERALS:
        if taken.isdisjoint(red):
            for black in [{}] if "k" in sketch.values() else _BLACK_GENERALS:
                if taken.isdisjoint(black):
                    yield {**red, **black, **sketch}


def valid_positions(
    oracle: Oracle, sketch: Board, reserved: Collection[Point] = ()
) -> Iterator[Position]:
    """The results of `with_generals` that are valid with Red to move."""
    positions = (Position(board, RED) for board in with_generals(sketch, reserved))
    return (position for position in positions if is_valid(oracle, position))


def position_for_move(oracle: Oracle, sketch: Board, move: Move) -> Position | None:
    """A position in which nothing but the graph of Red's piece decides the move.

    Red is not in check if that can be helped. The position is valid, unless the move is aimed at
    the enemy general under a profile that lets it be taken.
    """
    effect = oracle.piece_ruling(sketch, move).effect
    in_check = None
    for board in with_generals(sketch, (*move, *path(move))):
        position = Position(board, RED)
        if not _is_fair(oracle, position, move) or not _is_safe(oracle, board, move):
            continue
        if oracle.verdict(position, move).effect != effect:
            continue
        if effect not in (STAY, WIN) and not oracle.can_move(position.after(move)):
            continue
        if not oracle.is_in_check(board, RED):
            return position
        in_check = in_check or position
    return in_check


def _is_fair(oracle: Oracle, position: Position, move: Move) -> bool:
    board = position.board
    if oracle.variant == STANDARD or board.get(move[1]) != "k":
        return is_valid(oracle, position)
    may_face = board[move[0]] == "K" and oracle.variant != FACING_FORBIDDEN
    return may_face or not generals_face(board)


def _is_safe(oracle: Oracle, board: Board, move: Move) -> bool:
    """Would the move, if it were allowed, keep clear of the rules across pieces?"""
    if board[move[0]] == "K" and not is_on_board(move[1]):
        return not oracle.is_in_check(board, RED)
    after = moved(board, move)
    return not generals_face(after) and not oracle.is_in_check(after, RED)
