"""Is Red in check? Every attack on the general, and the near misses."""

from collections.abc import Hashable, Iterator

from generators.sampling import SeededRandom, SeenFeatures
from generators.xiangqi.attack_lines import lines_to, random_blockers
from generators.xiangqi.board import (
    BLACK,
    RED,
    Board,
    Move,
    Position,
    generals_face,
    length,
    moved,
    offset,
    side_of,
)
from generators.xiangqi.geometry import (
    NO_GENERAL,
    STEPS,
    direction,
    neighbours,
    path,
    random_piece,
    random_pieces,
    zone,
)
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.placement import valid_positions
from generators.xiangqi.question import Question
from generators.xiangqi.sketches import wrapped
from generators.xiangqi.validity import valid_points

# A program that only lists moves reveals a check by whether this pawn may move.
_SPARE_PAWNS = ((0, 3), (8, 3), (2, 3))

_LineSketch = tuple[Board, Move, list[Hashable]]


def detection(oracle: Oracle) -> Iterator[Question]:
    rng, cover = SeededRandom("detection"), SeenFeatures()
    sketches = [*_on_a_line(oracle, rng), *_off_the_lines(oracle, rng)]
    for sketch, line, shown in rng.shuffled(sketches):
        checks = oracle.checks(sketch, RED)
        if checks not in ([], [line]):
            continue
        attacker = sketch[line[0]]
        features: list[Hashable] = [(attacker, bool(checks), feature) for feature in shown]
        if checks:
            features.append((attacker, line))
        if not cover.lacks(features) or not (position := _position_for_line(oracle, sketch, line)):
            continue
        cover.add(features)
        rules = ("check.detect", "move.list")
        yield Question(oracle, position, None, rules, ("check", "moves"))
        # Without the move list, the question suits programs that let check be ignored too.
        if is_first := cover.take([("alone", attacker, bool(checks), direction(line))]):
            yield Question(oracle, position, None, rules[:1], ("check",))
        if is_first or not _unrelated_move(oracle, position, line):
            yield from _by_a_move(oracle, sketch, line)


def _by_a_move(oracle: Oracle, sketch: Board, line: Move) -> Iterator[Question]:
    """The question for a program that cannot say whether it is in check."""
    for board in _with_spare_pawn(sketch, line):
        position = _position_for_line(oracle, board, line)
        if position and (move := _unrelated_move(oracle, position, line)):
            yield Question(oracle, position, move, ("check.detect", "check.exposed"))
            return


def _unrelated_move(oracle: Oracle, position: Position, line: Move) -> Move | None:
    """A move that leaves the line as it is, and so is legal exactly when there is no check."""
    points = {*line, *path(line)}
    for move, _ in oracle.piece_moves(position):
        if points.isdisjoint(move) and not generals_face(moved(position.board, move)):
            return move
    return None


def _on_a_line(oracle: Oracle, rng: SeededRandom) -> Iterator[_LineSketch]:
    """The attacker's geometry is right; what stands between, or beside, decides."""
    for general in valid_points("K"):
        for attacker, line in lines_to(oracle, BLACK, general):
            bare = {general: "K", line[0]: attacker}
            heading = direction(line)
            for blockers in random_blockers(rng, line, draws=4):
                shown: list[Hashable] = [(len(blockers), heading), (len(blockers), general)]
                shown.append((len(blockers) > 0, length(line)))
                if len(blockers) == 1:
                    [(point, piece)] = blockers.items()
                    ends = point == path(line)[0], point == path(line)[-1]
                    shown += [piece, (heading, side_of(piece), ends)]
                    shown += [line] if length(line) <= 2 else []
                yield bare | blockers, line, shown
            for point in neighbours(general) if length(line) <= 2 else []:
                if point not in (line[0], *path(line)) and length((point, line[0])) == 1:
                    beside = bare | random_pieces(rng, (point,), 1)
                    yield beside, line, [("beside", heading, offset((general, point)))]


def _off_the_lines(oracle: Oracle, rng: SeededRandom) -> Iterator[_LineSketch]:
    """The attacker's geometry is wrong, unless a program blurs shapes or wraps round an edge."""
    for general in valid_points("K"):
        for attacker in NO_GENERAL.lower():
            for origin in valid_points(attacker):
                line = origin, general
                if origin == general or general in oracle.routes(attacker, origin):
                    continue
                bare, shape = {general: "K", origin: attacker}, offset(line)
                is_near = length(line) <= 2 or abs(shape[0]) == abs(shape[1])
                shown: list[Hashable] = [("zone", zone(origin))]
                if is_near or wrapped(oracle, attacker, shape):
                    shown.append(shape)
                elif 1 in (abs(shape[0]), abs(shape[1])):
                    shown.append(("next line", direction(line), abs(shape[0]) == 1))
                yield bare, line, shown
                if attacker == "c":
                    yield from _screened_misses(rng, bare, line)


def _screened_misses(rng: SeededRandom, bare: Board, line: Move) -> Iterator[_LineSketch]:
    """A cannon with a screen on a diagonal, or with one on the general's line and itself off it."""
    files, ranks = offset(line)
    if path(line):
        yield bare | random_pieces(rng, path(line), 1), line, [("screened", direction(line))]
    elif 1 in (abs(files), abs(ranks)):
        point = rng.pick(neighbours(line[1], STEPS))
        screen = {point: random_piece(rng, RED, point)}
        feature = "screened", offset((line[1], point)), direction(line), abs(files) == 1
        yield screen | bare, line, [feature]


def _with_spare_pawn(sketch: Board, line: Move) -> Iterator[Board]:
    taken = {*line, *path(line), *sketch}
    return ({**sketch, spare: "P"} for spare in _SPARE_PAWNS if spare not in taken)


def _position_for_line(oracle: Oracle, sketch: Board, line: Move) -> Position | None:
    if not any(side_of(piece) == RED and piece != "K" for piece in sketch.values()):
        sketch = next(_with_spare_pawn(sketch, line))
    checks = [line] if line in oracle.checks(sketch, RED) else []
    positions = valid_positions(oracle, sketch, (*line, *path(line)))
    return next((each for each in positions if oracle.checks(each.board, RED) == checks), None)
