import { describe } from "../../shared/api/english.ts";
import { type RowWord, trayOf } from "../../shared/games/riddle/circles.ts";
import { makeRiddle, rowWordOf } from "../../shared/games/riddle/maker.ts";
import type { RiddleRow } from "../../shared/games/riddle/rules.ts";
import { riddleWords } from "../../shared/games/riddle/words.ts";
import { seededRandom } from "../../shared/random.ts";
import { containsOffense } from "./exclusions.ts";

export interface Joke {
  question: string;
  answer: string;
}

/** Lines of `question | answer`; a line that starts with `#` is a comment. */
export function parseJokes(source: string): Joke[] {
  const lines = source.split("\n").filter((line) => line.trim() && !line.startsWith("#"));
  return lines.map((line) => {
    const [question, answer, extra] = line.split("|").map((part) => part.trim());
    if (!question || !answer || extra !== undefined) throw new Error(`Not "question | answer": ${line}`);
    return { question, answer: answer.toLowerCase() };
  });
}

/** After this many failed tries, words that have been used once more by other riddles are allowed too. */
const TRIES = 10;

/** The generator knows more rude words than a device does, so it checks the tray again. */
function leastUsedRows(joke: Joke, words: RowWord[], uses: ReadonlyMap<string, number>): RiddleRow[] {
  const random = seededRandom(joke.question);
  let cause = "Every tray was rude";
  for (let maxUses = 0; maxUses <= Math.max(0, ...uses.values()); maxUses++) {
    const pool = words.filter(({ word }) => (uses.get(word) ?? 0) <= maxUses);
    for (let tries = 0; tries < TRIES; tries++) {
      const made = makeRiddle({ ...joke, language: "en" }, pool, { random });
      if (!made.ok) cause = describe(made.reason);
      else if (!containsOffense(trayOf(made.puzzle.rows))) return made.puzzle.rows;
    }
  }
  throw new Error(`${joke.question} ${cause}`);
}

/**
 * One entry for each joke, in their order. A joke that the committed table already has keeps its rows, whatever
 * has become of the word lists. The others get theirs from the Jumble pack's words of five or six letters.
 */
export function fillRiddles(
  committed: readonly string[],
  jokes: Joke[],
  jumbles: readonly string[],
): string[] {
  const words = jumbles.map(rowWordOf).filter(({ word }) => word.length === 5 || word.length === 6);
  const entries = new Map<Joke, string>();
  const uses = new Map<string, number>();
  const add = (joke: Joke, entry: string): void => {
    entries.set(joke, entry);
    for (const { word } of riddleWords.unpack(entry).rows) uses.set(word, (uses.get(word) ?? 0) + 1);
  };

  for (const joke of jokes) {
    const kept = committed.find((entry) => entry.startsWith(`${joke.question}|${joke.answer}|`));
    if (kept) add(joke, kept);
  }
  // Long answers fit the fewest words, so they choose first.
  const added = jokes.filter((joke) => !entries.has(joke)).sort((a, b) => b.answer.length - a.answer.length);
  for (const joke of added) {
    const { question, answer } = joke;
    const rows = leastUsedRows(joke, words, uses);
    const rowTexts = rows.map(({ word, scramble, circled }) => `${word} ${scramble} ${circled.join("")}`);
    add(joke, [question, answer, ...rowTexts].join("|"));
  }
  return jokes.map((joke) => entries.get(joke) ?? "");
}

/** Riddles come in sets of a year's worth. The Jumble pack has enough short words for one set to repeat none. */
const SET_SIZE = 366;
/** From 2027-01-02 to 2027-02-28, released versions deal the start of the first set again. */
const RERUN_DAYS = 58;

/** One entry a day: the first set, its rerun, and then each later set. */
export function riddleTable(
  committed: readonly string[],
  jokes: Joke[],
  jumbles: readonly string[],
): string[] {
  const sets = Array.from({ length: Math.ceil(jokes.length / SET_SIZE) }, (_, set) =>
    fillRiddles(committed, jokes.slice(set * SET_SIZE, (set + 1) * SET_SIZE), jumbles),
  );
  const [first = [], ...later] = sets;
  return [...first, ...first.slice(0, RERUN_DAYS), ...later.flat()];
}
