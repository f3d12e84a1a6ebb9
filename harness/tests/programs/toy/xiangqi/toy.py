"""The toy program of templates.sh."""


class IllegalMove(Exception):
    pass


def is_legal(board, red_to_move, from_row, from_col, to_row, to_col):
    side = 1 if red_to_move else -1
    return board[from_row][from_col] == 7 * side and (to_row, to_col) == (from_row - side, from_col)


def list_moves(board, red_to_move):
    to = -1 if red_to_move else 1
    steps = [(row, col, row + to, col) for row in range(1, 9) for col in range(9)]
    return [step for step in steps if is_legal(board, red_to_move, *step)]


class Game:
    def __init__(self, board, red_to_move):
        self.board, self.red_to_move = board, red_to_move

    def move(self, from_row, from_col, to_row, to_col):
        print("thinking", end="")
        if self.board[from_row][from_col] == 6 and from_col == 8:
            raise NotImplementedError("code 99")
        if not is_legal(self.board, self.red_to_move, from_row, from_col, to_row, to_col):
            raise IllegalMove
        self.board[to_row][to_col] = self.board[from_row][from_col]
        self.board[from_row][from_col] = 0
        self.red_to_move = not self.red_to_move
