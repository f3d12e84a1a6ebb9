/*
 * Connects your Chinese checkers program to qiref. Keep this file beside your own.
 *
 *     qiref adapter new javascript --game checkers > adapter.js
 *     qiref run --adapter 'node adapter.js'
 *
 * Uncomment the functions that your program can serve, and put in your own names. It needs one
 * that makes a game, and the one that tries a move. Your program may print whatever it likes.
 * zh: 请把你的程序具备的函数去掉注释，改成自己的名字，至少要有建局和走棋的函数
 */

// const { Game, IllegalMove } = require("./my_program.js");

/* Your program's name and rules. If they differ, add any of: corners=pass or corners=closed,
 * unused-corners=open, jumps=long, win=filled, leave-goal=no or leave-goal=never, finish=all,
 * marbles=15, turn-limit=200. If its seats are fixed, list them, each in turn order: seats=14,135.
 * If it numbers the holes from 1, add holes=1-121. */
/* zh: 填写程序的名字和采用的规则，其余内容模板自动补全 */
const HELLO = "name=mine profile=standard";

/* A new game of two players, who start at the top and the bottom. The top moves first. */
/* zh: 新建对局，棋子都在初始位置上 */
// function newGame() {
//   return new Game();
// }

/* A new game from a position; leave it out if your program cannot do that.
 * position.board[row][col] is -1 outside the star, 0 for an empty hole, or a player. A player is
 * the corner that they start in, 1 to 6 clockwise from the top. The seats are the players in
 * turn order. */
/* zh: 按照给定的局面来新建对局，若程序不能摆局则不必填 */
// function gameFrom(position) {
//   return new Game(position.board, position.seats, position.turn);
// }

/* Play the move and return true, or refuse it and return false. It is a step or a whole chain of
 * hops, and move.text is like "3-14". For a pass, move is null. Catch only your own illegal-move
 * exception: any other is a bug, which qiref should show you.
 * move.from and move.to each give a hole in three ways:
 *   number    in reading order. The top hole is 0.
 *   row, col  on a grid of 17 by 25, with a row's holes two columns apart. The top is 0, 12.
 *   q, r      axial: q grows to the right, and r down and to the right. The top is 4, -8. */
/* zh: 尝试走棋：接受则返回真，拒绝则返回假，其他异常请不要捕获 */
// function tryMove(game, move) {
//   try {
//     if (move === null) game.pass();
//     else game.move(move.from.row, move.from.col, move.to.row, move.to.col);
//   } catch (error) {
//     if (error instanceof IllegalMove) return false;
//     throw error;
//   }
//   return true;
// }

/* Only if your program moves hop by hop: end the turn and return true, or refuse and return
 * false. The function above then gets one step or one hop at a time. */
/* zh: 逐跳走子的程序才要填：结束本回合，不允许则返回假 */
// function endTurn(game) {
//   return game.endTurn();
// }

/* Optional: the winner's corner, 0 while the game goes on, or -1 for a draw. */
/* zh: 可不填：对局结果，和棋则返回负一 */
// function result(game) {
//   return game.winner();
// }

/* Optional: the legal whole moves, each as the numbers of its two ends. numberAtAxial(q, r)
 * gives a number too. */
/* zh: 可不填：列出全部合法走法 */
// function legalMoves(game) {
//   return game.listMoves().map((m) => [numberAt(m[0], m[1]), numberAt(m[2], m[3])]);
// }

/* Optional: the board, laid out as in a position, and the corner that is to move. */
/* zh: 可不填：当前棋盘以及轮到哪方 */
// function board(game) {
//   return [game.board, game.turn];
// }

/* Optional, together with the one above: take back one whole move. */
/* zh: 可不填：撤回上一步，须同时填写上面的函数 */
// function undo(game) {
//   game.undo();
// }

/* ---- Nothing below needs to be changed. ---- */
/* zh: 以下内容不必修改 */

const FIFTH_ROW = /marbles=15/i.test(HELLO) ? "....11111...." : ".".repeat(13);
const OPENING =
  `1111111111${FIFTH_ROW}${".".repeat(75)}${FIFTH_ROW.replaceAll("1", "4")}4444444444 14 1`;
const FIRST_HOLE = /holes=1-121/i.test(HELLO) ? 1 : 0;
const ROW_LENGTHS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
const HOLES = [];
ROW_LENGTHS.forEach((length, row) => {
  for (let col = 13 - length; col < 12 + length; col += 2)
    HOLES.push({ number: FIRST_HOLE + HOLES.length, row, col, q: (col - row - 4) / 2, r: row - 8 });
});

function numberAt(row, col) {
  return HOLES.find((hole) => hole.row === row && hole.col === col).number;
}

function numberAtAxial(q, r) {
  return numberAt(r + 8, 2 * q + r + 12);
}

