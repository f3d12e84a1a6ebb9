"""Connects your Chinese checkers program to qiref. Keep this file beside your own.

    qiref adapter new python --game checkers > adapter.py
    qiref run --adapter 'python3 adapter.py'

Uncomment the functions that your program can serve, and put in your own names. It needs one
that makes a game, and the one that tries a move. Your program may print whatever it likes.
zh: 请把你的程序具备的函数去掉注释，改成自己的名字，至少要有建局和走棋的函数
"""

from __future__ import annotations

import io
import sys
import traceback
from types import SimpleNamespace
from typing import Any

# from my_program import Game, IllegalMove

# Your program's name and rules. If they differ, add any of: corners=pass or corners=closed,
# unused-corners=open, jumps=long, win=filled, leave-goal=no or leave-goal=never, finish=all,
# marbles=15, turn-limit=200. If its seats are fixed, list them, each in turn order: seats=14,135.
# If it numbers the holes from 1, add holes=1-121.
# zh: 填写程序的名字和采用的规则，其余内容模板自动补全
HELLO = "name=mine profile=standard"

# zh: 新建对局，棋子都在初始位置上
# def new_game():
#     """A new game of two players, who start at the top and the bottom. The top moves first."""
#     return Game()

# zh: 按照给定的局面来新建对局，若程序不能摆局则不必填
# def game_from(position):
#     """A new game from a position; leave it out if your program cannot do that.
#     position.board[row][col] is -1 outside the star, 0 for an empty hole, or a player. A
#     player is the corner that they start in, 1 to 6 clockwise from the top. The seats are
#     the players in turn order."""
#     return Game(position.board, position.seats, position.turn)

# zh: 尝试走棋：接受则返回真，拒绝则返回假，其他异常请不要捕获
# def try_move(game, move):
#     """Play the move and return True, or refuse it and return False. It is a step or a whole
#     chain of hops, and move.text is like "3-14". For a pass, move is None. Catch only your
#     own illegal-move exception: any other is a bug, which qiref should show you.
#     move.start and move.end each give a hole in three ways:
#       number    in reading order. The top hole is 0.
#       row, col  on a grid of 17 by 25, with a row's holes two columns apart. The top is 0, 12.
#       q, r      axial: q grows to the right, and r down and to the right. The top is 4, -8."""
#     try:
#         if move is None:
#             game.pass_turn()
#         else:
#             game.move(move.start.row, move.start.col, move.end.row, move.end.col)
#     except IllegalMove:
#         return False
#     return True

# zh: 逐跳走子的程序才要填：结束本回合，不允许则返回假
# def end_turn(game):
#     """Only if your program moves hop by hop: end the turn and return True, or refuse and
#     return False. The function above then gets one step or one hop at a time."""
#     return game.end_turn()

# zh: 可不填：对局结果，和棋则返回负一
# def result(game):
#     """Optional: the winner's corner, 0 while the game goes on, or -1 for a draw."""
#     return game.winner()

# zh: 可不填：列出全部合法走法
# def legal_moves(game):
#     """Optional: the legal whole moves, each as the numbers of its two ends. number_at_axial(q,
#     r) gives a number too."""
#     return [(number_at(m[0], m[1]), number_at(m[2], m[3])) for m in game.list_moves()]

# zh: 可不填：当前棋盘以及轮到哪方
# def board(game):
#     """Optional: the board, laid out as in a position, and the corner that is to move."""
#     return game.board, game.turn

# zh: 可不填：撤回上一步，须同时填写上面的函数
# def undo(game):
#     """Optional, together with the one above: take back one whole move."""
#     game.undo()

# ---- Nothing below needs to be changed. ----
# zh: 以下内容不必修改

