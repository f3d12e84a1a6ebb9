"""The features of the questions about one position: each move, and the whole list."""

from collections.abc import Callable, Iterator
from functools import cached_property

from generators.xiangqi.board import BLACK, Move, Point, Position, is_on_board, moved, side_of
from generators.xiangqi.geometry import path
from generators.xiangqi.mate_features import mate_features, mate_state
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.search.check_features import check_features, hits_on, lines_at
from generators.xiangqi.search.features import FeatureSet, feature_names
from generators.xiangqi.search.move_features import move_features, near_tries

Tries = Callable[[Oracle, str, Point], list[Move]]


class PositionFeatures:
    """A feature counts only where a program that gets it wrong would answer differently."""

    def __init__(self, oracle: Oracle, position: Position) -> None:
        self._oracle, self._position = oracle, position
        self._checks = oracle.checks(*position)
        self._on_lines = {p for line in lines_at(oracle, *position) for p in (*line, *path(line))}

    def piece_moves(self, tries: Tries) -> Iterator[tuple[Move, FeatureSet]]:
        """The moves from `tries` that nothing but their piece's own rule could refuse."""
        board, side = self._position
        for origin, piece in board.items() if not self._checks else ():
            if side_of(piece) == side:
                for move in tries(self._oracle, piece, origin):
                    if self._is_safe(move):
                        yield move, move_features(self._oracle, board, move)

    def across_moves(self) -> Iterator[tuple[Move, FeatureSet]]:
        """The moves that bear on the general's safety, and a sample of the others."""
        for move in self._distinct_moves:
            yield move, check_features(self._oracle, self._position, move, self._checks)

    def ending(self) -> tuple[str, ...]:
        """The features of a mate, a stalemate, or a position with one escape."""
        side = self._position.side
        position = self._position if side == BLACK else self._position.turned()
        mate = mate_state(self._oracle, position)
        features = mate_features(self._oracle, position, mate) if mate else []
        return tuple(sorted(feature_names((side, "ending", feature) for feature in features)))

    def move_list(self) -> FeatureSet:
        """Under king-capture a list is asked only if check and facing take no move from it.

        So the pieces' main features count once more in such a list.
        """
        routes = [shown for _, shown in self.piece_moves(near_tries)]
        every = routes + [shown for _, shown in self.across_moves()]
        main = [feature for shown in every for feature in shown.main]
        fine = [feature for shown in every for feature in shown.fine]
        if all(map(self._is_safe, self._distinct_moves)):
            fine += [feature + " anywhere" for feature in {f: 0 for s in routes for f in s.main}]
        return FeatureSet((*dict.fromkeys(main), *self.ending()), tuple(dict.fromkeys(fine)))

    @cached_property
    def _distinct_moves(self) -> list[Move]:
        board = self._position.board
        sorts: dict[object, Move] = {}
        for move, _ in self._oracle.piece_moves(self._position):
            sort = board[move[0]] if self._checks else None, move[1] in board
            sorts.setdefault(move if self._affects_check(move) else sort, move)
        return list(sorts.values())

    def _affects_check(self, move: Move) -> bool:
        is_general = self._position.board[move[0]] in "Kk"
        return is_general or move[0] in self._on_lines or move[1] in self._on_lines

    def _is_safe(self, move: Move) -> bool:
        if not self._affects_check(move) or not is_on_board(move[1]):
            return not self._checks
        board, side = self._position
        return not hits_on(self._oracle, moved(board, move), side)
