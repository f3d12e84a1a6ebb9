"""Games at the edge of the move limit and of the draw by material.

A plan has a sign for each ply: `-` quiet, `+` check, `p` a pawn's move, `k` the general's, `x` a
capture, `X` a capture with check, `#` checkmate and `=` stalemate.
"""

from collections.abc import Iterator
from itertools import islice

from generators.errors import GeneratorError
from generators.language import _
from generators.sampling import SeededRandom
from generators.xiangqi.arbiter import Arbiter
from generators.xiangqi.board import KINDS, RED, Board, Move, Position
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.tournament_game import TournamentGame
from generators.xiangqi.validity import is_valid, valid_points

LIMIT, MATERIAL = "end.move-limit", "end.material"

_ATTACKERS = "RCNPrcnp"
_CAPS = (
    (2, "+-+--", "Checks up to the cap all count."),
    (2, "+-+-+--", "A check past the cap and its reply do not count."),
    (1, "+-+-+--", "Two checks past the cap and their replies do not count."),
    (0, "+--", "No check counts."),
    (1, "+---+--", "The checks need not be in a row."),
    (1, "+--+--", "Each side has a cap of its own."),
    (0, "++--", "A reply that checks is left out only once."),
    (1, "+-++--", "A check in reply to one past the cap does not count."),
)


def draw_games(arbiter: Arbiter) -> Iterator[TournamentGame]:
    for about, game in _limits(arbiter):
        yield game._replace(rule=LIMIT, about=about)
    for about, game in _material(arbiter.oracle):
        yield game._replace(rule=MATERIAL, about=about)


def _limits(arbiter: Arbiter) -> Iterator[tuple[str, TournamentGame]]:
    def planned(
        plan: str, counter: int = 0, pieces: str = _ATTACKERS, **options: int
    ) -> TournamentGame:
        named = tuple((name.replace("_", "-"), value) for name, value in options.items())
        return _planned(arbiter.oracle, pieces, plan)._replace(counter=counter, options=named)

    yield "The 99th ply without a capture.", planned("-", 98)
    yield "The 100th ply without a capture.", planned("-", 99)
    yield "The FEN's count and the moves add up to 99.", planned("----", 95)
    yield "The FEN's count and the moves add up to 100.", planned("----", 96)
    yield "The moves alone reach the limit.", planned("-" * 100, pieces="RNrn")
    yield "A pawn's move is the 100th ply.", planned("p", 99)
    yield "Pawns' moves do not reset the count.", planned("pp--", 96)
    yield "A capture as the 100th ply resets the count.", planned("x", 99)
    yield "A capture has reset the count.", planned("-x--", 97)
    yield "A check is the 100th ply.", planned("+", 99)
    yield "Checkmate comes before the limit.", planned("#", 99, "RR")
    yield "Stalemate comes before the limit.", planned("=", 99, "RP")
    yield "A few checks count like other moves.", planned("+-+-+---", 92)
    yield "Ten of twenty checks do not count, nor their replies.", planned("+-" * 20, 62, "RRp")
    for counter in 99, 118, 119:
        yield f"Ply {counter + 1} of 120.", planned("-", counter, move_limit=120)
    long = planned("-" * 200, pieces="RNrn", move_limit=200)
    yield "The moves alone reach a limit of any length.", long
    yield "The moves alone come one ply short of the limit.", long._replace(moves=long.moves[:-1])
    for short in 0, 1:
        yield "The count begins after the capture.", planned("-x---", 1, move_limit=3 + short)
        for cap, plan, about in (
            *_CAPS,
            (1, "+-x-+--", "Checks before a capture are forgotten."),
            (0, "X---", "A capture with check is before the count, so its reply counts."),
        ):
            game = planned(plan, 0 if "x" in plan.lower() else 6, checks_counted=cap)
            limit = ("move-limit", arbiter.play(game).counted_plies() + short)
            yield about, game._replace(options=(limit, *game.options))


def _material(oracle: Oracle) -> Iterator[tuple[str, TournamentGame]]:
    yield "Bare generals.", _planned(oracle, "", "k")
    yield "Advisors and elephants cannot attack.", _planned(oracle, "AABBaabb", "-")
    for piece in "RNCP":
        kind, enemy = KINDS[piece], piece.lower()
        yield f"The last {kind} is taken.", _planned(oracle, f"AB{enemy}", "x")
        yield f"One {kind} is enough to play on.", _planned(oracle, f"A{piece}a", "k")
    yield "One of the last two horses is taken.", _planned(oracle, "Ann", "x")
    yield "The last rook takes the last pawn.", _planned(oracle, "Rp", "x")
    yield "The last rook stands in a corner.", _planned(oracle, "", "k", {(0, 0): "R"})


def _planned(oracle: Oracle, pieces: str, plan: str, fixed: Board | None = None) -> TournamentGame:
    """A game that follows the plan and repeats no position, from a random start."""
    rng = SeededRandom(pieces + plan)
    for _draw in range(20_000):
        board = {rng.pick(valid_points(piece)): piece for piece in "Kk" + pieces} | (fixed or {})
        start = Position(board, RED)
        if len(board) < 2 + len(pieces) + len(fixed or {}) or not is_valid(oracle, start):
            continue
        if not oracle.is_in_check(*start) and (moves := _walk(oracle, rng, [start], plan)):
            return TournamentGame(start, tuple(moves))
    message = _("found no game that follows the plan '{plan}' with the pieces '{pieces}'")
    raise GeneratorError(message.format(plan=plan, pieces=pieces))


def _walk(
    oracle: Oracle, rng: SeededRandom, positions: list[Position], plan: str
) -> list[Move] | None:
    """Tries two moves at each ply, so that a hopeless start is soon given up."""
    if not plan:
        return []
    last = positions[-1]
    fitting = (
        move
        for move in rng.shuffled(oracle.moves(last))
        if last.after(move) not in positions and plan[0] in _signs(oracle, last, move)
    )
    for move in islice(fitting, 2):
        rest = _walk(oracle, rng, [*positions, last.after(move)], plan[1:])
        if rest is not None:
            return [move, *rest]
    return None


def _signs(oracle: Oracle, position: Position, move: Move) -> str:
    after = position.after(move)
    checks = oracle.is_in_check(*after)
    if move[1] in position.board:
        return ("X" if checks else "x") * oracle.can_move(after)
    if not oracle.can_move(after):
        return "#" if checks else "="
    return "+" if checks else "-" + position.board[move[0]].lower()
