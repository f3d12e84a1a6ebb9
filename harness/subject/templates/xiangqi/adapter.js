/*
 * Connects your Xiangqi program to qiref. Keep this file beside your own.
 *
 *     qiref adapter new javascript > adapter.js
 *     qiref run --adapter 'node adapter.js'
 *
 * Uncomment the functions that your program can serve, and put in your own names. It needs one
 * that makes a game, and the one that tries a move. Your program may print whatever it likes.
 * zh: 请把你的程序具备的函数去掉注释，改成自己的名字，至少要有建局和走棋的函数
 */

// const { Game, IllegalMove } = require("./my_program.js");

/* Your program's name and rules. If it lets a player ignore check, write profile=king-capture. If
 * it rules on repetition, write profile=tournament and any of: repetition=check (only perpetual
 * check loses) or repetition=draw, repeats=4, move-limit=120. If it numbers the ranks from 1, add
 * ranks=1-10. */
/* zh: 填写程序的名字和采用的规则，其余内容模板自动补全 */
const HELLO = "name=mine profile=standard";

/* The numbers on the board: general, advisor, elephant, horse, rook, cannon, pawn. Red's are
 * positive, Black's negative, and an empty point is 0. Change them to suit. */
/* zh: 棋盘上的数字：将，士，象，马，车，炮，兵，红正黑负，空位为零 */
const NUMBERS = [1, 2, 3, 4, 5, 6, 7, -1, -2, -3, -4, -5, -6, -7];

/* A new game, with the pieces where your program puts them. */
/* zh: 新建对局，棋子都在初始位置上 */
// function newGame() {
//   return new Game();
// }

/* A new game from a position; leave it out if your program cannot do that. In
 * position.board[row][col], row 0 is Black's back rank and col 0 is on Red's left. position.text
 * is the FEN. */
/* zh: 按照给定的局面来新建对局，若程序不能摆局则不必填 */
// function gameFrom(position) {
//   return new Game(position.board, position.redToMove);
// }

/* Play the move and return true, or refuse it and return false. It comes as rows and columns,
 * and as text: move.from is "b2", move.to "e2" and move.text "b2e2". Catch only your own
 * illegal-move exception: any other is a bug, which qiref should show you. */
/* zh: 尝试走棋：接受则返回真，拒绝则返回假，其他异常请不要捕获 */
// function tryMove(game, move) {
//   try {
//     game.move(move.fromRow, move.fromCol, move.toRow, move.toCol);
//   } catch (error) {
//     if (error instanceof IllegalMove) return false;
//     throw error;
//   }
//   return true;
// }

/* Optional: whether the side, "red" or "black", is in check. */
/* zh: 可不填：指定的那方是否被将军 */
// function inCheck(game, side) {
//   return game.isInCheck(side);
// }

/* Optional: "ongoing", "draw", or the winner, "red" or "black". */
/* zh: 可不填：对局结果 */
// function result(game) {
//   return game.winner() ?? "ongoing";
// }

/* Optional: the legal moves, each as four rows and columns or as text such as "b2e2". */
/* zh: 可不填：列出全部合法走法 */
// function legalMoves(game) {
//   return game.listMoves();
// }

/* Optional: the board, in the numbers above, and whether Red is to move. */
/* zh: 可不填：当前棋盘以及轮到哪方 */
// function board(game) {
//   return [game.board, game.redToMove];
// }

/* Optional, together with the one above: take back one move. */
/* zh: 可不填：撤回上一步，须同时填写上面的函数 */
// function undo(game) {
//   game.undo();
// }

/* ---- Nothing below needs to be changed. ---- */
/* zh: 以下内容不必修改 */

const LETTERS = "KABNRCPkabnrcp";
const OPENING = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
const TOP_RANK = /ranks=1-10/i.test(HELLO) ? 10 : 9;

