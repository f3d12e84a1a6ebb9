"""The questions other than move lists that can follow a game, each with its features."""

from collections.abc import Hashable, Iterator

from generators.graph import STAY, WIN
from generators.xiangqi.board import RED, Move, Position, find_general, shields, turned_move
from generators.xiangqi.fen import read_moves
from generators.xiangqi.geometry import direction
from generators.xiangqi.histories import History, may_follow
from generators.xiangqi.opening import Ask, OpeningQuestion
from generators.xiangqi.oracle import Oracle, Oracles
from generators.xiangqi.search.features import feature_names
from generators.xiangqi.search.move_features import all_tries
from generators.xiangqi.search.position_features import PositionFeatures
from generators.xiangqi.variant import FACING_CAPTURE, KING_CAPTURE, STANDARD

Candidate = tuple[OpeningQuestion, tuple[str, ...]]

# For Red's rook on a0: from the empty point before it, from off the board, and over its pawn.
_REFUSED_MOVES = read_moves("a1a2 (0,-1)a1 a0a4")


class SingleMoves:
    """`positions` are those of the history, which is legal under `standard`."""

    def __init__(self, oracles: Oracles, history: History, positions: list[Position]) -> None:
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
            question, column = self._move(self._oracle, Ask.ACROSS, move)
            yield question, shown.main + column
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

    def _move(self, oracle: Oracle, ask: Ask, move: Move, *features: Hashable) -> Candidate:
        """The move as an example of its column, which is its last feature."""
        verdict = oracle.verdict(self._position, move)
        column: Hashable = self._position.side, verdict.column
        if ask is Ask.PIECE and verdict.piece:
            column = self._position.board[move[0]], verdict.piece.column
        return _candidate(oracle, self._history, ask, move, *features, column)

    def _last_move(self) -> Iterator[Candidate]:
        """Taking it back; and making it, if it ends the game."""
        if not self._history:
            return
        oracle, before, move = self._oracle, self._positions[-2], self._history[-1]
        piece, target = before.board[move[0]], before.board.get(move[1])
        undone = ("undo", piece, target is None), ("undo", target)
        yield _candidate(oracle, self._history, Ask.UNDO, None, *undone)
        verdict = oracle.verdict(before, move)
        if verdict.effect == WIN:
            shown = (before.side, verdict.column), (verdict.column, piece, target is None)
            yield _candidate(oracle, self._history[:-1], Ask.ACROSS, move, *shown)

    def _ignoring_check(self, move: Move) -> Iterator[Candidate]:
        """What the other variants make of a move that `standard` refuses, and of the reply."""
        after = self._position.after(move)
        rules = self._oracle.verdict(self._position, move).rules
        for variant, oracle in self._oracles.items():
            if variant == STANDARD or len(rules) > 1 or not oracle.can_move(after):
                continue
            yield self._move(oracle, Ask.ACROSS, move, (variant, after.side, rules))
            capturing_variant = FACING_CAPTURE if rules == ("general.facing",) else KING_CAPTURE
            if variant == capturing_variant and may_follow(oracle, self._positions, move):
                yield from _taking_the_general(oracle, (*self._history, move), after)

    def _flying_general(self) -> Iterator[Candidate]:
        """Long moves that stay forbidden where a general may fly to take the other."""
        oracle, (board, side) = self._oracles[FACING_CAPTURE], self._position
        general, enemy = find_general(board, side), find_general(board, -side)
        if general is None or enemy is None or oracle.is_in_check(board, side):
            return
        count = None if (between := shields(board)) is None else min(len(between), 2)
        yield self._move(oracle, Ask.PIECE, (general, enemy), ("flight", side, count))
        yield self._move(oracle, Ask.PIECE, (general, (general[0], general[1] + 2 * side)))

    def _out_of_turn(self) -> Iterator[Candidate]:
        """Moves that are refused before check comes into it."""
        board, side = self._position
        for move, _ in self._oracle.piece_moves(Position(board, -side)):
            yield self._move(self._oracle, Ask.ACROSS, move, ("out of turn", board[move[0]]))
        for move in _REFUSED_MOVES if side == RED else map(turned_move, _REFUSED_MOVES):
            yield self._move(self._oracle, Ask.ACROSS, move, ("refused", side, move))


def _candidate(
    oracle: Oracle, history: History, ask: Ask, move: Move | None, *features: Hashable
) -> Candidate:
    return OpeningQuestion(oracle.variant, history, ask, move), feature_names(features)


def _taking_the_general(oracle: Oracle, history: History, at: Position) -> Iterator[Candidate]:
    board, side = at
    for move in oracle.checks(board, -side):
        piece, verdict = board[move[0]], oracle.verdict(at, move)
        column = (verdict.piece or verdict).column
        shown = (piece, column), ("takes the general", piece, direction(move))
        yield _candidate(oracle, history, Ask.PIECE, move, *shown)
        yield _candidate(oracle, history, Ask.ACROSS, move, (side, verdict.column))
        yield _candidate(oracle, history, Ask.LIST, None, ("may take the general", piece))
        yield _candidate(oracle, history[:-1], Ask.LIST, None, ("may ignore", piece))
        yield _candidate(oracle, (*history, move), Ask.UNDO, None, ("undo general", side))
