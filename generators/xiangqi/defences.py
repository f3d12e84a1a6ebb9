"""Red's moves and check: pins, steps into attack, and answers to check and double check."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from generators.graph import STAY, WIN
from generators.sampling import SeededRandom, SeenFeatures
from generators.xiangqi.attack_lines import Role, lines_to, random_attacker, random_blockers, role
from generators.xiangqi.board import (
    BLACK,
    RED,
    Board,
    Move,
    Position,
    generals_face,
    moved,
    side_of,
    without,
)
from generators.xiangqi.geometry import direction, path, random_piece, random_pieces
from generators.xiangqi.oracle import Oracle, Oracles
from generators.xiangqi.placement import valid_positions
from generators.xiangqi.question import Question, check_rule
from generators.xiangqi.twins import nearest_first
from generators.xiangqi.validity import is_valid, valid_points
from generators.xiangqi.variant import STANDARD

# Each kind of attacker gets equally many, however few lines of attack it has.
_SKETCHES_PER_ATTACKER = 130
_DOUBLE_ATTACKS = 350


class _Sketch(NamedTuple):
    """`lines` lead from Black's attackers to the general, or to a point that it can step to."""

    board: Board
    lines: tuple[Move, ...]


def defences(oracles: Oracles) -> Iterator[Question]:
    oracle, rng, cover = oracles[STANDARD], SeededRandom("defences"), SeenFeatures()
    sketches = [*_single(oracle, rng), *_beside(oracle, rng), *_double(oracle, rng)]
    for board, lines in sorted(rng.shuffled(sketches), key=lambda sketch: len(sketch.board)):
        reserved = [point for line in lines for point in (*line, *path(line))]
        position = next(valid_positions(oracle, board, reserved), None)
        if position is None or not {*oracle.checks(*position)}.issubset(lines):
            continue
        sketch = _Sketch(position.board, lines)
        questions = [*_new_moves(oracles, sketch, rng, cover)]
        yield from questions
        if any(not question.rules for question in questions):
            rules = check_rule(oracle, position), "move.list"
            yield Question(oracle, position, None, rules, ("moves",))


def _single(oracle: Oracle, rng: SeededRandom) -> Iterator[_Sketch]:
    """One attacker, up to three pieces in its way, and perhaps a piece that could intervene."""
    lines = [each for general in valid_points("K") for each in lines_to(oracle, BLACK, general)]
    for attacker in dict.fromkeys(piece for piece, _ in lines):
        own = [line for piece, line in lines if piece == attacker]
        for _ in range(_SKETCHES_PER_ATTACKER):
            line = rng.pick(own)
            for blockers in random_blockers(rng, line, draws=1):
                board = {line[1]: "K", line[0]: attacker, **blockers}
                yield _Sketch(board, (line,))
                if len(blockers) < 3:
                    point = rng.pick((line[0], rng.pick(path(line) or line[:1])))
                    yield _Sketch(random_attacker(oracle, rng, RED, point) | board, (line,))


def _beside(oracle: Oracle, rng: SeededRandom) -> Iterator[_Sketch]:
    """An attacker aimed at a point that the general can step to, or at a piece there."""
    for general in valid_points("K"):
        for point in oracle.routes("K", general):
            for attacker, line in lines_to(oracle, BLACK, point):
                if line[0] != general and (len(path(line)) <= 1 or rng.one_in(3)):
                    blockers = random_pieces(rng, path(line), rng.pick((0, 1, 1, 2)))
                    target = {point: random_piece(rng, BLACK, point)} if rng.one_in(3) else {}
                    yield _Sketch({**blockers, **target, line[0]: attacker, general: "K"}, (line,))


def _double(oracle: Oracle, rng: SeededRandom) -> Iterator[_Sketch]:
    """Two attackers: double checks, and answers to a check by a pinned piece."""
    for _ in range(_DOUBLE_ATTACKS):
        general = rng.pick(valid_points("K"))
        candidates = lines_to(oracle, BLACK, general)
        if not candidates:
            continue
        kinds = [*dict.fromkeys(piece for piece, _ in candidates)]
        pair = rng.pick(kinds), rng.pick(kinds)
        chosen = [rng.pick([each for each in candidates if each[0] == kind]) for kind in pair]
        (_, first), (_, second) = chosen
        if first == second:
            continue
        board = random_attacker(oracle, rng, RED, rng.pick((first[0], *path(first))))
        for attacker, line in chosen:
            board |= random_pieces(rng, path(line), int(attacker == "c") + int(rng.one_in(4)))
        board |= {line[0]: attacker for attacker, line in chosen}
        yield _Sketch({**board, general: "K"}, (first, second))


