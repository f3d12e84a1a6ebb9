"""Generals on one file or about to be, under each variant."""

import itertools
from collections.abc import Hashable, Iterator

from generators.graph import STAY, WIN
from generators.sampling import SeededRandom, SeenFeatures
from generators.xiangqi.board import (
    BLACK,
    RED,
    Board,
    Move,
    Point,
    Position,
    between,
    generals_face,
    moved,
    side_of,
)
from generators.xiangqi.geometry import direction, random_piece, random_pieces
from generators.xiangqi.oracle import Oracle, Oracles
from generators.xiangqi.question import Question
from generators.xiangqi.validity import is_valid, valid_points
from generators.xiangqi.variant import FACING_CAPTURE, KING_CAPTURE, STANDARD

_RULE = "general.facing"
_DRAWS = 5


def facing(oracles: Oracles) -> Iterator[Question]:
    standard, rng, cover = oracles[STANDARD], SeededRandom("facing"), SeenFeatures()
    for board, line in sorted(rng.shuffled(_sketches(standard, rng)), key=lambda s: len(s[0])):
        position = Position(board, RED)
        if is_valid(standard, position) and not standard.is_in_check(board, RED):
            for move, _ in rng.shuffled(standard.piece_moves(position)):
                yield from _if_new(oracles, position, move, line, cover)
    for variant in KING_CAPTURE, FACING_CAPTURE:
        yield from _already_facing(oracles[variant], rng)


def _sketches(oracle: Oracle, rng: SeededRandom) -> Iterator[tuple[Board, Move]]:
    """Each with its line: from Black's general down its file to the rank of Red's."""
    for red, black in itertools.product(valid_points("K"), valid_points("k")):
        if abs(red[0] - black[0]) > 1:
            continue
        line = black, (black[0], red[1])
        generals = {red: "K", black: "k"}
        behind = tuple((black[0], rank) for rank in range(10) if not red[1] <= rank <= black[1])
        yield generals, line
        for _ in range(_DRAWS):
            point = rng.pick(between(line))
            shield = generals | {point: random_piece(rng, RED, point)}
            yield shield, line
            yield _random_target(oracle, rng, shield[point], point) | shield, line
            yield generals | random_pieces(rng, between(line), 1), line
            yield random_pieces(rng, between(line), 1) | shield, line
            yield random_pieces(rng, behind, 1) | (shield if red == line[1] else generals), line
        for point in oracle.routes("K", red):
            if point[0] == black[0]:
                yield generals | {point: random_piece(rng, BLACK, point, "NC")}, line


def _random_target(oracle: Oracle, rng: SeededRandom, piece: str, origin: Point) -> Board:
    routes = [*oracle.routes(piece, origin)]
    return {rng.pick(routes): "n"} if routes else {}


def _if_new(
    oracles: Oracles, position: Position, move: Move, line: Move, cover: SeenFeatures
) -> Iterator[Question]:
    standard = oracles[STANDARD]
    after = moved(position.board, move)
    shown = _features(position.board, move, line, generals_face(after))
    if not cover.lacks(shown) or standard.is_in_check(after, RED):
        return
    effect = standard.verdict(position, move).effect
    twin = _twin(standard, position, move) if effect == STAY else None
    if effect == WIN or (effect == STAY and not twin):
        return
    cover.add(shown)
    for variant, oracle in oracles.items():
        is_first = cover.take([(variant, shown[0])])
        if is_first or variant == STANDARD:
            yield Question(oracle, position, move, (_RULE,))
        if is_first:
            yield Question(oracle, position, None, (_RULE, "move.list"), ("moves",))
    if twin:
        yield twin


def _features(board: Board, move: Move, line: Move, faces: bool) -> list[Hashable]:
    """The first is coarse: move lists, and variants other than `standard`, cover only that one."""
    mover, captures = board[move[0]], move[1] in board
    shields = [point for point in between(line) if point in board and point not in move]
    behind = any(p[0] == line[0][0] and p not in (*line, *between(line), *move) for p in board)
    if mover == "K" and move[1][0] == line[0][0]:
        shown: list[Hashable] = [(faces, "general", captures), (faces, direction(move), behind)]
        if faces:
            shown += [(move[1], line[0]), (move, captures)]
        elif len(shields) == 1:
            shown += [("shield", board[shields[0]]), ("shield", shields[0][1])]
        return shown
    if move[0] not in between(line) or board.get(line[1]) != "K":
        return []
    shown = [(faces, "shield", captures), (faces, mover, captures), (faces, behind)]
    if faces:
        return [*shown, ("line", line), ("leaves", move[0]), ("leaves", mover, direction(move))]
    return [*shown, (mover, move[1] in between(line), *(side_of(board[p]) for p in shields))]


def _twin(oracle: Oracle, position: Position, move: Move) -> Question | None:
    """The same move with Black's general on another file."""
    [general] = [point for point, piece in position.board.items() if piece == "k"]
    for place in valid_points("k"):
        if place[1] == general[1] and place not in (*position.board, move[1]):
            twin = Position(moved(position.board, (general, place)), RED)
            if is_valid(oracle, twin) and oracle.verdict(twin, move).effect not in (STAY, WIN):
                return Question(oracle, twin, move, (_RULE,))
    return None


def _already_facing(oracle: Oracle, rng: SeededRandom) -> Iterator[Question]:
    """Where the option lets the generals face: is it check, and may one take the other?"""
    for red, black in itertools.product(valid_points("K"), valid_points("k")):
        if red[0] == black[0] and red[1] + black[1] == 9:
            generals = {red: "K", black: "k"}
            yield Question(oracle, Position(generals, RED), (red, black), (_RULE,), ("position",))
            for board in generals, {rng.pick(between((red, black))): "n", **generals}:
                position = Position(board, RED)
                yield Question(oracle, position, None, (_RULE, "check.detect"), ("check",))
                yield Question(oracle, position, None, (_RULE, "move.list"), ("moves",))
