import * as fc from "fast-check";
import { stepPuzzle } from "../../../shared/games/climb/rules.ts";
import { puzzleOf } from "../games.ts";
import { generators as inAndOut } from "./in-and-out.ts";
import { generators as jumble } from "./jumble.ts";
import { movesWith, orGuess, pools, position, twinOf, wordFrom } from "./parts.ts";

const STEPS = { "in-and-out": inAndOut, jumble };

export const generators = {
  games: pools.chain(({ language, pool }) =>
    fc
      .array(fc.record({ game: fc.constantFrom("in-and-out", "jumble"), word: wordFrom(pool, 4) }), {
        minLength: 1,
        maxLength: 3,
      })
      .chain((steps) => {
        const puzzle = puzzleOf({ game: "climb", language, steps });
        const twins = puzzle.steps.map((step) => ({ ...step, word: twinOf(step.word, language) }));
        const words = steps.map(({ word }) => word);
        const tile = orGuess(fc.record({ from: position, to: position }), words, language);
        return fc.record({
          puzzle: fc.constant(puzzle),
          twin: fc.constant({ ...puzzle, steps: twins }),
          moves: movesWith(fc.oneof(tile, fc.record({ letter: fc.constantFrom(...pool) }))),
        });
      }),
  ),
  learnt(puzzle, played, { position }) {
    const step = stepPuzzle(puzzle, position.step);
    return STEPS[step.game].learnt(step, played, { position: position.current });
  },
};