def _new_moves(
    oracles: Oracles, sketch: _Sketch, rng: SeededRandom, cover: SeenFeatures
) -> Iterator[Question]:
    """The moves that show something new. Refusals are the questions that cite no rule."""
    oracle, position = oracles[STANDARD], Position(sketch.board, RED)
    checks = len(oracle.checks(*position))
    for move, _ in rng.shuffled(oracle.piece_moves(position)):
        after = moved(sketch.board, move)
        attacks = oracle.checks(after, RED)
        shown = _features(sketch, move, checks, attacks)
        if not cover.lacks(shown) or generals_face(after):
            continue
        verdict = oracle.verdict(position, move)
        if verdict.effect == STAY and (twin := _twin(oracle, position, move, verdict.rules[0])):
            yield Question(oracle, position, move)
            yield twin
            yield from _ignoring_check(oracles, sketch, move, cover)
        elif verdict.effect not in (STAY, WIN):
            yield Question(oracle, position, move, (check_rule(oracle, position),))
        else:
            continue
        cover.add(shown)


def _features(sketch: _Sketch, move: Move, checks: int, attacks: list[Move]) -> list[Hashable]:
    board, lines = sketch
    if any(attack[0] not in [line[0] for line in lines] for attack in attacks):
        return []
    mover, line = board[move[0]], lines[0]
    attacker, what = board[line[0]], role(board, move, line)
    state = checks, bool(attacks), attacker
    if len(lines) == 2:
        if not checks or (what is Role.ELSEWHERE and checks == 1):
            return []
        pair = "".join(sorted(board[each[0]] for each in lines))
        roles = frozenset(role(board, move, each) for each in lines)
        return [(checks, bool(attacks), roles), (checks, bool(attacks), pair, mover == "K")]
    between = [side_of(board[point]) for point in path(line) if point in board]
    if board.get(line[1]) != "K":
        if mover != "K" or move[1] != line[1]:
            return []
        return [
            ("into", state, direction(line), move[1] in board),
            ("into", state, len(between), what),
            ("into", bool(attacks), move),
        ]
    if what is Role.ELSEWHERE:
        return [(state, what, mover if checks else move[1] in board)]
    shown: list[Hashable] = [(state, what, tuple(between[:2]), move[1] in board)]
    if checks or attacks:
        shown += [(state, what, mover), (state, what, direction(line))]
    else:
        shown += [(what, mover), (state, direction(line))]
    return shown


def _twin(oracle: Oracle, position: Position, move: Move, rule: str) -> Question | None:
    """Another move of the piece; or the same move without an enemy; or any other move."""
    board = position.board
    others = nearest_first(move, [*oracle.moves(position)])
    enemies = [point for point, piece in board.items() if side_of(piece) == BLACK]
    twins = [(position, other) for other in others if other[0] == move[0]]
    twins += [(Position(without(board, point), RED), move) for point in enemies]
    twins += [(position, other) for other in others]
    for each, other in twins:
        if is_valid(oracle, each) and oracle.verdict(each, other).effect not in (STAY, WIN):
            return Question(oracle, each, other, (rule,))
    return None


def _ignoring_check(
    oracles: Oracles, sketch: _Sketch, move: Move, cover: SeenFeatures
) -> Iterator[Question]:
    """What the other variants make of a move that `standard` refuses."""
    position = Position(sketch.board, RED)
    rule = check_rule(oracles[STANDARD], position)
    for variant, oracle in oracles.items():
        shown = variant, rule, sketch.board[move[0]] == "K", move[1] in sketch.board
        if variant != STANDARD and oracle.can_move(position.after(move)) and cover.take([shown]):
            yield Question(oracle, position, move, (rule,), ("result",))
            yield Question(oracle, position, None, (rule, "move.list"), ("moves",))
