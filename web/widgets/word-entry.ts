import type { Reason } from "../../shared/api/reasons.ts";
import type { Puzzle } from "../../shared/engine/model.ts";
import { makePuzzle } from "../../shared/engine/parse.ts";
import { usualAccents } from "../../shared/games/in-and-out/accents.ts";
import type { GameName } from "../../shared/games/registry.ts";
import type { Random } from "../../shared/random.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import { parseText } from "../../shared/words/parse.ts";
import { lettersOf, straighten } from "../../shared/words/phrase.ts";
import { controls as text } from "../text/messages.ts";

export interface WordEntry {
  game: GameName;
  word: string;
  clue: string;
  language: Language;
}

export interface EntryErrors {
  word?: string | undefined;
  clue?: string | undefined;
}

/** The engine's own sentences quote the word, which whoever is about to play may be looking at. */
function wordError(reason: Reason, { word, language }: WordEntry): string {
  if (reason.code === "word-length")
    return reason.length === 0 ? text.wordMissing : text.wordTooLong(reason.max);
  if (reason.code === "stray-separator") return text.straySeparator;
  return /[^\p{L}\p{M}]/u.test(lettersOf(straighten(word.trim())))
    ? text.notLetters
    : text.notInLanguage(language);
}

function clueError(reason: Reason): string {
  return reason.code === "text-too-long" ? text.clueTooLong(reason.max, reason.length) : text.clueUnreadable;
}

/** The puzzle of a filled form, or what is wrong with each field. */
export function readEntry(entry: WordEntry, random: Random): { puzzle?: Puzzle; errors: EntryErrors } {
  const clue = parseText("clue", entry.clue);
  const accents = usualAccents(entry.game, entry.language);
  const made = makePuzzle({ ...entry, ...accents, clue: clue.ok ? entry.clue : "" }, random);
  if (made.ok && clue.ok) return { puzzle: made.puzzle, errors: {} };
  return {
    errors: {
      word: made.ok ? undefined : wordError(made.reason, entry),
      clue: clue.ok ? undefined : clueError(clue.reason),
    },
  };
}
