import { isMistake, isWonGamble } from "../engine/game.ts";
import type { JudgedMove } from "../engine/model.ts";
import { keysFor } from "../games/in-and-out/accents.ts";
import type { Mode } from "../games/in-and-out/rules.ts";
import type { Language } from "../words/alphabets.ts";
import type { Assessment } from "./coach.ts";
import type { Figures } from "./figures.ts";
import { absentLetters, isPresent, isRepeat, type Knowledge, safeLetter } from "./knowledge.ts";

/**
 * Which words a review counts: a `dictionary`'s, or only those that are `dealt`. It is `unknown` when they lack
 * the game's own word, and are then only what the coach had in mind.
 */
export type Scope = "dictionary" | "dealt" | "unknown";

/** What the player could know of a letter before playing it. `holding` counts the possible words that have it. */
export type LetterFact =
  | { code: "repeat" | "known-present" | "known-absent" | "safe-way-back" | "no-word-fits" }
  | { code: "among-words"; holding: number };

/** How the game stood before the move. */
interface Before {
  language: Language;
  mode: Mode;
  scope: Scope;
  /** How many words fitted. */
  possible: number;
  /** The coach's letter, and what spoke for it. */
  advice: string;
  adviceFact: LetterFact;
}

export interface WhyLetter extends Before {
  code: "letter";
  letter: string;
  fact: LetterFact;
  isWonGamble: boolean;
  /** The safe letter that was at hand, if this one cost a guess in OUT. */
  wayBack: string | undefined;
  /** Whether the letter ruled out the last word that the coach knows. */
  leftPack: boolean;
}

/** The facts that explain one move, for a catalogue to word. */
export type Why =
  WhyLetter | (Before & { code: "gave-up" | "clue" }) | (Before & { code: "reveal"; possibleAfter: number });

function factOf(letter: string, known: Knowledge, { words }: Assessment): LetterFact {
  if (isRepeat(known, letter)) return { code: "repeat" };
  if (isPresent(known, letter)) return { code: "known-present" };
  if (absentLetters(known).includes(letter))
    return { code: known.mode === "out" ? "safe-way-back" : "known-absent" };
  if (words.length === 0) return { code: "no-word-fits" };
  return {
    code: "among-words",
    holding: words.filter((word) => keysFor(word, known).includes(letter)).length,
  };
}

/** Explains the last of `moves`. */
export function explain(
  moves: JudgedMove[],
  known: Knowledge,
  outlook: Assessment,
  figures: Figures,
  scope: Scope,
): Why {
  const move = moves.at(-1) as JudgedMove;
  const { advice, possible, possibleAfter } = figures;
  const { language, mode } = known;
  const before = { language, mode, scope, possible, advice, adviceFact: factOf(advice, known, outlook) };
  if ("letter" in move) {
    return {
      code: "letter",
      ...before,
      letter: move.letter,
      fact: factOf(move.letter, known, outlook),
      isWonGamble: isWonGamble(moves, moves.length - 1),
      wayBack: mode === "out" && isMistake("in-and-out", move) ? safeLetter(known) : undefined,
      leftPack: possible > 0 && possibleAfter === 0,
    };
  }
  if (move.result === "gave-up" || move.result === "clue") return { code: move.result, ...before };
  return { code: "reveal", ...before, possibleAfter };
}
