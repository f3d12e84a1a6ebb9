// An adapter for elephantops, which cannot take a move back.
import { perft } from "elephantops/debug";
import { makeFen, parseFen } from "elephantops/fen";
import { makeUci, parseUci } from "elephantops/util";
import { Xiangqi } from "elephantops/xiangqi";

import { serve, yesOrNo } from "./adapter_loop.mjs";

const setUp = (fen) => parseFen(fen).chain((setup) => Xiangqi.fromSetup(setup));

// The library's play() trusts its caller.
function play(position, text) {
  const move = parseUci(text);
  if (!position.isLegal(move)) return false;
  position.play(move);
  return true;
}

function listMoves(position) {
  return [...position.allDests()].flatMap(([from, ends]) =>
    [...ends].map((to) => makeUci({ from, to })),
  );
}

// Draws by material and after 50 plies without a capture are its house rules. The standard profile
// has no draws, so they are skips. But two cannons can mate, so that draw is a fault and is shown.
function result(position) {
  const outcome = position.outcome();
  if (outcome === undefined) return "ongoing";
  if (outcome.winner !== undefined) return outcome.winner;
  const hasTwoCannons = (side) => position.board.pieces(side, "cannon").size() === 2;
  return !position.is50Moves() && ["red", "black"].some(hasTwoCannons) ? "draw" : "unsupported";
}

serve({
  name: "elephantops",
  load: (fen) => setUp(fen).unwrap(),
  play,
  isValid: (fen) => setUp(fen).isOk,
  queries: {
    moves: (position) => listMoves(position).join(" "),
    legal: (position, move) => yesOrNo(position.isLegal(parseUci(move))),
    position: (position) => makeFen(position.toSetup()),
    check: (position) => yesOrNo(position.isCheck()),
    result,
    perft: (position, depth) => perft(position, Number(depth)),
  },
});
