import { fail } from "../../api/failure.ts";
import { excerpt } from "../../api/quote.ts";
import type { Reason } from "../../api/reasons.ts";
import type { Rules } from "../../engine/rules.ts";
import { playedWord, withoutAsides, withoutPunctuation } from "../../lists/written.ts";
import type { Language } from "../../words/alphabets.ts";
import type { CluedWord } from "../../words/parse.ts";
import { asWritten, straighten } from "../../words/phrase.ts";
import { type Mark, markTry } from "./marks.ts";

export const TRIES = 3;
/** The most characters in a try. The longest phrase that a puzzle can hold has 89. */
export const MAX_TRY = 90;

export interface SpellPuzzle extends CluedWord {
  game: "spell";
}

/** The view does not tell how long the word is. */
export interface SpellView {
  triesLeft: number;
  tries: Mark[][];
  /** The start of the spelling, as far as it has been revealed. */
  begins: string;
  clue?: string | null;
}

export interface SpellTypes {
  puzzle: SpellPuzzle;
  move: { word: string };
  target: object;
  result: "correct" | "incorrect";
  position: { tries: string[]; reveals: number };
  view: SpellView;
}

function withoutLooseGaps(text: string): string {
  return text.replace(/ +/g, " ").replace(/^[ -]+|[ -]+$/g, "");
}

/** Reduces a text to what is marked: its letters, accents and apostrophes, and the spaces and hyphens within it. */
export function spelt(text: string, language: Language): string {
  return withoutLooseGaps(withoutPunctuation(text, language));
}

/** Returns what a try has to match. If `written` is a different word from `word`, it is only shown at the end. */
export function spellingOf({ word, written = word, language }: CluedWord): string {
  return playedWord(written, language) === word ? spelt(withoutAsides(written), language) : word;
}

/** What the player is shown while the game is on: the spelling alone, with its author's capitals. */
export function shownSpelling(puzzle: CluedWord): string {
  const spelling = spellingOf(puzzle);
  const written = straighten(withoutAsides(asWritten(puzzle)).normalize());
  const cased = withoutLooseGaps(written.replace(/(?!['-])\p{P}/gu, ""));
  return spelt(cased, puzzle.language) === spelling ? cased : spelling;
}

function refuseTry(typed: string, language: Language): Reason | undefined {
  const length = typed.length > MAX_TRY ? typed.length : spelt(typed, language).length;
  if (length < 1 || length > MAX_TRY) return { code: "word-length", max: MAX_TRY, length };
  // A teacher is shown the try, and these could rewrite a terminal's screen or reorder a page's text.
  const [unseen] = /[\p{Cc}\p{Cf}\p{Cs}]/u.exec(typed) ?? [];
  return unseen ? { code: "not-in-any-alphabet", character: excerpt(unseen) } : undefined;
}

export const spell: Rules<SpellTypes> = {
  start: () => ({ tries: [], reveals: 0 }),

  play({ tries, reveals }, { word }, puzzle) {
    const refusal = refuseTry(word, puzzle.language);
    if (refusal) return fail("move-refused", refusal);
    const attempt = spelt(word, puzzle.language);
    const result = attempt === spellingOf(puzzle) ? "correct" : "incorrect";
    return { ok: true, result, position: { tries: [...tries, attempt], reveals } };
  },

  view({ tries, reveals }, puzzle, clueOf) {
    const spelling = spellingOf(puzzle);
    return {
      triesLeft: TRIES - tries.length,
      tries: tries.map((attempt) => markTry(attempt, spelling)),
      begins: [...spelling].slice(0, reveals).join(""),
      ...clueOf(puzzle, {}),
    };
  },

  status({ tries }, puzzle) {
    if (tries.at(-1) === spellingOf(puzzle)) return "won";
    return tries.length < TRIES ? "playing" : "lost";
  },

  // Refusing to reveal a short word's last letter would tell its length, so there always seem to be more.
  hintedWord: ({ clue }) => ({ ok: true, filled: [false, false], clue }),
  reveal: ({ tries, reveals }) => ({ tries, reveals: reveals + 1 }),

  solution: ({ word }) => word,
  filledSlots: ({ tries }) => (tries.at(-1) ?? []).map(({ right }) => right),

  results: { correct: "good", incorrect: "mistake" },
};
