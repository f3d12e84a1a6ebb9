"""Places Xiangqi cases in the graphs' tables."""

from collections.abc import Collection, Iterator, Sequence

from generators.graph import INHERITED, STAY, WIN
from generators.table import Table
from generators.xiangqi.across_facts import PlayedMove
from generators.xiangqi.algebraic import ALGEBRAIC
from generators.xiangqi.algebraic_facts import WrittenMove
from generators.xiangqi.arbiter import REPETITION, THREAT, deciding_attack
from generators.xiangqi.board import KINDS, POINTS, Move, Position, moved, side_of
from generators.xiangqi.fen import read_fen, read_move, write_fen, write_move
from generators.xiangqi.game import Xiangqi
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.piece_facts import PieceMove
from generators.xiangqi.repetition_facts import PlayedGame
from generators.xiangqi.tournament_game import DEFAULTS, TournamentGame
from generators.xiangqi.variant import KING_CAPTURE, STANDARD, Variant

from .placing import (
    Placed,
    Request,
    boundaries_met,
    decided_move,
    moves_to_the_end,
    played_moves,
    profiles_of,
    whole_requests,
)
from .result import Fields
from .xiangqi_boundaries import BOUNDARIES, Test, TriedMove

CHECK = "check"
# Every move passes through the graphs across pieces. Columns with these rules are no sign that a
# case is about them.
_INCIDENTAL_RULES = {
    CHECK: (INHERITED, "board.bounds", "turn.order", "end.general-captured"),
    REPETITION: (INHERITED, "end.checkmate", "end.stalemate"),
}


def _start(case: Fields) -> Position:
    return read_fen(" ".join(case["position"].split()[:2]))


def _request(variant: Variant, position: Position, move: Move) -> Request:
    options = (f"--set={name}={value}" for name, value in variant.options)
    flags = ("--game=xiangqi", f"--profile={variant.profile}", *options)
    return flags, f"legal\t{write_fen(position)}\t-\t{write_move(move)}"


def _own_kind(position: Position, move: Move) -> str:
    """That of the moving piece, or "" if the side to move has none there."""
    piece = position.board.get(move[0])
    return KINDS[piece] if piece and side_of(piece) == position.side else ""


