import { MAX_ROWS, MIN_ROWS } from "../../shared/games/riddle/parse.ts";
import { pick, type Random, seededRandom, shuffled } from "../../shared/random.ts";
import { containsOffense } from "./exclusions.ts";

export interface RowWord {
  word: string;
  scramble: string;
}

export interface CircledRow extends RowWord {
  circled: number[];
}

/** Row words have five letters or six, so none is ever circled whole. */
const MAX_CIRCLES = 4;
const ATTEMPTS = 40;
/** The letters that are hardest to find a word for come first. */
const RAREST_FIRST = "qjzxvkwfybghmpdcusnloitrae";

function runs(text: string, length: number): string[] {
  return [...text.slice(length - 1)].map((_, start) => text.slice(start, start + length));
}

/** Whether a row's word would echo the riddle: `bread` for "breadth", `beehive` for "bee". */
function echoes(question: string, answer: string): (word: string) => boolean {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  const parts = [
    ...wordsOf(question).flatMap((word) => runs(word, 4)),
    ...wordsOf(answer),
    ...runs(answer.replace(/[^a-z]/g, ""), 4),
  ];
  return (word) => parts.some((part) => word.includes(part));
}

/** Up to `count` slots of the word whose letters are among `wanted`, in the order of `wanted`. */
function slotsFor(word: string, wanted: string[], count: number): number[] {
  const slots: number[] = [];
  for (const letter of wanted) {
    let slot = word.indexOf(letter);
    while (slots.includes(slot)) slot = word.indexOf(letter, slot + 1);
    if (slot >= 0 && slots.push(slot) === count) break;
  }
  return slots;
}

/** One greedy try: each row takes the rarest letter left, and its even share of the others. */
function cover(
  letters: string,
  rowCount: number,
  words: RowWord[],
  random: Random,
): CircledRow[] | undefined {
  let wanted = [...letters].sort((a, b) => RAREST_FIRST.indexOf(a) - RAREST_FIRST.indexOf(b));
  const rows: CircledRow[] = [];
  while (rows.length < rowCount) {
    const share = Math.ceil(wanted.length / (rowCount - rows.length));
    const fitting = words.filter(
      ({ word }) =>
        word.includes(wanted[0] ?? "") &&
        slotsFor(word, wanted, share).length === share &&
        !rows.some((row) => row.word.slice(0, 4) === word.slice(0, 4)),
    );
    const chosen = pick(fitting, random);
    if (!chosen) return undefined;
    const circled = slotsFor(chosen.word, wanted, share).sort((a, b) => a - b);
    for (const slot of circled) wanted = wanted.toSpliced(wanted.indexOf(chosen.word.charAt(slot)), 1);
    rows.push({ ...chosen, circled });
  }
  return shuffled(rows, random);
}

/** Whether the answer's tray is a fair scramble for someone who solves from the top, left to right. */
function arrivesMixed(rows: CircledRow[], letters: string): boolean {
  const tray = rows.flatMap(({ word, circled }) => circled.map((slot) => word.charAt(slot))).join("");
  return !runs(letters, 3).some((run) => tray.includes(run)) && !containsOffense(tray);
}

/** As few rows as will hold the answer, and of those, words that the other riddles have used least. */
export function chooseRows(
  question: string,
  answer: string,
  words: RowWord[],
  uses: ReadonlyMap<string, number>,
): CircledRow[] {
  const letters = answer.replace(/[^a-z]/g, "");
  const random = seededRandom(question);
  const isEcho = echoes(question, answer);
  const allowed = words.filter(({ word }) => !isEcho(word));
  const mostUses = Math.max(0, ...uses.values());
  const fewestRows = Math.max(MIN_ROWS, Math.ceil(letters.length / MAX_CIRCLES));
  for (let rowCount = fewestRows; rowCount <= Math.min(MAX_ROWS, letters.length); rowCount++) {
    for (let maxUses = 0; maxUses <= mostUses; maxUses++) {
      const pool = allowed.filter(({ word }) => (uses.get(word) ?? 0) <= maxUses);
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const rows = cover(letters, rowCount, pool, random);
        if (rows && arrivesMixed(rows, letters)) return rows;
      }
    }
  }
  throw new Error(`No ${MIN_ROWS} to ${MAX_ROWS} words hold the answer "${answer}": reword it`);
}
