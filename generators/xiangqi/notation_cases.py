"""Cases for the notations. The graphs say which moves are legal, and move_texts.py writes them."""

import json
import re
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations

from generators.case import Case
from generators.language import _
from generators.sampling import SeededRandom, SeenFeatures
from generators.xiangqi.board import (
    FILES,
    LETTERS,
    RED,
    Board,
    Move,
    Point,
    Position,
    offset,
    turned_move,
)
from generators.xiangqi.fen import read_fen, read_move, write_fen, write_move
from generators.xiangqi.move_texts import (
    HALF_WIDTH_DIGITS,
    OTHER_PIECES,
    TRADITIONAL,
    Texts,
    direction_and_number,
    plain_texts,
    tandems,
    texts,
)
from generators.xiangqi.oracle import Oracle
from generators.xiangqi.validity import is_valid, valid_points

TOPIC = "notation"
_LINE = re.compile(r"(notation\.[a-z]+) (\S+ w) (\S+)")
_WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def cases(oracle: Oracle, line: str) -> Iterator[Case]:
    """The cases for a line `RULE FEN MOVE`: one as it stands, and one with the sides exchanged."""
    if not (fields := _LINE.fullmatch(line)):
        message = _("'{line}' is not a rule, a FEN with Red to move, and a move")
        raise ValueError(message.format(line=line))
    rule, red, red_move = fields[1], read_fen(fields[2]), read_move(fields[3])
    if not is_valid(oracle, red) or not oracle.allows(red, red_move):
        return
    for position, move in (red, red_move), (red.turned(), turned_move(red_move)):
        expected = {key: _listed(value) for key, value in _expected(rule, position, move).items()}
        fen, pieces = write_fen(position), len(position.board)
        yield Case(TOPIC, (rule,), fen, write_move(move), {"text": expected}, pieces)


def _expected(rule: str, position: Position, move: Move) -> dict[str, list[str]]:
    written = texts(position, move)
    if rule == "notation.plain":
        plain = plain_texts(position, move)
        written = Texts(written.chinese + plain.chinese, written.wxf + plain.wxf)
    if rule != "notation.script":
        return written._asdict()
    chinese, wxf, iccs = written.chinese[0], written.wxf[0], write_move(move)
    tables = TRADITIONAL, HALF_WIDTH_DIGITS, OTHER_PIECES[position.side]
    others = [wxf.replace("=", "."), wxf.replace("E", "B").replace("H", "N"), wxf.translate(_WIDE)]
    if position.side != RED:
        others.append(wxf.lower())
    if wxf[1] in "+-":
        others.append(wxf[1] + wxf[0] + wxf[2:])
    return {
        "chinese": [*written.chinese, *(chinese.translate(table) for table in tables)],
        "wxf": [*written.wxf, *others],
        "iccs": [iccs, f"{iccs[:2]}-{iccs[2:]}".upper()],
    }


def _listed(alternatives: list[str]) -> str:
    quoted = [json.dumps(text, ensure_ascii=False) for text in dict.fromkeys(alternatives)]
    return quoted[0] if len(quoted) == 1 else f"[{', '.join(quoted)}]"


def find_lines(oracle: Oracle) -> list[str]:
    """A few moves that together show every feature, the smallest boards first."""
    rng, cover, lines = SeededRandom(TOPIC), SeenFeatures(), []
    for piece, points in _piece_groups(rng):
        position = _with_generals(oracle, rng, dict.fromkeys(points, piece))
        if position is None:
            continue
        moves = [move for move in oracle.moves(position) if move[0] in points]
        for move in rng.shuffled(moves):
            if move[1] in position.board:
                continue
            for rule, features in _features(position, move, moves):
                if cover.take([(rule, index, feature) for index, feature in enumerate(features)]):
                    lines.append(f"{rule} {write_fen(position)} {write_move(move)}")
                    break
    return sorted(lines)


def _piece_groups(rng: SeededRandom) -> Iterator[tuple[str, Sequence[Point]]]:
    for piece in LETTERS.values():
        yield from ((piece, [point]) for point in rng.shuffled(valid_points(piece)))
    for piece in "ABNRCP":
        pairs = [pair for pair in combinations(valid_points(piece), 2) if pair[0][0] == pair[1][0]]
        yield from ((piece, pair) for pair in rng.shuffled(pairs)[:150])
    for counts in (3,), (4,), (5,), (2, 1), (3, 1), (4, 1), (2, 2), (3, 2), (2, 2, 1):
        for _draw in range(60):
            points: list[Point] = []
            for file, count in zip(rng.shuffled(range(FILES)), counts, strict=False):
                points += rng.shuffled(p for p in valid_points("P") if p[0] == file)[:count]
            yield "P", points


def _with_generals(oracle: Oracle, rng: SeededRandom, pieces: Board) -> Position | None:
    """Black gets a piece of the same kind on the same file too, which must not be counted."""
    origin, piece = next(iter(pieces.items()))
    enemy_points = [point for point in valid_points(piece.lower()) if point[0] == origin[0]]
    for _draw in range(10):
        board = {rng.pick(valid_points("k")): "k"}
        if piece != "K":
            board |= {rng.pick(valid_points("K")): "K", rng.pick(enemy_points): piece.lower()}
        if is_valid(oracle, position := Position(board | pieces, RED)):
            return position
    return None


def _features(
    position: Position, move: Move, moves: list[Move]
) -> Iterator[tuple[str, list[Hashable]]]:
    """The rules that the move could be a case of, each with what it would show."""
    origin, piece = move[0], position.board[move[0]]
    direction, number = direction_and_number(position, move)
    files = tandems(position, piece)
    if not any(origin in file for file in files):
        if files:
            yield "notation.tandem", [("beside", len(files), len(files[0]))]
            return
        if direction == 1:
            yield "notation.file", [origin[0], number, piece]
        if direction != 1 or piece == "R":
            yield "notation.direction", [(piece, offset(move)), (piece, direction, origin[0])]
        yield "notation.script", [(piece, direction), number]
        return

    pieces = [point for point, other in position.board.items() if other == piece]
    shape = tuple(tuple(point == origin for point in file) for file in files), len(pieces)
    on_file = [m for m in moves if m[0][0] == origin[0]]
    same_text = [m for m in on_file if direction_and_number(position, m) == (direction, number)]
    if piece in "AB":
        yield "notation.tandem", [(piece, direction, origin[0])]
    elif len(same_text) > 1:
        ends = [(piece, point[1]) for point in pieces if point[1] in (0, 9)]
        yield "notation.tandem", [(piece, shape, direction), *ends, *(file[0][0] for file in files)]
        if len(files) == 1 and len(pieces) == len(files[0]) < 5:
            yield "notation.script", [("tandem", shape, piece in "RP")]
    elif len(pieces) == 2:
        yield "notation.plain", [(piece, shape, direction)]
