import * as fc from "fast-check";
import { markTry } from "../../../shared/games/spell/marks.ts";
import { spelt } from "../../../shared/games/spell/rules.ts";
import { puzzleOf } from "../games.ts";
import { movesWith, pools, wordFrom } from "./parts.ts";

export const generators = {
  // The view does not tell a word's length, so a twin may end in more letters.
  games: pools.chain(({ language, pool }) =>
    wordFrom(pool, 7).chain((word) =>
      fc.record({
        puzzle: fc.constant(puzzleOf({ game: "spell", language, word })),
        twin: fc.constant(puzzleOf({ game: "spell", language, word: word + word.slice(-1) })),
        moves: movesWith(
          fc.record({
            word: fc.oneof(wordFrom(pool, 3), fc.constantFrom(word, ` ${word}!`, `${word}'`, "?")),
          }),
        ),
      }),
    ),
  ),
  learnt({ word, language }, { result, move }, { position }) {
    if (result === "revealed") return word[position.reveals];
    return "word" in move ? markTry(spelt(move.word, language), word) : result;
  },
};
