"""The toy program of templates.sh."""

import os

FAULT = os.environ.get("FAULT")
IS_AXIAL = "AXIAL" in os.environ
IS_HOP_BY_HOP = "HOPS" in os.environ
WAYS = [(0, 2), (0, -2), (1, 1), (1, -1), (-1, 1), (-1, -1)]


class IllegalMove(Exception):
    pass


def to_grid(a, b):
    return (b + 8, 12 + a + a + b) if IS_AXIAL else (a, b)


def from_grid(row, col):
    return ((col - 12 - (row - 8)) // 2, row - 8) if IS_AXIAL else (row, col)


def opening_cell(row, col):
    across = abs(col - 12)
    if (row + col) % 2 or not (across <= row <= 12 or across <= 16 - row <= 12):
        return -1
    return 1 if row < 4 else 4 if row > 12 else 0


class Game:
    def __init__(self, board=None, seats=(1, 4), turn=1):
        self.board = board or [[opening_cell(row, col) for col in range(25)] for row in range(17)]
        self.seats, self.turn, self.past, self.links = seats, turn, [], []

    def at(self, row, col):
        return self.board[row][col] if 0 <= row < 17 and 0 <= col < 25 else -1

    def reach(self, row, col, to_row, to_col):
        """1 for a step, 2 for a hop, 0 for neither."""
        if self.at(row, col) != self.turn or self.at(to_row, to_col) != 0:
            return 0
        if (to_row - row, to_col - col) in WAYS:
            return 1
        over = self.at((row + to_row) // 2, (col + to_col) // 2)
        is_over = over > 0 or (over == 0 and FAULT == "over-nothing")
        return 2 if is_over and ((to_row - row) / 2, (to_col - col) / 2) in WAYS else 0

    def list_moves(self):
        return [
            (*from_grid(row, col), *from_grid(row + n * down, col + n * right))
            for row in range(17)
            for col in range(25)
            if self.board[row][col] == self.turn
            for down, right in WAYS
            for n in (1, 2)
            if self.reach(row, col, row + n * down, col + n * right)
        ]

    def next_turn(self):
        self.turn = self.seats[(self.seats.index(self.turn) + 1) % len(self.seats)]

    def end_turn(self):
        if self.links[0][0] == self.links[-1][1]:
            return False
        self.links = []
        self.next_turn()
        return True

    def pass_turn(self):
        if self.list_moves():
            raise IllegalMove
        self.next_turn()

    def move(self, *move):
        start, end = to_grid(*move[:2]), to_grid(*move[2:])
        if not IS_HOP_BY_HOP:
            print("thinking @= yes", end="")
            if start == (4, 24):
                raise NotImplementedError("code 99")
        reach = self.reach(*start, *end)
        if not reach or (self.links and (reach != 2 or self.links[-1][1:] != (start, 2))):
            if FAULT == "refusal":
                self.next_turn()
            raise IllegalMove
        self.past.append(([list(row) for row in self.board], self.turn))
        self.board[start[0]][start[1]], self.board[end[0]][end[1]] = 0, self.turn
        self.links.append((start, end, reach))
        if not IS_HOP_BY_HOP:
            self.end_turn()

    def winner(self):
        return 1 if sum(row.count(1) for row in self.board[13:]) == 10 else 0

    def undo(self):
        self.board, self.turn = self.past.pop()
