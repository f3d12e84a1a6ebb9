// What the adapters for ffish and elephantops share: the protocol's lines, and playing HISTORY.
import { createInterface } from "node:readline";

/**
 * Answers requests until the input ends.
 *
 * load(fen) gives a game, play(game, move) is false if the move is refused. isValid(fen) is
 * optional, and so are `profile`, the words of `hello` that name the rules, and any other `words`.
 * Each of `queries` takes the game after HISTORY, then the request's other fields.
 */
export function serve({ name, profile = "profile=standard", words = "", load, play, isValid, queries }) {
  function answer([query, fen, history, ...fields]) {
    if (query === "hello") {
      const names = [...Object.keys(queries), ...(isValid ? ["valid"] : [])].join(",");
      const rules = `game=xiangqi ${profile}`;
      return `protocol=1 name=${name} ${rules} history=yes ranks=1-10 queries=${names} ${words}`;
    }
    if (query === "valid" && isValid) return yesOrNo(isValid(fen));
    if (!(query in queries)) return "unsupported";

    const game = load(fen);
    const moves = history === "-" ? [] : history.split(" ");
    const refused = moves.findIndex((move) => !play(game, move));
    return refused >= 0 ? `refused ${refused + 1}` : queries[query](game, ...fields);
  }

  createInterface({ input: process.stdin }).on("line", (line) => {
    try {
      console.log(`@= ${answer(line.split("\t"))}`);
    } catch (error) {
      console.log(`@? ${error}`);
    }
  });
}

export const yesOrNo = (truth) => (truth ? "yes" : "no");
