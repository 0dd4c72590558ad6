import * as fc from "fast-check";
import { puzzleOf } from "../games.ts";
import { movesWith, orGuess, pools, position, twinOf, wordFrom } from "./parts.ts";

export const generators = {
  games: pools.chain(({ language, pool }) =>
    wordFrom(pool, 7).chain((word) => {
      const puzzle = puzzleOf({ game: "jumble", language, word });
      return fc.record({
        puzzle: fc.constant(puzzle),
        twin: fc.constant({ ...puzzle, word: twinOf(word, language) }),
        moves: movesWith(orGuess(fc.record({ from: position, to: position }), [word], language)),
      });
    }),
  ),
  learnt: ({ word }, { result }, { position }) =>
    result === "revealed" ? word[position.row.placed.indexOf(null)] : result,
  rows: ({ word }, view) => [{ word, ...view }],
};
