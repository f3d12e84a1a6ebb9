"""Chooses refused moves, and for each what to ask next so that any trace of it shows."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from generators.attempts import with_attempt
from generators.graph import STAY
from generators.sampling import SeenFeatures
from generators.xiangqi.board import (
    KINDS,
    POINTS,
    Board,
    Move,
    Position,
    is_across_river,
    length,
    moved,
    piece_of,
    shifted,
    side_of,
    without,
)
from generators.xiangqi.histories import OPENING, History, may_follow, replay
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.refusal import RefusalQuestion
from generators.xiangqi.validity import is_valid

_EVERY_MOVE_PLIES = 12  # In longer games, only moves that the piece's own graph allows are tried.
_TRIES = 40  # Of each sort of attempt.


class _Sequel(Enum):
    """What is asked after the attempt."""

    STATE = auto()
    SAME_PIECE = auto()  # It moves from its old point.
    OTHER_PIECE = auto()  # The turn has not passed, and the general is where it was.
    VICTIM_MOVES = auto()
    VICTIM_TAKEN = auto()
    VICTIM_HINDERS = auto()  # It still blocks or attacks, so some move stays refused.
    DESTINATION_FREE = auto()  # Another piece goes to or over it.
    SIDEWAYS = auto()  # A pawn has not crossed the river.


class _Attempt(NamedTuple):
    """The sort of a refused move. It `is_late` if it is found out only by trying it."""

    side: int
    rule: str
    kind: str
    target: str
    is_late: bool
    is_over: bool


def find_refusals(oracle: Oracle, histories: Iterable[History]) -> list[str]:
    """The first of the games to show each feature, the shortest first; and some on small boards."""
    seen, tries = SeenFeatures(), Counter[_Attempt]()
    games, small = [], []
    for history in sorted(histories, key=len):
        positions = replay(oracle, history) or []
        for move, attempt in _attempts(oracle, positions) if positions else ():
            tries[attempt] += 1
            for sequel, moves in (
                _sequels(oracle, positions, move) if tries[attempt] < _TRIES else ()
            ):
                if seen.take(_features(attempt, sequel)):
                    games.append(_question(OPENING, history, move, moves))
                    if sequel in (_Sequel.STATE, _Sequel.SIDEWAYS, _main_sequel(attempt)):
                        start = _stripped(oracle, positions[-1], move, sequel, moves)
                        small.append(_question(start, (), move, moves))
    return list(dict.fromkeys(question.line() for question in small + games))


def _question(start: Position, history: History, attempt: Move, moves: History) -> RefusalQuestion:
    plies = with_attempt(history, attempt, moves[:-1])
    return RefusalQuestion(start, plies, moves[-1] if moves else None)


def _main_sequel(attempt: _Attempt) -> _Sequel:
    return _Sequel.SAME_PIECE if attempt.target == "empty" else _Sequel.VICTIM_MOVES


def _features(attempt: _Attempt, sequel: _Sequel) -> list[Hashable]:
    side, rule, kind, target, is_late, is_over = attempt
    if is_over:
        return [(side, rule, "over")]
    features: list[Hashable] = [(side, is_late and (rule, kind == "general"), target, sequel)]
    if sequel is _main_sequel(attempt):
        features.append((side, rule, is_late and kind, target == "empty"))
    return features


def _attempts(oracle: Oracle, positions: list[Position]) -> Iterator[tuple[Move, _Attempt]]:
    """The moves that break one rule, the shortest first."""
    board, side = position = positions[-1]
    moves = [move for move, _ in oracle.piece_moves(position)]
    if len(positions) <= _EVERY_MOVE_PLIES:
        moves = [(a, b) for a in board if side_of(board[a]) == side for b in POINTS if a != b]
        moves += [move for move, _ in oracle.piece_moves(Position(board, -side))]
    is_over = not oracle.can_move(position)
    for move in sorted(moves, key=length):
        if oracle.allows(position, move):
            continue
        _, rules, _, piece = oracle.verdict(position, move)
        if len(rules) == 1:
            is_late = piece is not None and piece.effect != STAY
            kind = KINDS[board[move[0]]]
            yield move, _Attempt(side, rules[0], kind, _target(board, move), is_late, is_over)


def _target(board: Board, move: Move) -> str:
    if move[1] not in board:
        return "empty"
    if side_of(board[move[1]]) == side_of(board[move[0]]):
        return "own"
    return "general" if board[move[1]] in "Kk" else "enemy"


def _sequels(
    oracle: Oracle, positions: list[Position], attempt: Move
) -> Iterator[tuple[_Sequel, History]]:
    """The first moves found for each sequel. All but the last are legal."""
    found: dict[_Sequel, History] = {}
    for sequel, moves in _all_sequels(oracle, positions, attempt):
        found.setdefault(sequel, moves)
    return iter(found.items())


def _all_sequels(
    oracle: Oracle, positions: list[Position], attempt: Move
) -> Iterator[tuple[_Sequel, History]]:
    board, side = position = positions[-1]
    origin, destination = attempt
    legal = [move for move in oracle.moves(position) if may_follow(oracle, positions, move)]
    legal.sort(key=lambda move: move[0] != origin)
    played = Position(moved(board, attempt), side)
    yield _Sequel.STATE, ()
    for move in legal:
        if move[0] == origin:
            yield _Sequel.SAME_PIECE, (move,)
        elif not oracle.allows(played, move) and oracle.is_in_check(*played):
            yield _Sequel.OTHER_PIECE, (move,)
        elif destination not in board and not oracle.allows(played, move):
            yield _Sequel.DESTINATION_FREE, (move,)
    if destination in board:
        yield from _victim_sequels(oracle, positions, attempt, legal)
    has_crossed = [is_across_river(side, point) for point in attempt]
    is_advance = board[origin] == piece_of(side, "P") and origin[0] == destination[0]
    if is_advance and has_crossed == [False, True]:
        yield _Sequel.SIDEWAYS, ((origin, shifted(origin, (-1 if origin[0] else 1, 0))),)


def _victim_sequels(
    oracle: Oracle, positions: list[Position], attempt: Move, legal: list[Move]
) -> Iterator[tuple[_Sequel, History]]:
    board, side = position = positions[-1]
    victim = attempt[1]
    for move in legal:
        if victim in move:
            yield _Sequel.VICTIM_MOVES if move[0] == victim else _Sequel.VICTIM_TAKEN, (move,)
        elif side_of(board[victim]) != side:
            later = [*positions, position.after(move)]
            replies = ((victim, point) for point in oracle.routes(board[victim], victim))
            if reply := next((r for r in replies if may_follow(oracle, later, r)), None):
                yield _Sequel.VICTIM_MOVES, (move, reply)
    for move in oracle.moves(Position(without(board, victim), side)):
        if victim not in move and not oracle.allows(position, move):
            yield _Sequel.VICTIM_HINDERS, (move,)


def _stripped(
    oracle: Oracle, position: Position, attempt: Move, sequel: _Sequel, moves: History
) -> Position:
    """Without each piece that the refusal and its sequel can spare."""

    def outcome(each: Position) -> tuple[object, ...]:
        has_sequel = (sequel, moves) in _all_sequels(oracle, [each], attempt)
        return oracle.verdict(each, attempt).rules, oracle.can_move(each), has_sequel

    wanted = outcome(position)
    for point in [point for point in position.board if point not in attempt]:
        smaller = Position(without(position.board, point), position.side)
        if is_valid(oracle, smaller) and outcome(smaller) == wanted:
            position = smaller
    return position
