"""Cases for algebraic notation. Its graph says what a text names of the origin."""

import json
import re
import zlib
from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import NamedTuple

from generators.case import Case
from generators.game import Sample
from generators.graph import WIN
from generators.judge import Judge
from generators.language import _
from generators.sampling import SeededRandom, SeenFeatures
from generators.table import Ruling, Table
from generators.xiangqi.algebraic_facts import WrittenMove, find_algebraic_fact
from generators.xiangqi.board import (
    LETTERS,
    RED,
    Board,
    Point,
    Position,
    moved,
    offset,
    turned_move,
)
from generators.xiangqi.fen import read_fen, read_move, write_fen, write_move
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.validity import is_valid, valid_points

ALGEBRAIC, MOVES = "algebraic", "moves.txt"
_LINE = re.compile(r"(\S+ w) (\S+)")
_BOARDS_OF_A_SIZE = 1500


class Spelling(NamedTuple):
    name: str
    first_rank: int
    letters: dict[str, str]

    def rank(self, point: Point) -> str:
        return str(point[1] + self.first_rank)

    def point(self, point: Point) -> str:
        return _file(point) + self.rank(point)


_HE = {"N": "H", "B": "E"}
SPELLINGS = (
    Spelling("algebraic", 0, _HE),
    Spelling("algebraic-nb", 0, {}),
    Spelling("algebraic-1", 1, _HE),
    Spelling("algebraic-1-nb", 1, {}),
)


def texts(written: WrittenMove, rule: str, spelling: Spelling) -> list[str]:
    """The usual text, and then the other forms that programs read in its place."""
    oracle, position, (origin, point) = written
    letter = spelling.letters.get(written.piece.upper(), written.piece.upper())
    named = {
        "algebraic.origin": _file(origin),
        "algebraic.pawn": _file(origin),
        "algebraic.rank": spelling.rank(origin),
    }.get(rule, "")
    starts = [letter + named]
    if letter == "P":
        bare = _file(origin) if written.captures() or origin[0] != point[0] else ""
        starts = [bare, *starts] if spelling.first_rank == 0 else [*starts, bare]
    take = "x" * written.captures()
    end = spelling.point(point) + "+" * oracle.is_in_check(*position.after(written.move))
    forms = [start + take + end for start in starts] + [letter + named + spelling.point(point)]
    if rule == "algebraic.move":
        forms.append(letter + spelling.point(origin) + (take or "-") + end)
    return list(dict.fromkeys(forms))


class Writer:
    """Makes the cases for a line `FEN MOVE`: one as it stands, and one with the sides exchanged."""

    def __init__(self, oracle: Oracle, table: Table) -> None:
        self._oracle = oracle
        self._topic = table.graph.topic
        self._judge = Judge(table, find_algebraic_fact)

    def ruling(self, written: WrittenMove) -> Ruling:
        return self._judge.ruling(written)

    def cases(self, line: str) -> Iterator[Case]:
        return map(self._case, self._moves(line))

    def samples(self, line: str) -> Iterator[Sample]:
        for written in self._moves(line):
            effect = self._judge.ruling(written).effect
            yield Sample(replace(self._case(written), expect={"effect": effect}), written)

    def find_lines(self) -> list[str]:
        """A few moves that together show every feature, the smallest boards first."""
        rng, cover, lines = SeededRandom(ALGEBRAIC), SeenFeatures(), []
        for piece, board in _boards(rng):
            position = Position(board, RED)
            if not is_valid(self._oracle, position):
                continue
            for move in rng.shuffled(
                m for m in self._oracle.moves(position) if board[m[0]] == piece
            ):
                written = WrittenMove(self._oracle, position, move)
                if _is_played_on(written) and cover.take(list(self._features(written))):
                    lines.append(f"{write_fen(position)} {write_move(move)}")
        return sorted(lines)

    def _moves(self, line: str) -> Iterator[WrittenMove]:
        if not (fields := _LINE.fullmatch(line)):
            message = _("'{line}' is not a FEN with Red to move, and a move")
            raise ValueError(message.format(line=line))
        red = WrittenMove(self._oracle, read_fen(fields[1]), read_move(fields[2]))
        if (
            is_valid(self._oracle, red.position)
            and self._oracle.allows(*red[1:])
            and _is_played_on(red)
        ):
            yield red
            yield WrittenMove(self._oracle, red.position.turned(), turned_move(red.move))

    def _case(self, written: WrittenMove) -> Case:
        """A program is asked in its own spelling, so one is enough for each case."""
        _effect, rules, column = self._judge.ruling(written)
        fen, move = write_fen(written.position), write_move(written.move)
        spelling = SPELLINGS[zlib.crc32(f"{fen} {move}".encode()) % len(SPELLINGS)]
        listed = json.dumps(texts(written, rules[0], spelling))
        pieces = len(written.position.board)
        return Case(
            self._topic, rules[:1], fen, move, {"text": {spelling.name: listed}}, pieces, column
        )

    def _features(self, written: WrittenMove) -> Iterator[Hashable]:
        oracle, position, move = written
        (origin, point), piece, board = move, written.piece, position.board
        _effect, (rule, *_others), column = self._judge.ruling(written)
        likes = written.in_range()
        yield column, piece
        yield rule, "check", oracle.is_in_check(*position.after(move))
        yield rule, "last rank", origin[1] in (0, 9) and origin[1] + 1, point[1] in (0, 9)
        if rule == "algebraic.move":
            yield from (("file", point[0]), ("rank", point[1]))
            yield piece, "likes", min(list(board.values()).count(piece), 2)
            enemies = [p for p, other in board.items() if other == piece.lower()]
            yield piece, "enemy", any(point in oracle.routes(piece.lower(), p) for p in enemies)
        if rule == "algebraic.origin":
            yield "origin", origin[0]
        if rule == "algebraic.rank":
            yield "origin rank", origin[1]
            yield piece, "ahead", origin[1] > likes[0][0][1]
        if piece == "P":
            ways = sorted(offset(like) for like in written.rivals())
            yield rule, offset(move), tuple(ways), written.captures()
        for like in likes:
            yield rule, piece, like[0][0] == origin[0], like[0][1] == origin[1]
        for like in written.keeping_generals_apart():
            checks = oracle.checks(moved(board, like), RED)
            yield from (
                ("pinned by", board[check[0]], oracle.is_in_check(*position)) for check in checks
            )


def _file(point: Point) -> str:
    return chr(ord("a") + point[0])


def _is_played_on(written: WrittenMove) -> bool:
    return written.oracle.verdict(written.position, written.move).effect != WIN


def _boards(rng: SeededRandom) -> Iterator[tuple[str, Board]]:
    """Like pieces, the generals and a few more, often on the red general's file, where pins are."""
    for others in range(4):
        for piece in LETTERS.values():
            for draw in range(_BOARDS_OF_A_SIZE if piece != "K" else 50):
                general = rng.pick(valid_points("K"))
                count = {"K": 0, "P": 1 + draw % 3}.get(piece, 1 + (draw % 8 > 0))
                board = {general: "K", rng.pick(valid_points("k")): "k"}
                for other in [piece] * count + [rng.pick("rrccnpP") for _other in range(others)]:
                    points = [point for point in valid_points(other) if point not in board]
                    near = [point for point in points if abs(point[0] - general[0]) <= draw % 3]
                    is_near = bool(near) and rng.one_in(2)
                    board[rng.pick(near if is_near else points)] = other
                yield piece, board
