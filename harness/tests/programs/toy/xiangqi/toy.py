"""The toy program of templates.sh."""

import os

FAULT = os.environ.get("FAULT")


class IllegalMove(Exception):
    pass


def opening():
    red = [[7, 0] * 4 + [7], [0, 6, 0, 0, 0, 0, 0, 6, 0], [0] * 9, [5, 4, 3, 2, 1, 2, 3, 4, 5]]
    return [[-n for n in row] for row in reversed(red)] + [[0] * 9, [0] * 9] + red


class Game:
    def __init__(self, board=None, red_to_move=True):
        self.board, self.red_to_move, self.past = board or opening(), red_to_move, []

    def list_moves(self):
        side = 1 if self.red_to_move else -1
        return [
            (row, col, row - way, col)
            for row in range(1, 9)
            for col in range(9)
            for way in ([1, -1] if FAULT == "backward" else [side])
            if self.board[row][col] == 7 * side
        ]

    def move(self, row, col, to_row, to_col):
        print("thinking @= yes", end="")
        if self.board[row][col] == 6 and col == 8:
            raise NotImplementedError("code 99")
        if (row, col, to_row, to_col) not in self.list_moves():
            self.red_to_move ^= FAULT == "refusal"
            raise IllegalMove
        self.past.append([list(points) for points in self.board])
        self.board[to_row][to_col], self.board[row][col] = self.board[row][col], 0
        self.red_to_move = not self.red_to_move

    def move_named(self, start, end):
        self.move(*(n for p in (start, end) for n in (10 - int(p[1:]), "abcdefghi".index(p[0]))))

    def is_in_check(self, side):
        return side == "black" and (self.board[0][4], self.board[1][4]) == (-1, 7)

    def winner(self):
        return "red" if self.is_in_check("black") else None

    def undo(self):
        self.board, self.red_to_move = self.past.pop(), not self.red_to_move
