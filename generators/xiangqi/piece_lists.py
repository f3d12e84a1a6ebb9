"""Whole move lists for one piece on each of its points, alone and among other pieces."""

import itertools
from collections.abc import Callable, Iterator

from generators.graph import CAPTURE, STAY
from generators.sampling import SeededRandom
from generators.xiangqi.board import BLACK, RED, Board, Move, Point, Position
from generators.xiangqi.geometry import direction, path, pieces_allowed_on, random_piece
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.placement import valid_positions
from generators.xiangqi.question import Question
from generators.xiangqi.validity import valid_points

_MAX_OTHER_PIECES = 4
_ATTEMPTS = 20
_PLACEMENTS = 10

# Puts pieces along one of the routes that lead in one direction.
_Placer = Callable[[Oracle, SeededRandom, str, list[Move]], Board]


def piece_lists(oracle: Oracle, piece: str) -> Iterator[Question]:
    """Between them the lists of a point try each direction empty, with a target, and blocked."""
    for origin in valid_points(piece):
        rng = SeededRandom(f"{piece} lists {origin}")
        yield from _list(oracle, origin, [{origin: piece}])
        rays = _rays(oracle, piece, origin)
        for placer in _target, _blocker:
            for group in _groups(oracle, rng, piece, rays, placer):
                sketches = [{origin: piece} for _ in range(_ATTEMPTS)]
                for sketch, ray in itertools.product(sketches, group):
                    sketch |= placer(oracle, rng, piece, ray)
                yield from _list(oracle, origin, sketches)


def _rays(oracle: Oracle, piece: str, origin: Point) -> list[list[Move]]:
    rays: dict[Point, list[Move]] = {}
    for destination in oracle.routes(piece, origin):
        rays.setdefault(direction((origin, destination)), []).append((origin, destination))
    return list(rays.values())


def _groups(
    oracle: Oracle, rng: SeededRandom, piece: str, rays: list[list[Move]], placer: _Placer
) -> Iterator[list[list[Move]]]:
    """Shares the directions out among boards, so that none is crowded."""
    group: list[list[Move]] = []
    points: set[Point] = set()
    for ray in rays:
        if needed := placer(oracle, rng, piece, ray).keys():
            if len(points | needed) > _MAX_OTHER_PIECES:
                yield group
                group, points = [], set()
            group.append(ray)
            points |= needed
    if group:
        yield group


def _target(_oracle: Oracle, rng: SeededRandom, _piece: str, ray: list[Move]) -> Board:
    destination = rng.pick(ray)[1]
    return {destination: random_piece(rng, BLACK, destination)}


def _blocker(oracle: Oracle, rng: SeededRandom, piece: str, ray: list[Move]) -> Board:
    """A piece in the way, with an enemy beyond it if that makes it a screen."""
    routes = [move for move in ray if path(move)]
    if not routes:
        return {}
    move = origin, destination = rng.pick(routes)
    point = rng.pick(path(move))
    # Red's own blockers have few moves, to keep the list about the one piece.
    pieces = pieces_allowed_on(BLACK, point) + pieces_allowed_on(RED, point, "ABP")
    blocker = {point: rng.pick(pieces)}
    screened = blocker | {destination: random_piece(rng, BLACK, destination)}
    captures = oracle.piece_ruling({origin: piece, **screened}, move).effect == CAPTURE
    return screened if captures else blocker


def _list(oracle: Oracle, origin: Point, sketches: list[Board]) -> Iterator[Question]:
    """The list of the least flawed position that can be made of any of the sketches."""
    routes = [(origin, to) for to in oracle.routes(sketches[0][origin], origin)]
    reserved = {point for move in routes for point in (move[1], *path(move))}
    candidates = []
    for keep_clear, sketch in itertools.product((reserved, ()), sketches):
        for position in itertools.islice(valid_positions(oracle, sketch, keep_clear), _PLACEMENTS):
            flaws = _flaws(oracle, position, reserved - sketch.keys())
            candidates.append((flaws, position))
            if not any(flaws):
                break
        if candidates and not any(candidates[-1][0]):
            break
    if candidates:
        _, chosen = min(candidates, key=lambda candidate: candidate[0])
        yield Question(oracle, chosen, None, _rules(oracle, chosen, routes), ("moves",))


def _flaws(oracle: Oracle, position: Position, reserved: set[Point]) -> tuple[bool, bool, bool]:
    """Worst first: Red is in check; a general is in the way; the list differs by profile."""
    return (
        oracle.is_in_check(*position),
        not reserved.isdisjoint(position.board),
        len([*oracle.moves(position)]) != len([*oracle.piece_moves(position)]),
    )


def _rules(oracle: Oracle, position: Position, routes: list[Move]) -> tuple[str, ...]:
    rulings = [oracle.piece_ruling(position.board, move) for move in routes]
    rulings.sort(key=lambda ruling: ruling.effect != STAY)
    return "move.list", *dict.fromkeys(ruling.rules[0] for ruling in rulings)
