// In And Out's word and its list of letters, as they are given on the command line.

import { describe } from "../../shared/api/english.ts";
import { quote } from "../../shared/api/quote.ts";
import type { Move, Puzzle } from "../../shared/engine/model.ts";
import { makePuzzle } from "../../shared/engine/parse.ts";
import { fold, type Language, notInAlphabet } from "../../shared/words/alphabets.ts";
import { detectLanguage } from "../../shared/words/parse.ts";
import { usageError } from "../arguments.ts";
import { commandAction, noSuchCommand } from "./moves.ts";
import { orUsageError } from "./puzzle.ts";

export function ownPuzzle(word: string, language: Language | undefined): Puzzle {
  return orUsageError(makePuzzle({ game: "in-and-out", word, language })).puzzle;
}

/** Letters may run together, as in `cey`. Between single ones, as in `c, a and r`, a run is a word of prose. */
function wordAmongLetters(items: string[], language: Language): string | undefined {
  const lengths = items.map((item) => [...fold(item, language)].length);
  const [first, last] = [lengths.indexOf(1), lengths.lastIndexOf(1)];
  return items.find((_, index) => first < index && index < last && lengths[index] !== 1);
}

/** The whole list is checked before its first letter is played. */
export function parseLetters(
  word: string,
  list: string,
  given: Language | undefined,
): { puzzle: Puzzle; moves: Move[] } {
  const items = list.split(/[\s,;]+/);
  const letters = items.filter((item) => !commandAction(item));
  const misspelt = letters.find((item) => item.startsWith("/"));
  if (misspelt) throw usageError(noSuchCommand(misspelt));
  const language = given ?? orUsageError(detectLanguage(word, letters.join(""))).language;
  const puzzle = ownPuzzle(word, language);
  // Each item is checked alone, so that an accent after a comma cannot pass by joining the letter before it.
  const stray = letters.map((item) => notInAlphabet(item, language)).find(Boolean);
  if (stray) throw usageError(describe(stray));
  const prose = /\s/.test(list) && wordAmongLetters(letters, language);
  if (prose)
    throw usageError(`${quote(prose)} is not one letter: leave it out, or put commas between its letters`);
  const moves = items.flatMap((item): Move[] => {
    const action = commandAction(item);
    return action ? [{ action } as Move] : [...fold(item, language)].map((letter) => ({ letter }));
  });
  return { puzzle, moves };
}
