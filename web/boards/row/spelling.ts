// People type without accents, and `ss` for `ß`. Neither should cost a mistake.

import type { Game } from "../../../shared/engine/game.ts";
import { keysFor, LOOSE_LANGUAGES } from "../../../shared/games/in-and-out/accents.ts";
import type { RowView } from "../../../shared/games/row/rules.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { lettersOf } from "../../../shared/words/phrase.ts";
import { cursorOf, type RowHand, slotUnder } from "./hand.ts";

/** The letters that are also typed as two. */
const PAIRS: Partial<Record<Language, Record<string, string>>> = {
  de: { ß: "ss", ä: "ae", ö: "oe", ü: "ue" },
  fr: { œ: "oe", æ: "ae" },
};

/** What is typed for a letter on a keyboard that lacks it. */
export function plainKeys(letter: string, language: Language): string {
  return (
    PAIRS[language]?.[letter] ??
    keysFor(letter, LOOSE_LANGUAGES.includes(language) ? { accents: "loose" } : {})
  );
}

/** Placed letters may be typed over, so they count too. */
function lettersIn({ tray, slots }: RowView): string[] {
  return [...tray, ...slots.flatMap(({ letter }) => letter ?? [])];
}

function without(letters: string[], used: string): string[] {
  return [...[...used].reduce((left, letter) => left.replace(letter, ""), letters.join(""))];
}

function bare(letter: string): string {
  return letter.replace("ı", "i").normalize("NFD").charAt(0);
}

function knownWord({ puzzle }: Game): string | undefined {
  return puzzle?.game === "jumble" ? lettersOf(puzzle.word) : undefined;
}

/** The form of a key that belongs in the slot being typed, or else the only form that is left. */
export function meantBy(key: string, game: Game, row: RowView, hand: RowHand): string {
  const isForm = (letter: string | undefined): boolean =>
    !!letter && (letter === key || plainKeys(letter, game.language)[0] === key);
  // A guess would show where its accents go before it is played, so it asks the word only for what takes two keys.
  const mayAsk = (letter: string): boolean => !hand.draft || !!plainKeys(letter, game.language)[1];
  const word = [...(knownWord(game) ?? "")].map((letter) => (mayAsk(letter) ? letter : bare(letter)));
  const fitting = [slotUnder(row, hand), cursorOf(row, hand)]
    .map((slot) => row.slots[slot]?.letter ?? word[slot])
    .find(isForm);
  if (fitting) return fitting;
  const hasKey = (letter: string): boolean => isForm(letter) || bare(letter) === key;
  const all = lettersIn(row).filter(hasKey);
  // In a guess the plain letter may have stood for the accented one, so only a pair is taken for being left over.
  const left = hand.draft
    ? without(all, hand.draft.typed).filter((letter) => letter === key || mayAsk(letter))
    : row.tray.filter(hasKey);
  const [only, other] = new Set(left.length > 0 ? left : all);
  return only && !other ? only : key;
}

/** Whether a key could be either of two tiles, such as E and É, with no word to say which. */
export function isInDoubt(key: string, game: Game, { tray }: RowView): boolean {
  return !knownWord(game) && tray.some((tile) => tile !== key && plainKeys(tile, game.language) === key);
}

/** The word, if it is known and the guess lacks only its marks. Otherwise the guess. */
export function withMarks(guess: string, game: Game): string {
  const word = knownWord(game);
  return word && [...word].every((letter, slot) => [letter, bare(letter)].includes(guess.charAt(slot)))
    ? word
    : guess;
}

/** The tile that a guess at a sealed word leaves out, if it has all the row's letters but for their marks. */
export function overlookedTile(guess: string, game: Game, row: RowView): string | undefined {
  const sorted = (letters: string[]): string => letters.map(bare).sort().join("");
  const letters = lettersIn(row);
  return !knownWord(game) && sorted([...guess]) === sorted(letters) ? without(letters, guess)[0] : undefined;
}
