"""The facts that the causes of the graph of algebraic notation can bind to."""

from typing import NamedTuple

from generators.judge import Fact
from generators.language import _
from generators.xiangqi.board import KINDS, Move, Position, generals_face, moved
from generators.xiangqi.fen import describe_move
from generators.xiangqi.oracle import Oracle


class WrittenMove(NamedTuple):
    """A legal move. Each list of like pieces' moves to its point is a part of the one before."""

    oracle: Oracle
    position: Position
    move: Move

    def __str__(self) -> str:
        return describe_move(self.position, self.move)

    @property
    def piece(self) -> str:
        return self.position.board[self.move[0]]

    def captures(self) -> bool:
        return self.move[1] in self.position.board

    def in_range(self) -> list[Move]:
        origin, point = self.move
        likes = [p for p, piece in self.position.board.items() if piece == self.piece]
        return [
            (p, point) for p in likes if p != origin and point in self.oracle.routes(self.piece, p)
        ]

    def unblocked(self) -> list[Move]:
        return [move for move in self.in_range() if self.oracle.reaches(self.position.board, move)]

    def keeping_generals_apart(self) -> list[Move]:
        board = self.position.board
        return [move for move in self.unblocked() if not generals_face(moved(board, move))]

    def rivals(self) -> list[Move]:
        moves = self.keeping_generals_apart()
        return [move for move in moves if self.oracle.allows(self.position, move)]

    def has_rival_on_file(self) -> bool:
        return any(rival[0][0] == self.move[0][0] for rival in self.rivals())


ALGEBRAIC_FACTS: dict[str, Fact[WrittenMove]] = {
    "captures": Fact(WrittenMove.captures),
    "like-in-range": Fact(lambda written: bool(written.in_range())),
    "like-unblocked": Fact(lambda written: bool(written.unblocked())),
    "like-keeps-generals-apart": Fact(lambda written: bool(written.keeping_generals_apart())),
    "like-leaves-no-check": Fact(lambda written: bool(written.rivals())),
    "mover-pawn": Fact(lambda written: KINDS[written.piece] == "pawn"),
    "rival-on-file": Fact(WrittenMove.has_rival_on_file),
}


def find_algebraic_fact(name: str) -> Fact[WrittenMove]:
    if name not in ALGEBRAIC_FACTS:
        message = _("unknown fact '{name}'; the facts of algebraic notation are {known}")
        raise ValueError(message.format(name=name, known=", ".join(ALGEBRAIC_FACTS)))
    return ALGEBRAIC_FACTS[name]
