"""Chooses first moves that show which piece stands on each point of the opening position."""

from collections.abc import Iterator

from generators.xiangqi.board import LETTERS, POINTS, Point, Position, length, side_of
from generators.xiangqi.fen import read_moves
from generators.xiangqi.geometry import pieces_allowed_on
from generators.xiangqi.histories import OPENING, History
from generators.xiangqi.opening import Ask, OpeningQuestion
from generators.xiangqi.oracle import Oracle

_WAITING_MOVE = read_moves("a3a4")


def setup_questions(oracle: Oracle) -> Iterator[OpeningQuestion]:
    yield OpeningQuestion(oracle.variant, (), Ask.SETUP)
    for history, position in ((), OPENING), (_WAITING_MOVE, OPENING.after(*_WAITING_MOVE)):
        for point, piece in position.board.items():
            if side_of(piece) == position.side:
                for move in _telling_moves(oracle, position, point):
                    yield OpeningQuestion(oracle.variant, history, Ask.SETUP, move)


def _telling_moves(oracle: Oracle, position: Position, point: Point) -> History:
    """A legal move, and further tries until no other piece on the point would fare the same."""
    board, side = position
    pieces = pieces_allowed_on(side, point, "".join(LETTERS.values()))
    rivals = [{**board, point: piece} for piece in pieces if piece != board[point]]
    moves = sorted(((point, other) for other in POINTS if other != point), key=length)
    candidates, chosen = [move for move in moves if oracle.allows(position, move)], []
    while candidates:
        alike = {
            move: [r for r in rivals if oracle.reaches(r, move) == oracle.reaches(board, move)]
            for move in candidates
        }
        chosen.append(min(candidates, key=lambda move: len(alike[move])))
        left = alike[chosen[-1]]
        candidates = moves if left and (len(chosen) == 1 or left != rivals) else []
        rivals = left
    return tuple(chosen)
