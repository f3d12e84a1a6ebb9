"""The features of check and facing generals in a move that its piece may make."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from generators.xiangqi.attack_lines import Role, role
from generators.xiangqi.board import (
    Board,
    Move,
    Point,
    Position,
    Side,
    find_general,
    generals_face,
    length,
    moved,
    offset,
    side_of,
)
from generators.xiangqi.geometry import direction, path
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.search.features import FeatureSet, feature_set

# With more pieces in its way than this, no single move opens a line.
_MOST_BLOCKERS = 2


class _Outcome(NamedTuple):
    """A move, with the lines that hit the mover's general before it and after it."""

    board: Board
    after: Board
    move: Move
    checks: list[Move]
    hits: list[Move]


def lines_at(oracle: Oracle, board: Board, side: Side) -> list[Move]:
    """The lines from enemies, the general included, that hit the side's general or nearly do."""
    general = find_general(board, side)
    if general is None:
        return []
    lines = [
        (origin, general)
        for origin, piece in board.items()
        if side_of(piece) != side
        and (origin[0] == general[0] if piece in "Kk" else general in oracle.routes(piece, origin))
    ]
    return [line for line in lines if len(board.keys() & path(line)) <= _MOST_BLOCKERS]


def hits_on(oracle: Oracle, board: Board, side: Side) -> list[Move]:
    """The checks on the side's general, and the line from a general that faces it."""
    own, other = find_general(board, side), find_general(board, -side)
    facing = [(other, own)] if own and other and generals_face(board) else []
    return oracle.checks(board, side) + facing


def check_features(
    oracle: Oracle, position: Position, move: Move, checks: list[Move]
) -> FeatureSet:
    """A legal move shows every line that misses; an illegal one only the line that refuses it."""
    board, side = position
    after = moved(board, move)
    outcome = _Outcome(board, after, move, checks, hits_on(oracle, after, side))
    main: list[Hashable] = []
    fine: list[Hashable] = []
    if len(outcome.hits) <= 1:
        main.append((len(checks), len(outcome.hits), move[1] in board))
        main += [(board[move[0]], bool(checks), bool(outcome.hits))]
        for line in outcome.hits or dict.fromkeys(checks + lines_at(oracle, after, side)):
            main += _main_of_line(outcome, line)
            fine += _fine_of_line(outcome, line)
    if len(checks) == 2:
        fine.append((*sorted(board[line[0]] for line in checks), len(outcome.hits)))
    if len(checks) == 1 and len(outcome.hits) == 1 and checks[0][0] != outcome.hits[0][0]:
        main.append(("out of one check, into another", board[move[0]] in "Kk"))
    if not outcome.hits and (general := find_general(after, side)):
        for piece, shape in _enemies_near(oracle, after, general):
            main += [("near", piece, abs(shape[0]), shape[1])] if _is_close(piece, shape) else []
            fine.append(("near", piece, shape))
    return feature_set(side, main, fine)


def _main_of_line(outcome: _Outcome, line: Move) -> Iterator[Hashable]:
    board, after, move, checks, hits = outcome
    state, what = (board[line[0]], bool(hits)), role(board, move, line)
    if _is_critical(outcome, line):
        yield state, direction(line), board[move[0]] in "Kk", line in checks
    if hits and not checks and what is Role.LEAVE:
        yield state, "pinned", board[move[0]]
    if hits and board[line[0]] in "Kk":
        yield state, "file", line[1][0], board[move[0]] in "Kk", move[1] in board
    if line in checks or hits:
        yield state, what.name, line in checks
    elif what is not Role.ELSEWHERE:
        yield state, what is Role.LEAVE, len(after.keys() & path(line))


def _fine_of_line(outcome: _Outcome, line: Move) -> Iterator[Hashable]:
    board, after, move, checks, hits = outcome
    state, what = (board[line[0]], bool(hits)), role(board, move, line)
    blockers = [after[point] for point in path(line) if point in after]
    yield state, direction(line), what.name
    if what is not Role.ELSEWHERE:
        yield state, what.name, board[move[0]], move[1] in board
    if _is_critical(outcome, line):
        yield state, direction(line), *map(side_of, blockers)
        yield state, "general on", line[1], line in checks
        yield state, "blocker", *blockers[:1]
    if hits:
        yield state, "length", direction(line), length(line)
        yield state, "from", line[0]


def _is_critical(outcome: _Outcome, line: Move) -> bool:
    """Whether the line hits, or would with one piece more or fewer in its way."""
    board, after, _, checks, hits = outcome
    if not hits and line in checks:
        return False
    return board[line[0]] in "Cc" or len(after.keys() & path(line)) <= 1


def _enemies_near(oracle: Oracle, board: Board, general: Point) -> Iterator[tuple[str, Point]]:
    """The enemies near the general that have no route to it, each with its offset."""
    for point, piece in board.items():
        is_near = abs(point[0] - general[0]) <= 2 and abs(point[1] - general[1]) <= 2
        is_enemy = is_near and side_of(piece) != side_of(board[general])
        if is_enemy and general not in oracle.routes(piece, point):
            yield piece, offset((general, point))


def _is_close(piece: str, shape: Point) -> bool:
    return piece in "PpNn" and length(((0, 0), shape)) == 1
