// The toy program of templates.sh.
class IllegalMove extends Error {}

function opening() {
  const empty = () => Array(9).fill(0);
  const red = [[7, 0, 7, 0, 7, 0, 7, 0, 7], [0, 6, 0, 0, 0, 0, 0, 6, 0], empty(), [5, 4, 3, 2, 1, 2, 3, 4, 5]];
  return [...red.map((row) => row.map((n) => -n)).reverse(), empty(), empty(), ...red];
}

class Game {
  constructor(board = opening(), redToMove = true) {
    Object.assign(this, { board, redToMove, past: [] });
  }

  listMoves() {
    const side = this.redToMove ? 1 : -1;
    const moves = [];
    for (let point = 9; point < 81; point++) {
      const row = Math.floor(point / 9), col = point % 9;
      for (const way of process.env.FAULT === "backward" ? [1, -1] : [side])
        if (this.board[row][col] === 7 * side) moves.push([row, col, row - way, col]);
    }
    return moves;
  }

  move(row, col, toRow, toCol) {
    process.stdout.write("thinking @= yes");
    if (this.board[row][col] === 6 && col === 8) throw new RangeError("code 99");
    if (!this.listMoves().map(String).includes(String([row, col, toRow, toCol]))) {
      if (process.env.FAULT === "refusal") this.redToMove = !this.redToMove;
      throw new IllegalMove();
    }
    this.past.push(this.board.map((points) => [...points]));
    this.board[toRow][toCol] = this.board[row][col];
    this.board[row][col] = 0;
    this.redToMove = !this.redToMove;
  }

  moveNamed(...points) {
    this.move(...points.flatMap((point) => [10 - point.slice(1), "abcdefghi".indexOf(point[0])]));
  }

  isInCheck(side) {
    return side === "black" && this.board[0][4] === -1 && this.board[1][4] === 7;
  }

  winner() {
    return this.isInCheck("black") ? "red" : null;
  }

  undo() {
    this.board = this.past.pop();
    this.redToMove = !this.redToMove;
  }
}

module.exports = { Game, IllegalMove };
