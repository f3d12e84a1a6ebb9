// The toy program of templates.sh.
class IllegalMove extends Error {}

const isAxial = "AXIAL" in process.env;
const toGrid = (a, b) => (isAxial ? [b + 8, 12 + a + a + b] : [a, b]);
const fromGrid = (row, col) => (isAxial ? [(col - 12 - (row - 8)) / 2, row - 8] : [row, col]);

class Game {
  constructor(board, seats, turn) {
    Object.assign(this, { board, seats, turn });
  }

  isOver() {
    return false;
  }

  listMoves() {
    const moves = [];
    for (let row = 0; row < 17; row++) {
      for (let col = 0; col < 25; col++) {
        for (const way of [-1, 1]) {
          if (this.board[row][col] === this.turn && this.board[row + way]?.[col + way] === 0)
            moves.push([...fromGrid(row, col), ...fromGrid(row + way, col + way)]);
        }
      }
    }
    return moves;
  }

  endTurn() {
    this.turn = this.seats[(this.seats.indexOf(this.turn) + 1) % this.seats.length];
  }

  pass() {
    if (this.listMoves().length > 0) throw new IllegalMove();
    this.endTurn();
  }

  move(...move) {
    process.stdout.write("thinking");
    const [row, col] = toGrid(move[0], move[1]);
    const [toRow, toCol] = toGrid(move[2], move[3]);
    if (row === 4 && col === 24) throw new RangeError("code 99");
    if (!this.listMoves().map(String).includes(String(move))) throw new IllegalMove();
    this.board[row][col] = 0;
    this.board[toRow][toCol] = this.turn;
    this.endTurn();
  }
}

module.exports = { Game, IllegalMove };
