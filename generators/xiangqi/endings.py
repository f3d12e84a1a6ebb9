"""Checkmates, stalemates, and the positions that are one way out short of them."""

from collections.abc import Hashable, Iterator, Mapping
from typing import NamedTuple

from generators.graph import STAY
from generators.sampling import Cover, Dice
from generators.xiangqi.board import (
    BLACK,
    RED,
    Move,
    Point,
    Position,
    find_general,
    generals_face,
    moved,
    side_of,
    without,
)
from generators.xiangqi.geometry import direction, origins, residents
from generators.xiangqi.nets import weave
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.question import Question
from generators.xiangqi.threats import Role, role
from generators.xiangqi.validity import is_valid
from generators.xiangqi.variant import STANDARD, Variant

# How many nets to weave, by the number of checks in them.
_NETS = {1: 900, 0: 400, 2: 150}


class _Plight(NamedTuple):
    """Black's state: who checks, its one way out if any, and the hopes that are vain."""

    checkers: str
    way_out: tuple[str, Role] | None
    vain: frozenset[Hashable]


def endings(oracles: Mapping[Variant, Oracle]) -> Iterator[Question]:
    oracle, cover = oracles[STANDARD], Cover()
    for checks, count in _NETS.items():
        dice = Dice(f"endings {checks}")
        positions = [position for _ in range(count) for position in weave(oracle, dice, checks)]
        for position in sorted(positions, key=lambda each: len(each.board)):
            plight = _plight(oracle, position)
            if plight and cover.take(_features(oracle, position, plight)):
                yield from _questions(
                    oracles, _pruned(oracle, position, plight), plight, dice, cover
                )


def _plight(oracle: Oracle, position: Position) -> _Plight | None:
    """None when Black has more than one way out."""
    board = position.board
    lines = oracle.checks(board, BLACK)
    ways: list[tuple[Point, Role]] = []
    for move in oracle.moves(position):
        ways.append((move[0], role(board, move, lines[0]) if lines else Role.ELSEWHERE))
        if len(ways) > 1 and (ways[-1] != ways[0] or board[move[0]] == "k"):
            return None
    checkers = "".join(sorted(board[line[0]] for line in lines))
    if ways:
        return _Plight(checkers, (board[ways[0][0]], ways[0][1]), frozenset())
    return _Plight(checkers, None, frozenset(_vain_hopes(oracle, position, lines)))


def _vain_hopes(oracle: Oracle, position: Position, lines: list[Move]) -> Iterator[Hashable]:
    """What a careless program would take for a way out."""
    board = position.board
    for move, _ in oracle.piece_moves(position):
        after = moved(board, move)
        foes = "".join(sorted(after[line[0]] for line in oracle.checks(after, BLACK))) or "K"
        what = role(board, move, lines[0]) if lines else None
        if board[move[0]] == "k":
            yield what, move[1] in board, foes[0]
        elif what is not Role.ELSEWHERE:
            yield what, generals_face(after)
    if not lines:
        yield from (piece for piece in board.values() if side_of(piece) == BLACK)


def _features(oracle: Oracle, position: Position, plight: _Plight) -> list[Hashable]:
    checkers, way_out, vain = plight
    general = find_general(position.board, BLACK)
    if len(checkers) > 1:
        return [(checkers, way_out and way_out[0] == "k")]
    headings = [direction(line) for line in oracle.checks(*position)]
    shown: list[Hashable] = [(checkers, way_out), (checkers, way_out is None, *headings)]
    if way_out is None:
        return [*shown, (checkers, general), *((checkers, hope) for hope in vain)]
    if way_out[0] == "k":
        shown.append((bool(checkers), *oracle.moves(position)))
    return shown


def _pruned(oracle: Oracle, position: Position, plight: _Plight) -> Position:
    """Without the pieces that change neither the plight nor the moves."""
    state = oracle.checks(*position), {*oracle.moves(position)}
    for point in position.board:
        fewer = Position(without(position.board, point), BLACK)
        if (
            is_valid(oracle, fewer)
            and (oracle.checks(*fewer), {*oracle.moves(fewer)}) == state
            and _plight(oracle, fewer) == plight
        ):
            return _pruned(oracle, fewer, plight)
    return position


def _questions(
    oracles: Mapping[Variant, Oracle], position: Position, plight: _Plight, dice: Dice, cover: Cover
) -> Iterator[Question]:
    """The position itself, and a move that leads to it."""
    oracle = oracles[STANDARD]
    rule = "end.checkmate" if plight.checkers else "end.stalemate"
    about = f"The only way out is to {plight.way_out[1].value}." if plight.way_out else ""
    about = about if plight.checkers else ""
    yield Question(oracle, position, None, (rule, "move.list"), ("moves", "result"), about)
    last = next(_last_moves(oracle, position, dice), None)
    if last is None:
        return
    yield Question(oracle, *last, (rule,), ("check", "result"), about)
    if plight.way_out is None:
        for variant, other in oracles.items():
            if variant != STANDARD and other.can_move(position) and cover.take([(variant, rule)]):
                yield Question(other, *last, ("end.general-captured", rule), ("result",))


def _last_moves(oracle: Oracle, position: Position, dice: Dice) -> Iterator[tuple[Position, Move]]:
    """Valid positions, each with a legal move of Red's that gives this position."""
    board = position.board
    moves = [
        (origin, point)
        for point, piece in dice.shuffled(board.items())
        if side_of(piece) == RED
        for origin in dice.shuffled(origins(oracle, piece, point))
        if origin not in board
    ]
    for captures in dice.pick(((False, True), (False, True), (True, False))):
        for origin, point in moves:
            prey = {point: dice.pick(residents(BLACK, point))} if captures else {}
            before = Position(moved(board, (point, origin)) | prey, RED)
            if is_valid(oracle, before) and oracle.verdict(before, (origin, point)).effect != STAY:
                yield before, (origin, point)
