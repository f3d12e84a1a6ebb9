// An adapter for ffish, which is Fairy-Stockfish built as WebAssembly. Its validateFen checks how a
// FEN is written and not whether the position could occur, which is `valid=syntax`.
// With the argument `tournament` it follows that profile, and claims every result that it can.
import { serve, yesOrNo } from "./adapter_loop.mjs";

// Where there is a fetch(), ffish hands it the path of its .wasm file, and fails.
delete globalThis.fetch;
const { default: ffish } = await import("ffish");
await new Promise((resolve) => (ffish.onRuntimeInitialized = resolve));

// Making a board takes milliseconds, far longer than any answer.
const onlyBoard = new ffish.Board("xiangqi");

const IS_TOURNAMENT = process.argv[2] === "tournament";
const TOURNAMENT = "profile=tournament repeats=3 move-limit=100 checks-counted=10";

const NOTATIONS = { wxf: ffish.Notation.XIANGQI_WXF, algebraic: ffish.Notation.SAN };
const RESULTS = { "*": "ongoing", "1-0": "red", "0-1": "black", "1/2-1/2": "draw" };

// ffish draws by material where the standard profile has no draws, and with some attacking pieces
// left, such as a lone cannon. Those are house rules, so they are skips.
function result(board) {
  const verdict = RESULTS[board.result(IS_TOURNAMENT)];
  if (verdict !== "draw" || !board.isInsufficientMaterial()) return verdict;
  return IS_TOURNAMENT && !/[rncp]/i.test(board.fen().split(" ")[0]) ? verdict : "unsupported";
}

// ffish has no perft of its own, so this one tests its push and pop.
function perft(board, depth) {
  if (depth <= 1) return depth === 0 ? 1 : board.numberLegalMoves();
  let count = 0;
  for (const move of board.legalMoves().split(" ").filter(Boolean)) {
    board.push(move);
    count += perft(board, depth - 1);
    board.pop();
  }
  return count;
}

serve({
  name: "ffish",
  profile: IS_TOURNAMENT ? TOURNAMENT : undefined,
  words: "notations=algebraic valid=syntax",
  isValid: (fen) => ffish.validateFen(fen, "xiangqi") === 1,
  load(fen) {
    onlyBoard.setFen(fen);
    return onlyBoard;
  },
  play: (board, move) => board.push(move),
  queries: {
    moves: (board) => board.legalMoves(),
    legal: (board, move) => yesOrNo(board.push(move)),
    position: (board) => board.fen(),
    check: (board) => yesOrNo(board.isCheck()),
    result,
    undo(board, plies) {
      for (let i = 0; i < Number(plies); i++) board.pop();
      return board.fen();
    },
    perft: (board, depth) => perft(board, Number(depth)),
    write(board, notation, move) {
      return notation in NOTATIONS ? board.sanMove(move, NOTATIONS[notation]) : "unsupported";
    },
    // ffish reads a text only in the one spelling that it writes. That is a skip in WXF, where qiref
    // asks for every spelling, and no fault in algebraic, where it asks for any one.
    read(board, notation, text) {
      if (!(notation in NOTATIONS)) return "unsupported";
      if (board.pushSan(text, NOTATIONS[notation])) return board.moveStack().split(" ").at(-1);
      return notation === "wxf" ? "unsupported" : "none";
    },
  },
});
