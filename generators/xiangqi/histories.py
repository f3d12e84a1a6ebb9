"""Games from the opening position that every program can be expected to play through."""

from generators.xiangqi.board import Move, Position, find_general
from generators.xiangqi.fen import read_fen
from generators.xiangqi.oracle import Oracle

History = tuple[Move, ...]

OPENING = read_fen("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w")

# Some programs end the game after this many plies without a capture, or at a first repetition.
QUIET_PLIES = 50


def replay(oracle: Oracle, history: History) -> list[Position] | None:
    """The opening position and each that follows; None if some ply may not be played."""
    positions = [OPENING]
    for move in history:
        if not may_follow(oracle, positions, move):
            return None
        positions.append(positions[-1].after(move))
    return positions


def may_follow(oracle: Oracle, positions: list[Position], move: Move) -> bool:
    """Whether the game goes on, the move is legal, and no program would call a draw after it."""
    last = positions[-1]
    if find_general(last.board, last.side) is None or not oracle.allows(last, move):
        return False
    if move[1] in last.board:
        return True
    quiet = [each for each in positions if len(each.board) == len(last.board)]
    return len(quiet) < QUIET_PLIES and last.after(move) not in quiet
