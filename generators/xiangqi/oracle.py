"""The rules of Xiangqi as the graphs state them: verdicts, move lists, check and results."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from generators.graph import INHERITED, MOVE, STAY, WIN
from generators.judge import DecisionNode, decide
from generators.language import _
from generators.proof import Assignment
from generators.table import Ruling
from generators.xiangqi.across_facts import PlayedMove
from generators.xiangqi.board import (
    POINTS,
    RED,
    SIDE_PIECES,
    Board,
    Move,
    Point,
    Position,
    Side,
    find_general,
    moved,
    side_of,
)
from generators.xiangqi.judges import Judges, is_legal
from generators.xiangqi.piece_facts import PieceMove
from generators.xiangqi.variant import Variant

_EffectTree = DecisionNode[PieceMove, str] | str


class Verdict(NamedTuple):
    """The ruling across pieces, with inherited rules filled in, and the piece's own ruling."""

    effect: str
    rules: tuple[str, ...]
    column: str
    piece: Ruling | None


class Ending(NamedTuple):
    winner: Side
    rule: str


class Oracle:
    """Answers for one variant. It caches each piece's routes, so reuse it."""

    def __init__(self, judges: Judges, variant: Variant) -> None:
        self.judges = judges
        self.variant = variant
        self.routes = cache(self._routes)
        self._effect_tree = cache(self._make_effect_tree)
        anything = PlayedMove(self, Position({}, RED), (POINTS[0], POINTS[0]), None, {})
        known = judges.across.fixed_values(anything)
        self._is_legal = judges.across.pruned_tree(known, is_legal, False)

    def piece_ruling(self, board: Board, move: Move) -> Ruling:
        """What the graph of the piece on the origin says, whoever's turn it is."""
        piece = board[move[0]]
        tried = PieceMove(self.variant, board, side_of(piece), move)
        return self.judges.pieces[piece].ruling(tried)

    def verdict(self, position: Position, move: Move) -> Verdict:
        """The whole ruling on any move, even one from an empty point or off the board."""
        played, piece = self.played(position, move)
        effect, rules, column = self.judges.across.ruling(played)
        if INHERITED in rules:
            at = rules.index(INHERITED)
            rules = rules[:at] + (piece.rules if piece else ()) + rules[at + 1 :]
        return Verdict(effect, rules, column, piece)

    def played(self, position: Position, move: Move) -> tuple[PlayedMove, Ruling | None]:
        """What the graph across pieces is asked about, and the piece's own ruling."""
        board, side = position
        is_own = move[0] in board and side_of(board[move[0]]) == side
        piece = self.piece_ruling(board, move) if is_own else None
        after = moved(board, move) if piece and piece.effect != STAY else board
        return PlayedMove(self, position, move, piece.effect if piece else None, after), piece

    def piece_moves(self, position: Position) -> Iterator[tuple[Move, str]]:
        """The moves that the pieces' own graphs allow, each with its effect there."""
        board, side = position
        for origin, piece in board.items():
            if piece in SIDE_PIECES[side]:
                for destination, tree in self.routes(piece, origin).items():
                    move = origin, destination
                    effect = decide(tree, PieceMove(self.variant, board, side, move))
                    if effect != STAY:
                        yield move, effect

    def moves(self, position: Position) -> Iterator[Move]:
        """The legal moves."""
        for move, effect in self.piece_moves(position):
            played = PlayedMove(self, position, move, effect, moved(position.board, move))
            if decide(self._is_legal, played):
                yield move

    def allows(self, position: Position, move: Move) -> bool:
        """Whether the move is among the legal ones."""
        board, side = position
        is_own = board.get(move[0]) in SIDE_PIECES[side]
        if not is_own or (effect := self._piece_effect(board, move)) == STAY:
            return False
        return decide(self._is_legal, PlayedMove(self, position, move, effect, moved(board, move)))

    def reaches(self, board: Board, move: Move) -> bool:
        """Whether the piece's own graph allows the move, whoever's turn it is."""
        return self._piece_effect(board, move) != STAY

    def can_move(self, position: Position) -> bool:
        return any(self.moves(position))

    def checks(self, board: Board, side: Side) -> list[Move]:
        """The enemy moves that would take the side's general: those with effect E4."""
        general = find_general(board, side)
        if general is None:
            return []
        enemies = SIDE_PIECES[-side]
        return [
            (origin, general)
            for origin, piece in board.items()
            if piece in enemies
            and (tree := self.routes(piece, origin).get(general))
            and decide(tree, PieceMove(self.variant, board, -side, (origin, general))) == WIN
        ]

    def is_in_check(self, board: Board, side: Side) -> bool:
        return bool(self.checks(board, side))

    def ending(self, position: Position) -> Ending | None:
        """How the game has ended, if it has. The side that moved last must have its general.

        Graphs rule on moves, so this asks about a last move that changed nothing.
        """
        board, side = position
        point = find_general(board, -side)
        if point is None:
            raise ValueError(_("the side that moved last has no general"))
        effect = MOVE if find_general(board, side) else WIN
        played = PlayedMove(self, Position(board, -side), (point, point), effect, board)
        ruling = self.judges.across.ruling(played)
        return Ending(-side, ruling.rules[0]) if ruling.effect == WIN else None

    def _piece_effect(self, board: Board, move: Move) -> str:
        piece = board[move[0]]
        tree = self.routes(piece, move[0]).get(move[1])
        return decide(tree, PieceMove(self.variant, board, side_of(piece), move)) if tree else STAY

    def _routes(self, piece: str, origin: Point) -> dict[Point, _EffectTree]:
        """The points that the piece reaches on some board, each with a tree for the effect."""
        routes = {}
        for destination in POINTS:
            tried = PieceMove(self.variant, {}, side_of(piece), (origin, destination))
            tree = self._effect_tree(piece, self.judges.pieces[piece].fixed_values(tried))
            if tree != STAY:
                routes[destination] = tree
        return routes

    def _make_effect_tree(self, piece: str, known: Assignment) -> _EffectTree:
        return self.judges.pieces[piece].pruned_tree(known, lambda ruling: ruling.effect, STAY)


Oracles = Mapping[Variant, Oracle]
