// The toy program of templates.sh.
class IllegalMove extends Error {}

function isLegal(board, redToMove, { fromRow, fromCol, toRow, toCol }) {
  const side = redToMove ? 1 : -1;
  return board[fromRow][fromCol] === 7 * side && toRow === fromRow - side && toCol === fromCol;
}

function listMoves(board, redToMove) {
  const steps = [];
  for (let row = 1; row < 9; row++) {
    for (let col = 0; col < 9; col++)
      steps.push({ fromRow: row, fromCol: col, toRow: row + (redToMove ? -1 : 1), toCol: col });
  }
  return steps.filter((step) => isLegal(board, redToMove, step));
}

class Game {
  constructor(board, redToMove) {
    Object.assign(this, { board, redToMove });
  }

  move(fromRow, fromCol, toRow, toCol) {
    process.stdout.write("thinking");
    if (this.board[fromRow][fromCol] === 6 && fromCol === 8) throw new RangeError("code 99");
    if (!isLegal(this.board, this.redToMove, { fromRow, fromCol, toRow, toCol }))
      throw new IllegalMove();
    this.board[toRow][toCol] = this.board[fromRow][fromCol];
    this.board[fromRow][fromCol] = 0;
    this.redToMove = !this.redToMove;
  }
}

module.exports = { Game, IllegalMove, listMoves };
