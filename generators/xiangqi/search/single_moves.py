"""The questions other than move lists that can follow a game, each with its features."""

from collections.abc import Hashable, Iterator, Mapping

from generators.graph import STAY, WIN
from generators.xiangqi.board import RED, Move, Position, find_general, turned_move
from generators.xiangqi.fen import read_moves
from generators.xiangqi.geometry import direction, path
from generators.xiangqi.histories import History, may_follow
from generators.xiangqi.opening import Ask, OpeningQuestion
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.search.features import feature_names
from generators.xiangqi.search.move_features import all_tries
from generators.xiangqi.search.position_features import PositionFeatures
from generators.xiangqi.variant import FACING_CAPTURE, KING_CAPTURE, STANDARD, Variant

Candidate = tuple[OpeningQuestion, tuple[str, ...]]

# For Red's rook on a0: from the empty point before it, from off the board, and over its pawn.
_REFUSED_MOVES = read_moves("a1a2 (0,-1)a1 a0a4")


class SingleMoves:
    """`positions` are those of the history, which is legal under `standard`."""

    def __init__(
        self, oracles: Mapping[Variant, Oracle], history: History, positions: list[Position]
    ) -> None:
        self._oracles, self._history, self._positions = oracles, history, positions
        self._oracle, self._position = oracles[STANDARD], positions[-1]

    def __iter__(self) -> Iterator[Candidate]:
        yield from self._last_move()
        if not self._oracle.can_move(self._position):
            return  # Even a program that lets check be ignored may stop at a mate.
        features = PositionFeatures(self._oracle, self._position)
        for move, shown in features.piece_moves(all_tries):
            yield OpeningQuestion(STANDARD, self._history, Ask.PIECE, move), shown.main
        for move, shown in features.across_moves():
            yield self._column(self._oracle, Ask.ACROSS, move, shown.main)
            if not self._oracle.allows(self._position, move):
                yield from self._ignoring_check(move)
        yield from self._flying_general()
        yield from self._out_of_turn() if len(self._history) <= 3 else ()

    def is_usable(self, asked: OpeningQuestion) -> bool:
        """False if its move is legal but could end the game by a rule that it is not about."""
        oracle, move = self._oracles[asked.variant], asked.move
        if move is None or asked.history != self._history:
            return True
        effect = oracle.verdict(self._position, move).effect
        if effect == WIN and asked.ask is Ask.PIECE:
            return False
        return effect == STAY or may_follow(oracle, self._positions, move)

    def _column(
        self, oracle: Oracle, ask: Ask, move: Move, more: tuple[str, ...] = ()
    ) -> Candidate:
        verdict = oracle.verdict(self._position, move)
        feature: Hashable = self._position.side, verdict.column
        if ask is Ask.PIECE and verdict.piece:
            feature = self._position.board[move[0]], verdict.piece.column
        return OpeningQuestion(oracle.variant, self._history, ask, move), (
            *more,
            *feature_names([feature]),
        )

    def _last_move(self) -> Iterator[Candidate]:
        """Taking it back; and making it, if it ends the game."""
        if not self._history:
            return
        before, move = self._positions[-2], self._history[-1]
        piece, target = before.board[move[0]], before.board.get(move[1])
        undone = [("undo", piece, target is None), ("undo", target)]
        yield OpeningQuestion(STANDARD, self._history, Ask.UNDO), feature_names(undone)
        verdict = self._oracle.verdict(before, move)
        if verdict.effect == WIN:
            shown = [(before.side, verdict.column), (verdict.column, piece, target is None)]
            yield (
                OpeningQuestion(STANDARD, self._history[:-1], Ask.ACROSS, move),
                feature_names(shown),
            )

    def _ignoring_check(self, move: Move) -> Iterator[Candidate]:
        """What the other variants make of a move that `standard` refuses, and of the reply."""
        after = self._position.after(move)
        rules = self._oracle.verdict(self._position, move).rules
        for variant, oracle in self._oracles.items():
            if variant == STANDARD or len(rules) > 1 or not oracle.can_move(after):
                continue
            yield self._column(
                oracle, Ask.ACROSS, move, feature_names([(variant, after.side, rules)])
            )
            capturing_variant = FACING_CAPTURE if rules == ("general.facing",) else KING_CAPTURE
            if variant == capturing_variant and may_follow(oracle, self._positions, move):
                yield from _taking_the_general(oracle, (*self._history, move), after)

    def _flying_general(self) -> Iterator[Candidate]:
        """Long moves that stay forbidden where a general may fly to take the other."""
        oracle, (board, side) = self._oracles[FACING_CAPTURE], self._position
        general, enemy = find_general(board, side), find_general(board, -side)
        if general is None or enemy is None or oracle.is_in_check(board, side):
            return
        shields = len(board.keys() & path((general, enemy))) if general[0] == enemy[0] else None
        shown = feature_names([("flight", side, shields and min(shields, 2))])
        yield self._column(oracle, Ask.PIECE, (general, enemy), shown)
        yield self._column(oracle, Ask.PIECE, (general, (general[0], general[1] + 2 * side)))

    def _out_of_turn(self) -> Iterator[Candidate]:
        """Moves that are refused before check comes into it."""
        board, side = self._position
        for move, _ in self._oracle.piece_moves(Position(board, -side)):
            shown = feature_names([("out of turn", board[move[0]])])
            yield self._column(self._oracle, Ask.ACROSS, move, shown)
        for move in _REFUSED_MOVES:
            move = move if side == RED else turned_move(move)
            yield self._column(
                self._oracle, Ask.ACROSS, move, feature_names([("stray", side, move)])
            )


def _taking_the_general(
    oracle: Oracle, history: History, position: Position
) -> Iterator[Candidate]:
    board, side = position
    for move in oracle.checks(board, -side):
        piece, verdict = board[move[0]], oracle.verdict(position, move)
        column = (verdict.piece or verdict).column
        shown: list[Hashable] = [(piece, column), ("takes the general", piece, direction(move))]
        yield OpeningQuestion(oracle.variant, history, Ask.PIECE, move), feature_names(shown)
        yield (
            OpeningQuestion(oracle.variant, history, Ask.ACROSS, move),
            feature_names([(side, verdict.column)]),
        )
        yield (
            OpeningQuestion(oracle.variant, history, Ask.LIST),
            feature_names([("may take the general", piece)]),
        )
        yield (
            OpeningQuestion(oracle.variant, history[:-1], Ask.LIST),
            feature_names([("may ignore", piece)]),
        )
        yield (
            OpeningQuestion(oracle.variant, (*history, move), Ask.UNDO),
            feature_names([("undo general", side)]),
        )
