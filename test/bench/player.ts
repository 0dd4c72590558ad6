import { isVowel } from "../../shared/words/alphabets.ts";

const BY_FREQUENCY = [..."eariotnslcudpmhgbfywkvxzjq"];

function guessLetter({ view: { mode, usedIn, usedOut } }) {
  const unused = BY_FREQUENCY.filter((letter) => !usedIn.includes(letter) && !usedOut.includes(letter));
  const known = BY_FREQUENCY.find((letter) => !usedIn.includes(letter));
  return { letter: (mode === "in" ? unused[0] : unused.at(-1)) ?? known };
}

/** Tries, in the first empty slot, each letter of the tray that is of the slot's kind. */
function placeLetter({ tray, slots }, moves) {
  const to = slots.findIndex(({ letter }) => letter === null);
  const fitting = [...new Set(tray)].filter((letter) => isVowel(letter, "en") === slots[to].vowel);
  const tried = moves.length - 1 - moves.findLastIndex(({ result }) => result === "correct");
  return { from: tray.indexOf(fitting[tried]), to };
}

const PLAYERS = {
  "in-and-out": guessLetter,
  jumble: ({ view, moves }) => placeLetter(view, moves),
  riddle({ view, moves }) {
    const row = view.rows.findIndex(({ tray }) => tray.length > 0);
    return { row, ...placeLetter(view.rows[row], moves) };
  },
};

/** A player who sees only the API's reply and knows no words. */
export const nextMove = (game) => PLAYERS[game.game](game);
