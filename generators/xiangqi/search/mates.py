"""Finds short games from the opening that end in mate or stalemate, or one move short of it."""

from collections.abc import Hashable, Iterable, Iterator

from generators.sampling import SeededRandom, SeenFeatures
from generators.xiangqi.attack_lines import role
from generators.xiangqi.board import (
    BLACK,
    FILES,
    KINDS,
    RANKS,
    SIDE_PIECES,
    Move,
    Position,
    generals_face,
    is_across_river,
    moved,
    rank_for,
    reversed_move,
    side_of,
)
from generators.xiangqi.fen import write_moves
from generators.xiangqi.geometry import path
from generators.xiangqi.histories import History, replay
from generators.xiangqi.mate_features import mate_state
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.search.history_edits import mirrored, shortened, turned, varied

_ROUNDS = 60_000

_PAWN_RANK = 3


def find_mates(
    oracle: Oracle, kept: list[History], seeds: Iterable[History], rounds: int = _ROUNDS
) -> list[str]:
    """The games of `kept`, and for each feature that they lack the shortest that the search met."""
    search = _MateSearch(oracle)
    for history in *kept, *seeds:
        search.offer_with_checks(history)
    for _ in range(rounds if search.shortest else 0):
        search.step()
    seen = SeenFeatures()
    for history in kept:
        seen.add(game_features(oracle, history))
    found = sorted(set(search.shortest.values()), key=lambda history: (len(history), history))
    found = [history for history in found if seen.take(game_features(oracle, history))]
    return [write_moves(history) for history in sorted(kept + found, key=len)]


def game_features(oracle: Oracle, history: History) -> list[Hashable]:
    """Empty unless the game is legal, and leaves the side to move one move at most."""
    positions = replay(oracle, history) if history else None
    if positions is None:
        return []
    board, side = position = positions[-1]
    moves = oracle.moves(position)
    escape = next(moves, None)
    if next(moves, None):
        return []
    lines = oracle.checks(board, side)
    checkers = "".join(sorted(board[origin] for origin, _ in lines))
    pawns = list(_crossed_pawns(position))
    if escape:
        way_out = role(board, escape, lines[0]) if lines else None
        ways: list[Hashable] = [(checkers[:1], way_out), (bool(lines), board[escape[0]], way_out)]
        return [(side, "escape", each) for each in ways + (pawns if lines else [])]
    features: list[Hashable] = [(side, checkers, board[history[-1][1]])]
    features += [(side, checkers[:1], line[0][0] == line[1][0]) for line in lines]
    features += [(side, "false escape", each) for each in _false_escapes(oracle, position)]
    return features + [(side, bool(lines), pawn) for pawn in pawns]


def _false_escapes(oracle: Oracle, position: Position) -> Iterator[Hashable]:
    """Ways out that only a rule across pieces forbids, or only another piece in the way."""
    board, side = position
    state = mate_state(oracle, position if side == BLACK else position.turned())
    if state and state.checkers:
        yield from sorted(state.false_escapes, key=str)
    for origin, piece in board.items():
        for point in oracle.routes(piece, origin) if side_of(piece) == side else ():
            move = origin, point
            if not oracle.reaches(board, move) and board.get(point) not in SIDE_PIECES[side]:
                after = moved(board, move)
                if not oracle.is_in_check(after, side) and not generals_face(after):
                    blockers = frozenset(side_of(board[p]) for p in path(move) if p in board)
                    yield bool(state and state.checkers), piece, point in board, blockers


def _crossed_pawns(position: Position) -> Iterator[Hashable]:
    """Each one's colour, its file if that is an edge, and whether it is on the last rank."""
    for point, piece in position.board.items():
        if KINDS[piece] == "pawn" and is_across_river(side_of(piece), point):
            edge = point[0] if point[0] in (0, FILES - 1) else None
            yield piece, edge, rank_for(side_of(piece), point) == RANKS - 1


class _MateSearch:
    """Varies the games that it has, and keeps each that is the shortest for a feature."""

    def __init__(self, oracle: Oracle) -> None:
        self.shortest: dict[Hashable, History] = {}
        self._oracle = oracle
        self._rng = SeededRandom("mates")
        self._offered: set[History] = set()

    def step(self) -> None:
        rng = self._rng
        history = rng.pick(list(self.shortest.values()))
        if rng.one_in(2):
            self._offer(shortened(rng, history))
        elif rng.one_in(4):
            self.offer_with_checks(varied(self._oracle, rng, history[:-1]))
        else:
            self._offer(self._with_pawn_advance(history))

    def offer_with_checks(self, history: History) -> None:
        """The game, and the game with each check that could follow."""
        self._offer(history)
        for position in (replay(self._oracle, history) or [])[-1:]:
            for move, _ in self._oracle.piece_moves(position):
                if self._oracle.is_in_check(*position.after(move)):
                    self._offer((*history, move))

    def _offer(self, history: History) -> None:
        if history in self._offered:
            return
        self._offered.add(history)
        features, shortest = game_features(self._oracle, history), self.shortest
        improved = [f for f in features if f not in shortest or len(shortest[f]) > len(history)]
        shortest.update(dict.fromkeys(improved, history))
        for other in (mirrored(history), *turned(history)) if improved else ():
            self._offer(other)

    def _with_pawn_advance(self, history: History) -> History:
        """At some ply a pawn goes across the river or to the end, while the other side waits."""
        rng, at = self._rng, self._rng.pick(range(len(history)))
        board, side = (replay(self._oracle, history[:at]) or [])[-1]
        file, steps = rng.pick((0, 0, 2, 4, 6, 8, 8)), rng.pick((2, 6))
        points = [(file, rank_for(side, (file, _PAWN_RANK + n))) for n in range(steps + 1)]
        wait = rng.pick([move for move, _ in self._oracle.piece_moves(Position(board, -side))])
        inserted: list[Move] = []
        for n in range(steps):
            inserted += [(points[n], points[n + 1]), reversed_move(wait) if n % 2 else wait]
        return (*history[:at], *inserted, *history[at:])
