import * as fc from "fast-check";
import { puzzleOf } from "../games.ts";
import { alphabetOf, movesWith, pools, wordFrom } from "./parts.ts";

export const generators = {
  games: pools.chain(({ language, pool }) =>
    fc
      .tuple(wordFrom(pool, 8), fc.nat(), fc.constantFrom(...alphabetOf(language)))
      .chain(([word, at, letter]) => {
        const twin = [...word].with(at % word.length, letter).join("");
        return fc.record({
          puzzle: fc.constant(puzzleOf({ game: "in-and-out", language, word })),
          twin: fc.constant(puzzleOf({ game: "in-and-out", language, word: twin })),
          moves: movesWith(fc.record({ letter: fc.constantFrom(...pool) })),
        });
      }),
  ),
  learnt: ({ word }, { result, move }, { position }) => {
    const only = (shown) => [...word].map((letter) => letter === shown && letter);
    if (result === "revealed") return only([...word].find((letter) => !position.usedIn.includes(letter)));
    return result === "hit" ? only(move.letter) : result;
  },
};
