// In And Out's and Jumble's packs and dailies, made in the same way for every language.

import type { Level } from "../../shared/engine/rules.ts";
import type { WordGame } from "../../shared/words/language-packs.ts";
import type { Clues } from "./clues.ts";
import type { FamiliarWord } from "./familiar-words.ts";
import { moduleSource } from "./module-source.ts";
import { fairScramble, type Lexicon } from "./scramble.ts";
import { fillDailies, wordOf } from "./word-dailies.ts";

export type Dailies = Record<WordGame, string[]>;

interface WordGames {
  /** The source of the two packs, by file name. */
  modules: Record<string, string>;
  jumbles: Entry[];
  dailies: Dailies;
  /** Every word that needs a clue. */
  dealt: string[];
}

export interface Entry {
  line: string;
  difficulty: number;
}

/** Three letters weigh as much as a hundredfold difference in use. */
export const LETTER_WEIGHT = 2 / 3;

/** A short word offers few letters to hit. */
function inAndOutEntry({ word, familiarity }: FamiliarWord): Entry {
  return { line: word, difficulty: -word.length * LETTER_WEIGHT - familiarity };
}

/** A long word has more orders to try. */
function jumbleEntry({ word, familiarity }: FamiliarWord, lexicon: Lexicon): Entry | undefined {
  const scramble = lexicon.isAmbiguous(word) ? undefined : fairScramble(word, lexicon);
  if (!scramble) return undefined;
  return { line: `${word} ${scramble}`, difficulty: word.length * LETTER_WEIGHT - familiarity };
}

/** Splits the entries into thirds by difficulty, except that a line which does not suit Easy moves up to Normal. */
export function levels(
  entries: Entry[],
  suitsEasy: (line: string) => boolean = () => true,
): Record<Level, string[]> {
  const lines = entries.toSorted((a, b) => a.difficulty - b.difficulty).map(({ line }) => line);
  const third = Math.round(lines.length / 3);
  const isEasy = (line: string, rank: number): boolean => rank < third && suitsEasy(line);
  return {
    easy: lines.filter(isEasy).sort(),
    normal: lines.filter((line, rank) => rank < 2 * third && !isEasy(line, rank)).sort(),
    hard: lines.slice(2 * third).sort(),
  };
}

export function wordGames(
  words: FamiliarWord[],
  clues: Clues,
  lexicon: Lexicon,
  committed: Dailies,
): WordGames {
  const isKnown = (line: string): boolean => (clues.get(wordOf(line))?.label ?? "h") !== "h";
  const inAndOuts = words.map(inAndOutEntry);
  const jumbles = words.flatMap((word) => jumbleEntry(word, lexicon) ?? []);

  const familiarity = new Map(words.map((each) => [each.word, each.familiarity]));
  const mostFamiliarFirst = (entries: Entry[]): string[] =>
    entries
      .map(({ line }) => line)
      .sort((a, b) => (familiarity.get(wordOf(b)) ?? 0) - (familiarity.get(wordOf(a)) ?? 0));
  // In And Out chooses first: a player can lose it, so it needs the best-known words more.
  const inAndOutDailies = fillDailies(
    committed["in-and-out"],
    mostFamiliarFirst(inAndOuts),
    committed.jumble,
  );
  const jumbleDailies = fillDailies(committed.jumble, mostFamiliarFirst(jumbles), inAndOutDailies);

  return {
    modules: {
      "in-and-out.ts": moduleSource(levels(inAndOuts, isKnown)),
      "jumble.ts": moduleSource(levels(jumbles, isKnown)),
    },
    jumbles,
    dailies: { "in-and-out": inAndOutDailies, jumble: jumbleDailies },
    // A daily keeps its word when that leaves the packs.
    dealt: [...words.map(({ word }) => word), ...[...inAndOutDailies, ...jumbleDailies].map(wordOf)],
  };
}
