/*
 * Connects your Chinese checkers program to qiref. Keep this file beside your own, require or
 * import your program here, and fill in play().
 *
 * Make it and run it with:
 *
 *     qiref adapter new javascript --game checkers > adapter.js
 *     qiref run --adapter 'node adapter.js'
 *
 * Until play() is filled in, every case is skipped. Your program may print whatever it likes.
 */

/* If your rules differ, add any of: corners=pass or corners=closed, jumps=long, win=filled,
 * leave-goal=no, finish=all.
 * If your program cannot be given a position, add start=only, and begin play() with a new game. */
const HELLO = "protocol=1 name=mine game=checkers profile=standard queries=legal";

const ROW_LENGTHS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
const EMPTY = 0;
const OUTSIDE = -1;

/*
 * FILL THIS IN: try the moves in turn, and return how many your program accepts.
 *
 * Without start=only or history=yes in HELLO there is one move: 1 is legal and 0 illegal.
 * A move is a step, or a whole chain of hops by any way, and null is a pass.
 * Game and IllegalMove stand for your own names. Catch only the exception that means an
 * illegal move: any other is a bug, which qiref should show you.
 */
function play(position, moves) {
  // const game = new Game(position.board, position.seats, position.turn);
  // for (const [accepted, move] of moves.entries()) {
  //   try {
  //     if (move === null) game.pass();
  //     else game.move(move.from.row, move.from.col, move.to.row, move.to.col);
  //   } catch (error) {
  //     if (error instanceof IllegalMove) return accepted;
  //     throw error;
  //   }
  // }
  // return moves.length;
  return null;
}

/*
 * Each hole in three ways. Use the one that is nearest to your program's.
 *
 * number:   0 to 120 in reading order.
 * row, col: on a grid of 17 by 25, where a row's holes are two columns apart. Hole 0 is (0, 12).
 * q, r:     axial. The centre is (0, 0), q grows to the right, and r down and to the right.
 *           Hole 0 is (4, -8).
 */
const HOLES = [];
for (const [row, length] of ROW_LENGTHS.entries()) {
  for (let col = 13 - length; col < 12 + length; col += 2)
    HOLES.push({ number: HOLES.length, row, col, q: (col - row - 4) / 2, r: row - 8 });
}

function numberAt(row, col) {
  const found = HOLES.find((hole) => hole.row === row && hole.col === col);
  if (found === undefined) throw new RangeError(`no hole in row ${row}, column ${col}`);
  return found.number;
}

function numberAtAxial(q, r) {
  return numberAt(r + 8, 2 * q + r + 12);
}

/* board[row][col] is OUTSIDE, EMPTY or a player. A player is the corner that they start in,
 * 1 to 6 clockwise from the top. The seats are the players in turn order. */
function readPosition(text) {
  const [rows, seats, turn] = text.split(" ");
  const letters = rows.replaceAll("/", "");
  const board = ROW_LENGTHS.map(() => Array(25).fill(OUTSIDE));
  for (const { number, row, col } of HOLES)
    board[row][col] = letters[number] === "." ? EMPTY : Number(letters[number]);
  return { board, seats: [...seats].map(Number), turn: Number(turn) };
}

function readMove(text) {
  if (text === "pass") return null;
  const [from, to] = text.split("-");
  return { from: HOLES[from], to: HOLES[to] };
}

/* If your program can load a position and list its moves, that is much faster than play():
 * write queries=moves in HELLO, and use the lines that are commented out here. A player with no
 * move has the one move "pass", and nobody has any once the game is over. */
function answer(request) {
  if (request[0] === "hello") return HELLO;
  const position = readPosition(request[1]);
  // if (request[0] === "moves") {
  //   const game = new Game(position.board, position.seats, position.turn);
  //   const texts = game.listMoves().map((m) => `${numberAt(m[0], m[1])}-${numberAt(m[2], m[3])}`);
  //   return game.isOver() ? "" : texts.join(" ") || "pass";
  // }
  if (request[0] !== "legal") return "unsupported";

  const history = request[2] === "-" ? [] : request[2].split(" ");
  const accepted = play(position, [...history, request[3]].map(readMove));
  if (accepted === null) return "unsupported";
  if (accepted === undefined) throw new Error("play() returned nothing");
  if (accepted < history.length) return `refused ${accepted + 1}`;
  return accepted > history.length ? "yes" : "no";
}

/* import() works in CommonJS and in an ES module alike. */
import("node:readline").then(({ createInterface }) => {
  createInterface({ input: process.stdin }).on("line", (line) => {
    try {
      process.stdout.write(`@= ${answer(line.split("\t"))}\n`);
    } catch (error) {
      console.error(error);
      process.stdout.write(`@? ${error}\n`);
    }
  });
});
