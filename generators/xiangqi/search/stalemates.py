"""Finds games that end in stalemate, which random play hardly ever reaches."""

from collections.abc import Iterator
from typing import NamedTuple

from generators.sampling import SeededRandom
from generators.xiangqi.board import Position, Side, side_of
from generators.xiangqi.histories import OPENING, History, may_follow
from generators.xiangqi.oracle import Oracle

_WIDTH = 12
_MOST_PLIES = 70
# A piece that the loser still has counts as this many of its moves.
_PIECE_WEIGHT = 3


class _Game(NamedTuple):
    history: History
    positions: list[Position]


def stalemate(oracle: Oracle, rng: SeededRandom, loser: Side) -> History | None:
    """A beam search in which both sides work to strip the loser and hem in what is left."""
    beam = [_Game((), [OPENING])]
    for _ in range(_MOST_PLIES):
        games = rng.shuffled(longer for game in beam for longer in _continued(oracle, game))
        games.sort(key=lambda game: _mobility(oracle, game.positions[-1], loser))
        beam = []
        for game in games:
            position = game.positions[-1]
            if oracle.is_in_check(*position) or position in [g.positions[-1] for g in beam]:
                continue
            if position.side == loser and not oracle.can_move(position):
                return game.history
            beam.append(game)
            if len(beam) == _WIDTH:
                break
    return None


def _continued(oracle: Oracle, game: _Game) -> Iterator[_Game]:
    history, positions = game
    for move, _ in oracle.piece_moves(positions[-1]):
        if may_follow(oracle, positions, move):
            yield _Game((*history, move), [*positions, positions[-1].after(move)])


def _mobility(oracle: Oracle, position: Position, loser: Side) -> int:
    """The loser's pieces and moves, less one piece if the winner is about to take one."""
    board = position.board
    pieces = sum(side_of(piece) == loser for piece in board.values())
    if position.side != loser:
        pieces -= any(move[1] in board for move, _ in oracle.piece_moves(position))
    as_loser = Position(board, loser)
    moves = oracle.moves(as_loser) if pieces <= 6 else oracle.piece_moves(as_loser)
    return _PIECE_WEIGHT * pieces + sum(1 for _ in moves)