FIFTH_ROW = "....11111...." if "marbles=15" in HELLO.lower() else "." * 13
OPENING = "1" * 10 + FIFTH_ROW + "." * 75 + FIFTH_ROW.replace("1", "4") + "4" * 10 + " 14 1"
FIRST_HOLE = 1 if "holes=1-121" in HELLO.lower() else 0
ROW_LENGTHS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1]
GRID = [(row, col) for row, n in enumerate(ROW_LENGTHS) for col in range(13 - n, 12 + n, 2)]
HOLES = {
    number: SimpleNamespace(number=number, row=row, col=col, q=(col - row - 4) // 2, r=row - 8)
    for number, (row, col) in enumerate(GRID, FIRST_HOLE)
}


def number_at(row: int, col: int) -> int:
    return GRID.index((row, col)) + FIRST_HOLE


def number_at_axial(q: int, r: int) -> int:
    return number_at(r + 8, 2 * q + r + 12)


def has(name: str) -> bool:
    return callable(globals().get(name))


def call(name: str, *arguments: Any) -> Any:
    return globals()[name](*arguments)


def queries() -> list[str]:
    can_ask = {
        "legal": has("try_move"),
        "moves": has("legal_moves") or (has("try_move") and has("end_turn")),
        "result": has("result"),
        "position": has("board"),
        "undo": has("try_move") and has("board") and has("undo"),
    }
    can_start = has("game_from") or (has("new_game") and has("try_move"))
    return [query for query in can_ask if can_ask[query] and can_start]


def hello() -> str:
    words = f"protocol=1 game=checkers {HELLO} queries={','.join(queries()) or 'legal'}"
    if "legal" in queries():
        # A chain that is refused halfway rightly leaves its first hops made, so is no attempt.
        words += " history=yes " + ("paths=yes" if has("end_turn") else "attempts=yes")
        words += "" if has("game_from") else " start=only"
    return words


def read_position(text: str) -> SimpleNamespace:
    letters, seats, turn = text.replace("/", "").split()
    rows = [[-1] * 25 for _ in ROW_LENGTHS]
    for index, (row, col) in enumerate(GRID):
        rows[row][col] = 0 if letters[index] == "." else int(letters[index])
    return SimpleNamespace(board=rows, seats=list(map(int, seats)), turn=int(turn), text=text)


def write_position(rows: list[list[int]], turn: int, seats: str) -> str:
    texts = [""] * len(ROW_LENGTHS)
    for row, col in GRID:
        texts[row] += str(rows[row][col] or ".")
    return f"{'/'.join(texts)} {seats} {turn}"


def read_path(move: str) -> list[int]:
    """The holes that a move names. A pass has none."""
    return [int(hole) for hole in move.lstrip("?").split("-") if hole != "pass"]


def write_path(path: list[int]) -> str:
    return "-".join(map(str, path)) or "pass"


def try_path(game: Any, path: list[int]) -> bool:
    if not path:
        return bool(call("try_move", game, None))
    holes = [HOLES[number] for number in path]
    move = SimpleNamespace(start=holes[0], end=holes[-1], path=holes, text=write_path(path))
    return bool(call("try_move", game, move))


def try_hops(game: Any, path: list[int]) -> bool:
    return all(try_path(game, path[i : i + 2]) for i in range(len(path) - 1))


def try_turn(game: Any, path: list[int]) -> bool:
    if path and has("end_turn"):
        return try_hops(game, path) and bool(call("end_turn", game))
    return try_path(game, path)


def replay(text: str, played: list[list[int]], hops: list[int]) -> Any:
    """A new game after the moves played, and the first hops of the next."""
    is_new = not has("game_from") or (has("new_game") and text.replace("/", "") == OPENING)
    game = call("new_game") if is_new else call("game_from", read_position(text))
    if not all(try_turn(game, path) for path in played) or not try_hops(game, hops):
        raise RuntimeError("a new game refuses a move that an earlier game accepted")
    return game


def find_paths(text: str, played: list[list[int]], start: int) -> dict[int, list[int]]:
    """A path to each hole that the program lets the marble reach. Every hole is offered as the
    next landing, so that no rule comes from this file."""
    found: dict[int, list[int]] = {}
    queue = [[start]]
    for path in queue:
        game = replay(text, played, path)
        for hole in HOLES:
            if hole not in found and try_path(game, [path[-1], hole]):
                found[hole] = [*path, hole]
                queue.append(found[hole])
                game = replay(text, played, path)
    return found


def find_moves(text: str, played: list[list[int]]) -> list[list[int]]:
    rows = read_position(text).board
    starts = {n for n in HOLES if rows[HOLES[n].row][HOLES[n].col]}
    starts.update(path[-1] for path in played if path)
    paths = [path for start in starts for path in find_paths(text, played, start).values()]
    paths.append([])  # a pass
    return [path for path in paths if try_turn(replay(text, played, []), path)]


def answer(query: str, text: str, history: str = "-", argument: str = "") -> str:
    if query not in queries():
        return "unsupported"
    game = replay(text, [], [])
    played: list[list[int]] = []

    def play(move: str) -> bool:
        nonlocal game
        path = read_path(move)
        if has("end_turn") and len(path) == 2:  # Its ends alone: one hop, or a chain to be found.
            if not try_hops(game, path):
                path = find_paths(text, played, path[0]).get(path[1], path)
            game = replay(text, played, [])
        played.append(path)
        return try_turn(game, path)

    for ply, move in enumerate(history.strip("-").split(), 1):
        # After an attempt, ?3-14, the game goes on whatever the program says.
        if not play(move) and not move.startswith("?"):
            return f"refused {ply}"

    if query == "legal":
        return "yes" if play(argument) else "no"
    if query == "moves" and has("legal_moves"):
        return " ".join(map(write_path, call("legal_moves", game))) or "pass"
    if query == "moves":
        return " ".join(map(write_path, find_moves(text, played)))
    if query == "result":
        winner = call("result", game)
        return "draw" if winner == -1 else str(winner or "ongoing")
    for _ in range(int(argument) if query == "undo" else 0):
        call("undo", game)
    rows, turn = call("board", game)
    return write_position(rows, turn, text.split()[1])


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
