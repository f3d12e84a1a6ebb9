"""The toy program of templates.sh."""

import os


class IllegalMove(Exception):
    pass


def to_grid(a, b):
    return (b + 8, 12 + a + a + b) if "AXIAL" in os.environ else (a, b)


def from_grid(row, col):
    return ((col - 12 - (row - 8)) // 2, row - 8) if "AXIAL" in os.environ else (row, col)


class Game:
    def __init__(self, board, seats, turn):
        self.board, self.seats, self.turn = board, seats, turn

    def is_over(self):
        return False

    def list_moves(self):
        return [
            (*from_grid(row, col), *from_grid(row + way, col + way))
            for row in range(17)
            for col in range(25)
            for way in (-1, 1)
            if self.board[row][col] == self.turn
            and 0 <= row + way < 17
            and 0 <= col + way < 25
            and self.board[row + way][col + way] == 0
        ]

    def end_turn(self):
        self.turn = self.seats[(self.seats.index(self.turn) + 1) % len(self.seats)]

    def pass_turn(self):
        if self.list_moves():
            raise IllegalMove
        self.end_turn()

    def move(self, *move):
        print("thinking", end="")
        (row, col), (to_row, to_col) = to_grid(*move[:2]), to_grid(*move[2:])
        if (row, col) == (4, 24):
            raise NotImplementedError("code 99")
        if move not in self.list_moves():
            raise IllegalMove
        self.board[row][col], self.board[to_row][to_col] = 0, self.turn
        self.end_turn()
