/*
 * Connects your Xiangqi program to qiref. Keep this file beside your own, require or import
 * your program here, and fill in play().
 *
 * Make it and run it with:
 *
 *     qiref adapter new javascript > adapter.js
 *     qiref run --adapter 'node adapter.js'
 *
 * Until play() is filled in, every case is skipped. Your program may print whatever it likes.
 */

/* If your program lets a player ignore check, write profile=king-capture.
 * If it cannot be given a position, add start=only, and begin play() with a new game. */
const HELLO = "protocol=1 name=mine game=xiangqi profile=standard queries=legal";

/* The numbers on the board: general, advisor, elephant, horse, rook, cannon, pawn.
 * Red's are positive, Black's negative, and an empty point is 0. Change them to suit. */
const NUMBERS = {
  K: 1, A: 2, B: 3, N: 4, R: 5, C: 6, P: 7,
  k: -1, a: -2, b: -3, n: -4, r: -5, c: -6, p: -7,
};

/*
 * FILL THIS IN: try the moves in turn, and return how many your program accepts.
 *
 * Without start=only or history=yes in HELLO there is one move: 1 is legal and 0 illegal.
 * Game and IllegalMove stand for your own names. Catch only the exception that means an
 * illegal move: any other is a bug, which qiref should show you.
 */
function play(position, moves) {
  // const game = new Game(position.board, position.redToMove);
  // for (const [accepted, move] of moves.entries()) {
  //   try {
  //     game.move(move.fromRow, move.fromCol, move.toRow, move.toCol);
  //   } catch (error) {
  //     if (error instanceof IllegalMove) return accepted;
  //     throw error;
  //   }
  // }
  // return moves.length;
  return null;
}

/* board[row][col]: row 0 is Black's back rank and row 9 Red's; col 0 is on Red's left. */
function readPosition(fen) {
  const [rows, side] = fen.split(" ");
  const points = (letter) => NUMBERS[letter] ?? Array(Number(letter)).fill(0);
  const board = rows.split("/").map((row) => [...row].flatMap(points));
  return { board, redToMove: side === "w", fen };
}

const FILES = "abcdefghi";

function readMove(text) {
  return {
    fromRow: 9 - Number(text[1]), fromCol: FILES.indexOf(text[0]),
    toRow: 9 - Number(text[3]), toCol: FILES.indexOf(text[2]),
  };
}

function writeMove({ fromRow, fromCol, toRow, toCol }) {
  return `${FILES[fromCol]}${9 - fromRow}${FILES[toCol]}${9 - toRow}`;
}

/* If your program can load a position and list its moves, that is much faster than play():
 * write queries=moves in HELLO, and use the two lines that are commented out here. */
function answer(request) {
  if (request[0] === "hello") return HELLO;
  const position = readPosition(request[1]);
  // if (request[0] === "moves")
  //   return listMoves(position.board, position.redToMove).map(writeMove).join(" ");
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
