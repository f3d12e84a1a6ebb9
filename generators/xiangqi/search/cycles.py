"""A random search over cycles: small boards on which each side moves a piece out and back."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from generators.sampling import SeededRandom
from generators.xiangqi.arbiter import REPETITION, THREAT, Arbiter
from generators.xiangqi.board import (
    BLACK,
    POINTS,
    RED,
    Board,
    Move,
    Position,
    Side,
    between,
    piece_of,
    reversed_move,
    side_of,
    without,
)
from generators.xiangqi.conduct import Span
from generators.xiangqi.fen import read_fen, read_move
from generators.xiangqi.geometry import neighbours, origins, random_piece
from generators.xiangqi.search.repetition_features import (
    apparent_exemptions,
    check_in_chase_features,
    conduct,
    move_class,
    outcome_features,
    threat_features,
)
from generators.xiangqi.search.unclear import is_unclear
from generators.xiangqi.tournament_game import TournamentGame
from generators.xiangqi.validity import valid_points

_TRIALS = 250_000
_MOST_PIECES = 10
_LETTERS = "RRNNCCPAB"

# Shapes that chance seldom finds.
_SEED_CYCLES = (
    ("4k4/9/9/2p5R/2N6/9/9/9/9/2RK5 w", "c5e6", "e9e8"),  # a horse uncovers two rooks in turn
    ("4k4/9/9/9/2p5R/2N6/9/9/9/2RK5 w", "c4e5", "e9e8"),
    ("4k4/9/9/9/9/2p5R/2N6/9/9/2RK5 w", "c3e4", "e9e8"),
    ("4k4/9/1n7/9/2P6/9/9/9/9/1CC2K3 w", "c5b5", "b7c9"),  # a pawn screens or uncovers
    ("4k4/9/1n7/9/1P7/9/9/9/9/1RR2K3 w", "b5c5", "b7c9"),
    ("5k3/9/9/3n5/9/9/9/9/4K4/3CC4 w", "e1d1", "d6e4"),  # and so does the general
    ("5k3/9/9/3n5/9/9/9/9/3K5/3RR4 w", "d1e1", "d6e4"),
    ("4k4/9/4r4/R8/9/9/9/9/9/4K4 w", "a6a7", "e7e6"),  # the victim is pinned
    ("4k4/9/4c4/C1P6/9/9/9/9/9/4K4 w", "a6a7", "e7e6"),
    ("4k4/9/9/9/9/9/c8/4R4/9/4K4 w", "e2e3", "a3a2"),  # the attacker is pinned
    ("3k5/4r4/9/9/9/9/c8/4R4/9/4K4 w", "e2e3", "a3a2"),
    ("5k3/9/9/9/9/9/9/3A1c3/9/3KR4 w", "d2e1", "f2e2"),  # an advisor takes turns with a rook
    ("5k3/9/9/9/9/9/5p3/3A1c3/9/3KR4 w", "d2e1", "f2e2"),
    ("5k3/9/9/9/9/9/5p3/3A1p3/9/3KR4 w", "d2e1", "f2e2"),
    ("9/4k4/9/9/9/9/9/3pr4/3c1N3/5KB2 w", "f1d0", "e2h2"),  # an elephant does
    ("4k4/9/4n4/9/1c7/9/9/4R4/9/3R1K3 w", "e2b2", "b5d5"),  # a pin renews a threat
    ("9/4k4/9/4rc3/3N5/3R5/9/9/3K5/9 w", "d4e4", "e8d8"),
    ("5k3/4r4/9/9/9/9/c3R4/9/9/4K4 w", "e0d0", "e8d8"),  # a pin and a check in turn
    ("5r3/3k5/3c5/9/9/3R5/9/3C5/5K3/9 w", "d4f4", "d7f7"),  # each check is answered by one
    ("c3r4/4k4/9/9/9/9/9/9/4A4/1R2K4 w", "b0a0", "a9b9"),  # a protector behind its general
    ("4n4/4k4/9/2c6/4n4/R8/9/9/9/4K4 w", "a4a6", "c6c4"),  # and one pinned in front of it
)


class Cycle(NamedTuple):
    """Red moves first."""

    board: Board
    red: Move
    black: Move

    @property
    def loop(self) -> tuple[Move, ...]:
        return self.red, self.black, reversed_move(self.red), reversed_move(self.black)

    def game(self) -> TournamentGame:
        return TournamentGame(Position(self.board, RED), self.loop * 2)

    def one_ply_later(self) -> "Cycle":
        """The same cycle from Black's first move, with the sides exchanged."""
        position = Position(self.board, RED).after(self.red)
        later = TournamentGame(position, (self.black, reversed_move(self.red))).turned()
        return Cycle(later.start.board, *later.moves)


