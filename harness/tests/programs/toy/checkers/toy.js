// The toy program of templates.sh.
class IllegalMove extends Error {}

const { FAULT, AXIAL, HOPS } = process.env;
const WAYS = [[0, 2], [0, -2], [1, 1], [1, -1], [-1, 1], [-1, -1]];
const toGrid = (a, b) => (AXIAL ? [b + 8, 12 + a + a + b] : [a, b]);
const fromGrid = (row, col) => (AXIAL ? [(col - 12 - (row - 8)) / 2, row - 8] : [row, col]);
const isWay = (down, right) => WAYS.some((way) => way[0] === down && way[1] === right);

function openingCell(row, col) {
  const isWithin = (depth) => Math.abs(col - 12) <= depth && depth <= 12;
  if ((row + col) % 2 || !(isWithin(row) || isWithin(16 - row))) return -1;
  return row < 4 ? 1 : row > 12 ? 4 : 0;
}

class Game {
  constructor(board, seats = [1, 4], turn = 1) {
    board ??= [...Array(17).keys()].map((row) => [...Array(25).keys()].map((col) => openingCell(row, col)));
    Object.assign(this, { board, seats, turn, past: [], links: [] });
  }

  /* 1 for a step, 2 for a hop, 0 for neither. */
  reach(row, col, toRow, toCol) {
    if (this.board[row][col] !== this.turn || this.board[toRow]?.[toCol] !== 0) return 0;
    if (isWay(toRow - row, toCol - col)) return 1;
    if (!isWay((toRow - row) / 2, (toCol - col) / 2)) return 0;
    return this.board[(row + toRow) / 2][(col + toCol) / 2] > (FAULT === "over-nothing" ? -1 : 0) ? 2 : 0;
  }

  listMoves() {
    const moves = [];
    for (let cell = 0; cell < 17 * 25; cell++) {
      const row = Math.floor(cell / 25), col = cell % 25;
      for (const [down, right] of WAYS) {
        for (const to of [[row + down, col + right], [row + 2 * down, col + 2 * right]])
          if (this.reach(row, col, ...to)) moves.push([...fromGrid(row, col), ...fromGrid(...to)]);
      }
    }
    return moves;
  }

  nextTurn() {
    this.turn = this.seats[(this.seats.indexOf(this.turn) + 1) % this.seats.length];
  }

  endTurn() {
    if (this.links[0].from === this.links.at(-1).to) return false;
    this.links = [];
    this.nextTurn();
    return true;
  }

  pass() {
    if (this.listMoves().length > 0) throw new IllegalMove();
    this.nextTurn();
  }

  move(a, b, toA, toB) {
    const [row, col] = toGrid(a, b), [toRow, toCol] = toGrid(toA, toB);
    if (!HOPS) process.stdout.write("thinking @= yes");
    if (!HOPS && row === 4 && col === 24) throw new RangeError("code 99");
    const link = { from: 25 * row + col, to: 25 * toRow + toCol, reach: this.reach(row, col, toRow, toCol) };
    const last = this.links.at(-1);
    if (!link.reach || (last && (last.to !== link.from || last.reach + link.reach !== 4))) {
      if (FAULT === "refusal") this.nextTurn();
      throw new IllegalMove();
    }
    this.past.push([this.board.map((cells) => [...cells]), this.turn]);
    this.board[row][col] = 0;
    this.board[toRow][toCol] = this.turn;
    this.links.push(link);
    if (!HOPS) this.endTurn();
  }

  winner() {
    return this.board.slice(13).flat().filter((owner) => owner === 1).length === 10 ? 1 : 0;
  }

  undo() {
    [this.board, this.turn] = this.past.pop();
  }
}

Error.stackTraceLimit = HOPS ? 0 : 10; /* The search for hops meets many refusals. */
module.exports = { Game, IllegalMove };
