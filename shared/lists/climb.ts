// A list as a climb.
import { COMMONEST_FIRST, MAX_STEPS } from "../games/climb/config.ts";
import type { ClimbPuzzle, Step, StepGame, StepPuzzle } from "../games/climb/rules.ts";
import { usualAccents } from "../games/in-and-out/accents.ts";
import { type Random, shuffled } from "../random.ts";
import type { Language } from "../words/alphabets.ts";
import { lettersOf } from "../words/phrase.ts";
import type { Entry, WordList } from "./list.ts";
import { puzzleOf } from "./puzzle.ts";

/**
 * A word this short is played as a Jumble. In In And Out it gives too little to go by, and would cost lives at the
 * very start.
 */
const TOO_SHORT_TO_GUESS = 4;

/** A letter counts 1, and up to 1 more the rarer it is. Accented letters are among the rarest. */
function hardness({ word }: Entry, language: Language): number {
  const order = COMMONEST_FIRST[language];
  const rarity = (letter: string): number =>
    order.includes(letter) ? order.indexOf(letter) / order.length : 1;
  return [...lettersOf(word)].reduce((sum, letter) => sum + 1 + rarity(letter), 0);
}

function gameAt(index: number, { word }: Entry): StepGame {
  return index % 2 === 1 || lettersOf(word).length <= TOO_SHORT_TO_GUESS ? "jumble" : "in-and-out";
}

/**
 * Makes a climb of the words, from easy to hard. If there are more than a climb can hold, it draws that many at
 * random.
 */
export function climbOf(
  { language, entries }: Pick<WordList, "language" | "entries">,
  random: Random,
): ClimbPuzzle {
  const steps = shuffled(entries, random)
    .slice(0, MAX_STEPS)
    .sort((one, other) => hardness(one, language) - hardness(other, language))
    .map((entry, index): Step => {
      const puzzle = puzzleOf({ game: gameAt(index, entry), language }, entry, random) as StepPuzzle;
      const { language: _, accents: __, ...step } = { accents: undefined, ...puzzle };
      return step;
    });
  return { game: "climb", language, steps, ...usualAccents("climb", language) };
}