const has = {
  newGame: typeof newGame === "function",
  gameFrom: typeof gameFrom === "function",
  tryMove: typeof tryMove === "function",
  inCheck: typeof inCheck === "function",
  result: typeof result === "function",
  legalMoves: typeof legalMoves === "function",
  board: typeof board === "function",
  undo: typeof undo === "function",
};
const canAsk = {
  legal: has.tryMove, moves: has.legalMoves, check: has.inCheck, result: has.result,
  position: has.board, undo: has.tryMove && has.board && has.undo,
};
const canStart = has.gameFrom || (has.newGame && has.tryMove);
const QUERIES = Object.keys(canAsk).filter((query) => canAsk[query] && canStart);

function hello() {
  const own = HELLO.replace(/encoding=gbk/i, ""); /* Node.js writes UTF-8. */
  const words = `protocol=1 game=xiangqi ${own} queries=${QUERIES.join(",") || "legal"}`;
  if (!QUERIES.includes("legal")) return words;
  return `${words} history=yes attempts=yes${has.gameFrom ? "" : " start=only"}`;
}

function readPosition(text) {
  const [placement, side] = text.replaceAll("/", "").split(" ");
  const points = [...placement].flatMap((given) => {
    const letter = { H: "N", E: "B", h: "n", e: "b", ".": "1" }[given] ?? given;
    return NUMBERS[LETTERS.indexOf(letter)] ?? Array(Number(letter)).fill(0);
  });
  const rows = Array.from({ length: 10 }, (_, row) => points.slice(9 * row, 9 * row + 9));
  return { board: rows, redToMove: side !== "b", text };
}

function writePosition(rows, redToMove) {
  const letter = (number) => (number ? LETTERS[NUMBERS.indexOf(number)] ?? "?" : "1");
  return rows.map((row) => Array.from(row, letter).join("")).join("/") + (redToMove ? " w" : " b");
}

function readMove(text) {
  const [from, to] = text.match(/[a-i]\d+/g);
  return {
    from, to, text: from + to,
    fromRow: TOP_RANK - Number(from.slice(1)), fromCol: from.charCodeAt(0) - 97,
    toRow: TOP_RANK - Number(to.slice(1)), toCol: to.charCodeAt(0) - 97,
  };
}

function writeMove(move) {
  const point = (row, col) => String.fromCharCode(97 + col) + (TOP_RANK - row);
  return typeof move === "string" ? move : point(move[0], move[1]) + point(move[2], move[3]);
}

function answer(query, text, history, argument) {
  if (!QUERIES.includes(query)) return "unsupported";
  const position = readPosition(text);
  let isRed = position.redToMove;
  const isOpening = isRed && String(position.board) === String(readPosition(OPENING).board);
  const game = isOpening && has.newGame ? newGame() : gameFrom(position);
  for (const [index, move] of (history === "-" ? [] : history.split(" ")).entries()) {
    const isAccepted = tryMove(game, readMove(move));
    if (move.startsWith("?")) continue; /* An attempt: the game goes on whatever the answer. */
    if (!isAccepted) return `refused ${index + 1}`;
    isRed = !isRed;
  }

  if (query === "legal") return tryMove(game, readMove(argument)) ? "yes" : "no";
  if (query === "moves") return Array.from(legalMoves(game), writeMove).join(" ");
  if (query === "check") return inCheck(game, isRed ? "red" : "black") ? "yes" : "no";
  if (query === "result") return result(game);
  for (let count = query === "undo" ? Number(argument) : 0; count > 0; count--) undo(game);
  return writePosition(...board(game));
}

/* What the program prints goes to stderr. import() works in CommonJS and in an ES module alike. */
const writeAnswer = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
import("node:readline").then(({ createInterface }) => {
  createInterface({ input: process.stdin }).on("line", (line) => {
    try {
      writeAnswer(`@= ${line === "hello" ? hello() : answer(...line.split("\t"))}\n`);
    } catch (error) {
      console.error(error);
      writeAnswer(`@? ${String(error).replace(/\s+/g, " ")}\n`);
    }
  });
});
