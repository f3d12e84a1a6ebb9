"""A move in the Chinese and the WXF notation, in every convention that is in use."""

from typing import NamedTuple

from generators.xiangqi.board import BLACK, FILES, RED, Move, Point, Position, Side, rank_for

_CHARACTERS = {
    **dict(zip("KABNRCP", "帅仕相马车炮兵", strict=True)),
    **dict(zip("kabnrcp", "将士象马车炮卒", strict=True)),
}
_NUMERALS, WIDE_DIGITS = "一二三四五六七八九", "１２３４５６７８９"
_WXF_LETTERS = str.maketrans("BN", "EH")
_PLACE_SIGNS = {"前": "+", "中": "=", "后": "-"}

# Other ways to write a Chinese text, for str.translate.
SIMPLIFIED_FORMS, TRADITIONAL_FORMS = "帅将马车进后", "帥將馬車進後"
TRADITIONAL = str.maketrans(SIMPLIFIED_FORMS, TRADITIONAL_FORMS)
HALF_WIDTH_DIGITS = str.maketrans(WIDE_DIGITS, "123456789")
OTHER_PIECES = {RED: str.maketrans("马车炮", "傌俥砲"), BLACK: str.maketrans("炮", "包")}


class Texts(NamedTuple):
    chinese: list[str]
    wxf: list[str]


def file_number(side: Side, point: Point) -> int:
    return FILES - point[0] if side == RED else point[0] + 1


def tandems(position: Position, piece: str) -> list[list[Point]]:
    """The points, from the front, on each file with several of the piece, from the right."""
    side = position.side
    points = [point for point, other in position.board.items() if other == piece]
    points.sort(key=lambda point: (file_number(side, point), -rank_for(side, point)))
    files = [[p for p in points if file_number(side, p) == n] for n in range(1, FILES + 1)]
    return [file for file in files if len(file) > 1]


def direction_and_number(position: Position, move: Move) -> tuple[int, int]:
    """The direction (0 back, 1 sideways, 2 forward) and the number."""
    origin, end = move
    ranks = (end[1] - origin[1]) * position.side
    direction = 1 if ranks == 0 else 2 if ranks > 0 else 0
    if direction == 1 or position.board[origin].upper() in "NBA":
        return direction, file_number(position.side, end)
    return direction, abs(ranks)


def plain_texts(position: Position, move: Move) -> Texts:
    """With the piece named by its file, whether or not that is enough."""
    piece, file = position.board[move[0]], file_number(position.side, move[0])
    chinese = _CHARACTERS[piece] + _number(position.side, file)
    return _completed(position, move, Texts([chinese], [f"{_letter(piece)}{file}"]))


def texts(position: Position, move: Move) -> Texts:
    origin, piece = move[0], position.board[move[0]]
    files = tandems(position, piece)
    own = next((file for file in files if origin in file), None)
    if own is None or piece.upper() in "AB":
        return plain_texts(position, move)

    character, letter = _CHARACTERS[piece], _letter(piece)
    file, index = file_number(position.side, origin), own.index(origin)
    ordinal = [point for points in files for point in points].index(origin)
    place = {2: "前后", 3: "前中后", 4: "前二三后", 5: "前二三四后"}[len(own)][index]
    numbered = Texts(
        [_NUMERALS[ordinal] + character], [f"{index + 1}{file}", f"P{'abcde'[ordinal]}"]
    )
    if len(files) > 1:
        numeral = _number(position.side, file)
        numbered.chinese.extend([place + numeral, place + character + numeral])
        if place != "中":
            numbered.wxf.append(f"{_PLACE_SIGNS[place]}{file}")
        names = numbered
    elif len(own) > 3:
        names = Texts(list(dict.fromkeys([*numbered.chinese, place + character])), numbered.wxf)
    else:
        names = Texts([place + character], [letter + _PLACE_SIGNS[place]])
        if len(own) == 3:
            names.wxf.append(numbered.wxf[0])
    return _completed(position, move, names)


def _completed(position: Position, move: Move, names: Texts) -> Texts:
    direction, number = direction_and_number(position, move)
    chinese = "退平进"[direction] + _number(position.side, number)
    wxf = f"{'-=+'[direction]}{number}"
    return Texts([name + chinese for name in names.chinese], [name + wxf for name in names.wxf])


def _number(side: Side, number: int) -> str:
    return (_NUMERALS if side == RED else WIDE_DIGITS)[number - 1]


def _letter(piece: str) -> str:
    return piece.upper().translate(_WXF_LETTERS)