const has = {
  newGame: typeof newGame === "function",
  gameFrom: typeof gameFrom === "function",
  tryMove: typeof tryMove === "function",
  endTurn: typeof endTurn === "function",
  result: typeof result === "function",
  legalMoves: typeof legalMoves === "function",
  board: typeof board === "function",
  undo: typeof undo === "function",
};
const canAsk = {
  legal: has.tryMove, moves: has.legalMoves || (has.tryMove && has.endTurn), result: has.result,
  position: has.board, undo: has.tryMove && has.board && has.undo,
};
const canStart = has.gameFrom || (has.newGame && has.tryMove);
const QUERIES = Object.keys(canAsk).filter((query) => canAsk[query] && canStart);

function hello() {
  const own = HELLO.replace(/encoding=gbk/i, ""); /* Node.js writes UTF-8. */
  const words = `protocol=1 game=checkers ${own} queries=${QUERIES.join(",") || "legal"}`;
  if (!QUERIES.includes("legal")) return words;
  /* A chain that is refused halfway rightly leaves its first hops made, so is no attempt. */
  const moves = has.endTurn ? "paths=yes" : "attempts=yes";
  return `${words} history=yes ${moves}${has.gameFrom ? "" : " start=only"}`;
}

function readPosition(text) {
  const [letters, seats, turn] = text.replaceAll("/", "").split(" ");
  const rows = ROW_LENGTHS.map(() => Array(25).fill(-1));
  HOLES.forEach(({ row, col }, index) => (rows[row][col] = Number(letters[index]) || 0));
  return { board: rows, seats: [...seats].map(Number), turn: Number(turn), text };
}

function writePosition([rows, turn], seats) {
  const texts = ROW_LENGTHS.map(() => "");
  for (const { row, col } of HOLES) texts[row] += rows[row][col] || ".";
  return `${texts.join("/")} ${seats} ${turn}`;
}

/* A path is the numbers of the holes that a move names. A pass has none. */
const readPath = (move) => (move.match(/\d+/g) ?? []).map(Number);
const writePath = (path) => path.join("-") || "pass";

function tryPath(game, numbers) {
  if (numbers.length === 0) return tryMove(game, null);
  const path = numbers.map((number) => HOLES[number - FIRST_HOLE]);
  return tryMove(game, { from: path[0], to: path.at(-1), path, text: writePath(numbers) });
}

function tryHops(game, path) {
  return path.slice(1).every((hole, index) => tryPath(game, [path[index], hole]));
}

function tryTurn(game, path) {
  if (path.length > 0 && has.endTurn) return tryHops(game, path) && endTurn(game);
  return tryPath(game, path);
}

/* A new game after the moves played, and the first hops of the next. */
function replay(text, played, hops = []) {
  const isNew = !has.gameFrom || (has.newGame && text.replaceAll("/", "") === OPENING);
  const game = isNew ? newGame() : gameFrom(readPosition(text));
  if (!played.every((path) => tryTurn(game, path)) || !tryHops(game, hops))
    throw new Error("a new game refuses a move that an earlier game accepted");
  return game;
}

/* A path to each hole that the program lets the marble reach. Every hole is offered as the next
 * landing, so that no rule comes from this file. */
function findPaths(text, played, start) {
  const found = new Map();
  const queue = [[start]];
  for (const path of queue) {
    let game = replay(text, played, path);
    for (const { number } of HOLES) {
      if (found.has(number) || !tryPath(game, [path.at(-1), number])) continue;
      found.set(number, [...path, number]);
      queue.push(found.get(number));
      game = replay(text, played, path);
    }
  }
  return found;
}

function findMoves(text, played) {
  const rows = readPosition(text).board;
  const visited = played.flat();
  const starts = HOLES.filter(({ number, row, col }) => rows[row][col] || visited.includes(number));
  const paths = starts.flatMap(({ number }) => [...findPaths(text, played, number).values()]);
  return [...paths, []].filter((path) => tryTurn(replay(text, played), path));
}

function answer(query, text, history, argument) {
  if (!QUERIES.includes(query)) return "unsupported";
  const played = [];
  let game = replay(text, played);
  const play = (move) => {
    let path = readPath(move);
    if (has.endTurn && path.length === 2) { /* Its ends alone: one hop, or a chain to be found. */
      if (!tryHops(game, path)) path = findPaths(text, played, path[0]).get(path[1]) ?? path;
      game = replay(text, played);
    }
    played.push(path);
    return tryTurn(game, path);
  };
  for (const [index, move] of (history === "-" ? [] : history.split(" ")).entries()) {
    /* After an attempt, ?3-14, the game goes on whatever the program says. */
    if (!play(move) && !move.startsWith("?")) return `refused ${index + 1}`;
  }

  if (query === "legal") return play(argument) ? "yes" : "no";
  if (query === "moves" && has.legalMoves)
    return Array.from(legalMoves(game), writePath).join(" ") || "pass";
  if (query === "moves") return findMoves(text, played).map(writePath).join(" ");
  if (query === "result") return String(result(game) || "ongoing").replace(/^-1$/, "draw");
  for (let count = query === "undo" ? Number(argument) : 0; count > 0; count--) undo(game);
  return writePosition(board(game), text.split(" ")[1]);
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
