"""Connects your Xiangqi program to qiref. Keep this file beside your own.

    qiref adapter new python > adapter.py
    qiref run --adapter 'python3 adapter.py'

Uncomment the functions that your program can serve, and put in your own names. It needs one
that makes a game, and the one that tries a move. Your program may print whatever it likes.
zh: 请把你的程序具备的函数去掉注释，改成自己的名字，至少要有建局和走棋的函数
"""

from __future__ import annotations

import io
import re
import sys
import traceback
from types import SimpleNamespace
from typing import Any

# from my_program import Game, IllegalMove

# Your program's name and rules. If it lets a player ignore check, write profile=king-capture. If it
# rules on repetition, write profile=tournament and any of: repetition=check (only perpetual check
# loses) or repetition=draw, repeats=4, move-limit=120. If it numbers the ranks from 1, add
# ranks=1-10.
# zh: 填写程序的名字和采用的规则，其余内容模板自动补全
HELLO = "name=mine profile=standard"

# The numbers on the board: general, advisor, elephant, horse, rook, cannon, pawn. Red's are
# positive, Black's negative, and an empty point is 0. Change them to suit.
# zh: 棋盘上的数字：将，士，象，马，车，炮，兵，红正黑负，空位为零
NUMBERS = [1, 2, 3, 4, 5, 6, 7, -1, -2, -3, -4, -5, -6, -7]

# zh: 新建对局，棋子都在初始位置上
# def new_game():
#     """A new game, with the pieces where your program puts them."""
#     return Game()

# zh: 按照给定的局面来新建对局，若程序不能摆局则不必填
# def game_from(position):
#     """A new game from a position; leave it out if your program cannot do that. In
#     position.board[row][col], row 0 is Black's back rank and col 0 is on Red's left.
#     position.text is the FEN."""
#     return Game(position.board, position.red_to_move)

# zh: 尝试走棋：接受则返回真，拒绝则返回假，其他异常请不要捕获
# def try_move(game, move):
#     """Play the move and return True, or refuse it and return False. It comes as rows and
#     columns, and as text: move.start is "b2", move.end "e2" and move.text "b2e2". Catch only
#     your own illegal-move exception: any other is a bug, which qiref should show you."""
#     try:
#         game.move(move.from_row, move.from_col, move.to_row, move.to_col)
#     except IllegalMove:
#         return False
#     return True

# zh: 可不填：指定的那方是否被将军
# def in_check(game, side):
#     """Optional: whether the side, "red" or "black", is in check."""
#     return game.is_in_check(side)

# zh: 可不填：对局结果
# def result(game):
#     """Optional: "ongoing", "draw", or the winner, "red" or "black"."""
#     return game.winner() or "ongoing"

# zh: 可不填：列出全部合法走法
# def legal_moves(game):
#     """Optional: the legal moves, each as four rows and columns or as text such as "b2e2"."""
#     return game.list_moves()

# zh: 可不填：当前棋盘以及轮到哪方
# def board(game):
#     """Optional: the board, in the numbers above, and whether Red is to move."""
#     return game.board, game.red_to_move

# zh: 可不填：撤回上一步，须同时填写上面的函数
# def undo(game):
#     """Optional, together with the one above: take back one move."""
#     game.undo()

# ---- Nothing below needs to be changed. ----
# zh: 以下内容不必修改

LETTERS = "KABNRCPkabnrcp"
OPENING = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"
TOP_RANK = 10 if "ranks=1-10" in HELLO.lower() else 9


def has(name: str) -> bool:
    return callable(globals().get(name))


def call(name: str, *arguments: Any) -> Any:
    return globals()[name](*arguments)


def queries() -> list[str]:
    can_ask = {
        "legal": has("try_move"),
        "moves": has("legal_moves"),
        "check": has("in_check"),
        "result": has("result"),
        "position": has("board"),
        "undo": has("try_move") and has("board") and has("undo"),
    }
    can_start = has("game_from") or (has("new_game") and has("try_move"))
    return [query for query in can_ask if can_ask[query] and can_start]


def hello() -> str:
    words = f"protocol=1 game=xiangqi {HELLO} queries={','.join(queries()) or 'legal'}"
    if "legal" in queries():
        words += " history=yes attempts=yes" + ("" if has("game_from") else " start=only")
    return words


def read_position(text: str) -> SimpleNamespace:
    placement, side = text.translate(str.maketrans("HEhe.", "NBnb1", "/")).split()[:2]
    points: list[int] = []
    for letter in placement:
        points += [0] * int(letter) if letter.isdigit() else [NUMBERS[LETTERS.index(letter)]]
    rows = [points[first : first + 9] for first in range(0, 90, 9)]
    return SimpleNamespace(board=rows, red_to_move=side != "b", text=text)


def write_position(rows: list[list[int]], red_to_move: bool) -> str:
    texts = ["".join(LETTERS[NUMBERS.index(n)] if n else "1" for n in row) for row in rows]
    return "/".join(texts) + (" w" if red_to_move else " b")


def read_move(text: str) -> SimpleNamespace:
    start, end = re.findall(r"[a-i]\d+", text)
    move = SimpleNamespace(start=start, end=end, text=start + end)
    move.from_row, move.from_col = TOP_RANK - int(start[1:]), ord(start[0]) - ord("a")
    move.to_row, move.to_col = TOP_RANK - int(end[1:]), ord(end[0]) - ord("a")
    return move


def write_move(move: Any) -> str:
    if isinstance(move, str):
        return move
    return "".join(f"{chr(ord('a') + col)}{TOP_RANK - row}" for row, col in (move[:2], move[2:]))


def answer(query: str, text: str, history: str = "-", argument: str = "") -> str:
    if query not in queries():
        return "unsupported"
    position = read_position(text)
    is_red = position.red_to_move
    is_opening = is_red and position.board == read_position(OPENING).board
    game = call("new_game") if is_opening and has("new_game") else call("game_from", position)
    for ply, move in enumerate(history.strip("-").split(), 1):
        is_accepted = call("try_move", game, read_move(move))
        if move.startswith("?"):  # An attempt: the game goes on whatever the program says.
            continue
        if not is_accepted:
            return f"refused {ply}"
        is_red = not is_red

    if query == "legal":
        return "yes" if call("try_move", game, read_move(argument)) else "no"
    if query == "moves":
        return " ".join(write_move(move) for move in call("legal_moves", game))
    if query == "check":
        return "yes" if call("in_check", game, "red" if is_red else "black") else "no"
    if query == "result":
        return str(call("result", game))
    for _ in range(int(argument) if query == "undo" else 0):
        call("undo", game)
    return write_position(*call("board", game))


def serve() -> None:
    """Keeps the real input and output for qiref. What the program prints goes to stderr."""
    requests, answers = sys.stdin, sys.stdout.buffer
    sys.stdout.flush()
    sys.stdin, sys.stdout = io.StringIO(), sys.stderr
    for line in requests:
        try:
            fields = line.rstrip("\r\n").split("\t")
            reply = "@= " + (hello() if fields[0] == "hello" else answer(*fields))
        except (Exception, SystemExit) as error:
            traceback.print_exc()
            reply = f"@? {type(error).__name__}: {error}"
        encoding = "gbk" if "encoding=gbk" in HELLO.lower() else "utf-8"
        answers.write((" ".join(reply.splitlines()) + "\n").encode(encoding, "replace"))
        answers.flush()


if __name__ == "__main__":
    serve()