class CyclePool:
    """The smallest cycle found for each feature, and for each partial one that may lead to it."""

    def __init__(self, arbiter: Arbiter) -> None:
        self._arbiter = arbiter
        self._rng = SeededRandom("cycles")
        self._best: dict[Hashable, Cycle] = {}
        self._keys: list[Hashable] = []
        self._features: list[tuple[str, str, str]] = []
        for fen, red, black in _SEED_CYCLES:
            self._offer(Cycle(read_fen(fen).board, read_move(red), read_move(black)))
        for attempt in range(_TRIALS):
            is_random = attempt < _TRIALS // 20 or self._rng.one_in(20)
            if cycle := self._random_cycle() if is_random else self._varied():
                self._offer(cycle)

    def games(self, topic: str) -> Iterator[TournamentGame]:
        for key in sorted(self._features):
            if key[0] == topic:
                yield self._best[key].game()._replace(rule=key[1], about=key[2])

    def _offer(self, cycle: Cycle) -> None:
        game = TournamentGame(Position(cycle.board, RED), cycle.loop)
        play = self._arbiter.play(game)
        if not _can_repeat(cycle) or not self._arbiter.is_playable(play):
            return
        span = Span(play.oracle, play.threats, game.start, game.moves)
        features = [] if is_unclear(span) else list(_features(span))
        features += [(REPETITION, *feature) for feature in check_in_chase_features(span)]
        self._features += [key for key in dict.fromkeys(features) if key not in self._best]
        improved = False
        for key in (*features, *_partial_features(span)):
            if key not in self._best:
                self._keys.append(key)
            best = self._best.get(key)
            improved |= best is None or len(cycle.board) < len(best.board)
            # One of equal size takes over too, so that the search keeps moving.
            if best is None or len(cycle.board) <= len(best.board):
                self._best[key] = cycle
        if improved:
            self._offer(cycle.one_ply_later())
            for point in cycle.board:
                self._offer(cycle._replace(board=without(cycle.board, point)))

    def _random_cycle(self) -> Cycle | None:
        """A piece that follows a fleeing one to and fro, going by their routes alone."""
        rng, routes = self._rng, self._arbiter.oracle.routes
        attacker, victim = rng.pick("KABNRCP"), rng.pick("kabnrcp")
        origin = rng.pick(valid_points(attacker))
        end = rng.pick(list(routes(attacker, origin)))
        flights = [
            (first, second)
            for first in routes(attacker, end)
            for second in routes(victim, first)
            if second in routes(attacker, origin) and first in valid_points(victim)
        ]
        if not flights:
            return None
        flight = rng.pick(flights)
        board = {
            rng.pick(valid_points(general)): general
            for general in "Kk"
            if general not in (attacker, victim)
        }
        for line in (end, flight[0]), (origin, flight[1]):
            if attacker == "C" and between(line):
                screen = rng.pick(between(line))
                board[screen] = random_piece(rng, rng.pick((RED, BLACK)), screen)
        return Cycle(board | {origin: attacker, flight[0]: victim}, (origin, end), flight)

    def _varied(self) -> Cycle | None:
        rng = self._rng
        features: Sequence[Hashable] = self._features
        parent = self._best[rng.pick(self._keys if rng.one_in(2) else features)]
        board, red, black = parent.one_ply_later().one_ply_later() if rng.one_in(3) else parent
        for _ in range(rng.pick((1, 1, 2))):
            point = rng.pick(list(board))
            match rng.pick(("add", "add", "shift", "change", "aim")):
                case "aim" if len(board) < _MOST_PIECES:
                    target = rng.pick((*red, *black, point))
                    piece = piece_of(rng.pick((RED, BLACK, BLACK)), rng.pick(_LETTERS))
                    if points := origins(self._arbiter.oracle, piece, target):
                        board = {rng.pick(points): piece} | board
                case "shift" if point not in (red[0], black[0]):
                    piece = board[point]
                    board = {rng.pick(valid_points(piece)): piece} | without(board, point)
                case "change" if board[point] not in "Kk":
                    board = board | {point: random_piece(rng, side_of(board[point]), point)}
                case _ if len(board) < _MOST_PIECES:
                    board = self._with_piece(board | {red[1]: "", black[1]: ""})
                    board = {point: piece for point, piece in board.items() if piece}
        return self._with_moves(
            board, None if rng.one_in(5) else red, None if rng.one_in(5) else black
        )

    def _with_piece(self, board: Board) -> Board:
        """One more piece, in line with another or near it, where it is likely to matter."""
        rng = self._rng
        anchor = rng.pick(list(board))
        if rng.one_in(3):
            point = rng.pick(neighbours(rng.pick(neighbours(anchor))))
        else:
            point = rng.pick([p for p in POINTS if p[0] == anchor[0] or p[1] == anchor[1]])
        return {point: random_piece(rng, rng.pick((RED, BLACK)), point, _LETTERS)} | board

    def _with_moves(self, board: Board, red: Move | None, black: Move | None) -> Cycle | None:
        red, black = red or self._quiet_move(board, RED), black or self._quiet_move(board, BLACK)
        return Cycle(board, red, black) if red and black else None

    def _quiet_move(self, board: Board, side: Side) -> Move | None:
        moves = self._arbiter.oracle.piece_moves(Position(board, side))
        quiet = [move for move, _ in moves if move[1] not in board]
        return self._rng.pick(quiet) if quiet else None


def _can_repeat(cycle: Cycle) -> bool:
    board, red, black = cycle
    is_quiet = red[1] != black[1] and red[1] not in board and black[1] not in board
    has_attacker = not set("RNCPrncp").isdisjoint(board.values())
    return is_quiet and has_attacker and red[0] in board and black[0] in board


def _features(span: Span) -> Iterator[tuple[str, str, str]]:
    yield from ((THREAT, *feature) for feature in threat_features(span))
    yield from ((REPETITION, *feature) for feature in outcome_features(span))


def _partial_features(span: Span) -> Iterator[Hashable]:
    yield (conduct(span, RED), conduct(span, BLACK), *map(move_class, span.plies))
    for [first, *_], [second, *_] in span.repeated_attacks(RED):
        yield first.attack.kinds, first.column, second.is_threat
        yield first.column, *apparent_exemptions(first.attack)
