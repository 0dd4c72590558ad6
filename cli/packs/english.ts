import { readFileSync } from "node:fs";
import { LONGEST_IN_DICTIONARY } from "../../shared/coach/dictionary.ts";
import { sourceOf } from "../../shared/games/dealers.ts";
import { wordOfRow } from "../../shared/games/riddle/rules.ts";
import { riddleWords } from "../../shared/games/riddle/words.ts";
import { isAmbiguous } from "./ambiguity.ts";
import { meaningLines, readClues } from "./clues.ts";
import { dictionaryLines } from "./dictionary.ts";
import { containsOffense } from "./exclusions.ts";
import { familiarWords } from "./familiar-words.ts";
import { dailiesModules, levelsOfDailiesSource, moduleSource } from "./module-source.ts";
import { parseJokes, riddleTable } from "./riddles.ts";
import { DICTIONARY } from "./scowl.ts";
import type { Lexicon } from "./scramble.ts";
import { spellingLists } from "./spelling.ts";
import { wordOf } from "./word-dailies.ts";
import { type Entry, LETTER_WEIGHT, levels, wordGames } from "./word-games.ts";

export const ENGLISH: Lexicon = {
  isWord: (letters) => DICTIONARY.has(letters),
  isAmbiguous,
  containsOffense,
};

/** A riddle is as hard as its average row, and one letter more of answer weighs half as much as one of a row. */
function riddleEntry(entry: string, day: number, jumbles: ReadonlyMap<string, number>): Entry {
  const puzzle = riddleWords.unpack(entry);
  // A word that has since left the pack has no difficulty on record.
  const known = puzzle.rows.flatMap(({ word }) => jumbles.get(word) ?? []);
  const rows = known.reduce((sum, difficulty) => sum + difficulty / known.length, 0);
  const answerLetters = wordOfRow(puzzle, puzzle.rows.length).length;
  return { line: `${day}`.padStart(3, "0"), difficulty: rows + (answerLetters * LETTER_WEIGHT) / 2 };
}

/** The source of each English module of `shared/packs`, by file name. The committed dailies are input as well. */
export async function englishModules(): Promise<Record<string, string>> {
  const words = familiarWords();
  const clues = readClues("en");
  const { modules, jumbles, dailies, dealt } = wordGames(words, clues, ENGLISH, {
    "in-and-out": await sourceOf("in-and-out").dailies(),
    jumble: await sourceOf("jumble").dailies(),
  });

  const jokes = parseJokes(readFileSync(new URL("riddles.txt", import.meta.url), "utf8"));
  const riddles = riddleTable(
    await riddleWords.dailies(),
    jokes,
    jumbles.map(({ line }) => line),
  );
  const difficulties = new Map(jumbles.map(({ line, difficulty }) => [wordOf(line), difficulty]));

  const rowWords = riddles.flatMap((entry) => riddleWords.unpack(entry).rows.map(({ word }) => word));

  const riddleModules = dailiesModules("riddle", riddles);
  return {
    ...modules,
    ...dailiesModules("in-and-out", dailies["in-and-out"]),
    ...dailiesModules("jumble", dailies.jumble),
    "dictionary.ts": moduleSource({
      lines: dictionaryLines(({ length }) => length <= LONGEST_IN_DICTIONARY),
    }),
    "spelling.ts": moduleSource(spellingLists()),
    "meanings.ts": moduleSource({ meanings: meaningLines([...dealt, ...rowWords], clues) }),
    "riddle.ts": levelsOfDailiesSource(
      Object.keys(riddleModules),
      levels([...new Set(riddles)].map((entry) => riddleEntry(entry, riddles.indexOf(entry), difficulties))),
    ),
    ...riddleModules,
  };
}