class XiangqiPlacer:
    def __init__(self, tables: Sequence[Table]) -> None:
        self._game = Xiangqi(tables)
        self._rules = {column.id: column.rule for table in tables for column in table.columns}

    def boundaries(self, topic: str) -> Sequence[Test]:
        return BOUNDARIES[topic]

    def outcome(self, case: Fields) -> tuple[str, str]:
        oracle, position = self._oracles(case)[-1], _start(case)
        for move in map(read_move, played_moves(case)):
            if not oracle.allows(position, move):
                return write_fen(position), ""
            position = position.after(move)
        effect = oracle.verdict(position, read_move(case["move"])).effect if "move" in case else ""
        if effect not in ("", STAY) and (play := self._play(case)):
            effect = self._game.arbiter.outcomes.ruling(play).effect
        return write_fen(position), effect

    def topics_meant(self, case: Fields) -> list[str]:
        if "move" not in case or case["expect"].keys() == {"text"}:
            return []
        board = read_fen(self.outcome(case)[0]).board
        return [KINDS[board[point]] for point in read_move(case["move"])[:1] if point in board]

    def place(self, case: Fields, topics: Collection[str]) -> Iterator[Placed]:
        history, move = decided_move(case)
        expect = case["expect"]
        for oracle in self._oracles(case):
            if move:
                position = self._after(case, history)
                yield from self._place_move(oracle, position, read_move(move), case, topics)
            if "moves" in expect:
                position = self._after(case, moves_to_the_end(case))
                yield from self._place_list(oracle, position, expect["moves"].split(), topics)
        if CHECK in topics and expect.keys() & {"check", "result", "effect"}:
            requests = whole_requests(case, "end.checkmate", ["legal", "check", "result"])
            is_meant = not move and "tournament" not in profiles_of(case)
            yield Placed(CHECK, requests=requests, is_incidental=not is_meant)
        if ALGEBRAIC in topics and any(key.startswith(ALGEBRAIC) for key in expect.get("text", ())):
            yield self._place_text(case)
        if (REPETITION in topics or THREAT in topics) and (play := self._play(case)):
            yield from (each for each in self._place_game(case, play) if each.topic in topics)

    def subject(self, topic: str, case: Fields) -> object:
        if "move" not in case:
            return None
        if topic in (REPETITION, THREAT):
            play = self._play(case)
            if topic == REPETITION or play is None:
                return play
            record = deciding_attack(play.span) if play.is_repeated() else None
            return record and record.attack
        oracle, move = self._oracles(case)[-1], read_move(case["move"])
        position = self._after(case, played_moves(case))
        board = position.board
        if topic == ALGEBRAIC:
            return WrittenMove(oracle, position, move) if oracle.allows(position, move) else None
        if topic != CHECK:
            piece = board.get(move[0])
            return PieceMove(oracle.variant, board, side_of(piece), move) if piece else None
        effect = oracle.piece_ruling(board, move).effect if _own_kind(position, move) else None
        after = board if effect in (None, STAY) else moved(board, move)
        return PlayedMove(oracle, position, move, effect, after)

    def _oracles(self, case: Fields) -> list[Oracle]:
        """Under the tournament profile a move is legal if it is under the standard one."""
        facing = tuple(each for each in case.get("options", {}).items() if each[0] == "facing")
        variants = (
            Variant(name, facing) if name == KING_CAPTURE.profile else STANDARD
            for name in profiles_of(case)
        )
        return [self._game.oracles[variant] for variant in dict.fromkeys(variants)]

    @staticmethod
    def _after(case: Fields, moves: Sequence[str]) -> Position:
        position = _start(case)
        for move in moves:
            position = position.after(read_move(move))
        return position

    def _play(self, case: Fields) -> PlayedGame | None:
        """The case's game, if it is under the tournament profile and all its moves are legal."""
        moves = tuple(map(read_move, moves_to_the_end(case)))
        if "tournament" not in profiles_of(case) or not moves:
            return None
        given = case.get("options", {})
        options = tuple((name, given[name]) for name in DEFAULTS if name in given)
        counter = int(case["position"].split()[4])
        play = self._game.arbiter.play(TournamentGame(_start(case), moves, counter, options))
        return play if play.is_legal() else None

    def _place_move(
        self, oracle: Oracle, position: Position, move: Move, case: Fields, topics: Collection[str]
    ) -> Iterator[Placed]:
        """The graphs do not know of a general that was taken earlier, or that never was there."""
        expected = case["expect"].get("effect")
        is_legal = oracle.allows(position, move)
        if is_legal == (expected == STAY):
            return
        if _own_kind(position, move) in topics:
            yield from self._in_piece_table(oracle, position, move, is_legal)
        if CHECK in topics and expected in (None, oracle.verdict(position, move).effect):
            yield self._across_pieces(oracle, position, move)

    def _place_list(
        self, oracle: Oracle, position: Position, listed: Collection[str], topics: Collection[str]
    ) -> Iterator[Placed]:
        """A list says of each move on the board whether it is legal, but not whether it wins."""
        legal = set(map(read_move, listed))
        for origin in position.board:
            kind = _own_kind(position, (origin, origin))
            for move in ((origin, point) for point in POINTS if point != origin):
                if kind in topics:
                    found = self._in_piece_table(oracle, position, move, move in legal)
                    yield from (each._replace(is_incidental=True) for each in found)
                is_route = move[1] in oracle.routes(position.board[origin], origin)
                if CHECK in topics and is_route and oracle.verdict(position, move).effect != WIN:
                    yield self._across_pieces(oracle, position, move)._replace(is_incidental=True)

    def _in_piece_table(
        self, oracle: Oracle, position: Position, move: Move, is_legal: bool
    ) -> Iterator[Placed]:
        """A move that the piece may make, but that check forbids, shows nothing of the piece."""
        kind, ruling = _own_kind(position, move), oracle.piece_ruling(position.board, move)
        if is_legal or ruling.effect == STAY:
            tried = TriedMove(oracle, position, move, () if is_legal else ruling.rules)
            # Without the rule of check, the reference tries no other piece's moves.
            request = _request(KING_CAPTURE, position, move)
            yield Placed(kind, ruling.column, boundaries_met(BOUNDARIES[kind], tried), (request,))

    def _across_pieces(self, oracle: Oracle, position: Position, move: Move) -> Placed:
        verdict = oracle.verdict(position, move)
        tried = TriedMove(oracle, position, move, verdict.rules if verdict.effect == STAY else ())
        piece_allows = verdict.piece is not None and verdict.piece.effect != STAY
        return Placed(
            CHECK,
            verdict.column,
            boundaries_met(BOUNDARIES[CHECK], tried) if piece_allows else frozenset(),
            (_request(oracle.variant, position, move),),
            self._rules[verdict.column] in _INCIDENTAL_RULES[CHECK],
        )

    def _place_text(self, case: Fields) -> Placed:
        oracle, move = self._oracles(case)[-1], read_move(case["move"])
        position = self._after(case, played_moves(case))
        column = self._game.writer.ruling(WrittenMove(oracle, position, move)).column
        met = boundaries_met(BOUNDARIES[ALGEBRAIC], TriedMove(oracle, position, move, ()))
        return Placed(
            ALGEBRAIC, column, met, whole_requests(case, "history.play", ["write", "read"])
        )

    def _place_game(self, case: Fields, play: PlayedGame) -> Iterator[Placed]:
        if not case["expect"].keys() & {"result", "effect"}:
            return
        arbiter = self._game.arbiter
        ruling = arbiter.outcomes.ruling(play)
        tried = TriedMove(play.oracle, play.positions[-2], play.game.moves[-1], (), play)
        requests = whole_requests(case, "repetition.draw", ["result"])
        is_incidental = self._rules[ruling.column] in _INCIDENTAL_RULES[REPETITION]
        met = boundaries_met(BOUNDARIES[REPETITION], tried)
        yield Placed(REPETITION, ruling.column, met, requests, is_incidental)
        if play.is_repeated():
            record = deciding_attack(play.span)
            own = arbiter.threats.ruling(record.attack) if record else None
            if own and (own.effect, own.rules[0]) == (ruling.effect, ruling.rules[0]):
                yield Placed(
                    THREAT, own.column, boundaries_met(BOUNDARIES[THREAT], tried), requests
                )
            else:
                yield Placed(THREAT, requests=requests, is_incidental=True)
