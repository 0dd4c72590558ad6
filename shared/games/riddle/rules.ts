import { fail, type Result } from "../../api/failure.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Language } from "../../words/alphabets.ts";
import {
  filledSlots,
  guessWord,
  type Placement,
  type PlacementResult,
  place,
  type Row,
  type RowView,
  revealing,
  type Slot,
  startRow,
  viewRow,
  type WordGuess,
} from "../row/rules.ts";

/** What shows from the start in an answer. `_` is left out because it marks a slot in the pattern. */
export const PUNCTUATION = /(?!_)[\p{P} ]/gu;

export interface RiddleRow {
  word: string;
  clue?: string;
  scramble: string;
  circled: number[];
}

export interface RiddlePuzzle {
  game: "riddle";
  language: Language;
  question: string;
  answer: string;
  rows: RiddleRow[];
}

export interface RiddleRowView extends RowView {
  slots: (Slot & { circled: boolean })[];
}

export interface RiddleView {
  guesses: number;
  question: string;
  pattern: string;
  /** The last row is the answer. */
  rows: RiddleRowView[];
}

export type RiddleMove = { row: number } & Placement;

/** The word of a row, or for the row after the last, the answer's letters. */
export function wordOfRow({ rows, answer }: RiddlePuzzle, row: number): string {
  return rows[row]?.word ?? answer.replace(PUNCTUATION, "");
}

export function chooseRow<Each extends Pick<Row, "tray">>(
  rows: Each[],
  index: number,
): Result<{ row: Each }> {
  const row = rows[index];
  const last = rows.length - 1;
  if (!row) return fail("move-refused", { code: "no-such-row", row: index, last });
  if (row.tray.length > 0) return { ok: true, row };
  return fail(
    "move-refused",
    index === last ? { code: "answer-tray-empty" } : { code: "row-solved", row: index },
  );
}

/** Each circled letter that the move places also joins the end of the answer's tray. */
function playInRow(
  rows: Row[],
  move: RiddleTypes["move"],
  puzzle: RiddlePuzzle,
): Result<{ rows: Row[]; result: PlacementResult }> {
  // The answer can be guessed while its tray is empty.
  const answer = "word" in move && move.row === puzzle.rows.length && rows[move.row];
  const chosen = answer ? ({ ok: true, row: answer } as const) : chooseRow(rows, move.row);
  if (!chosen.ok) return chosen;
  const before = chosen.row;
  const word = wordOfRow(puzzle, move.row);
  const played = "word" in move ? guessWord(before, word, move, puzzle.language) : place(before, word, move);
  if (!played.ok) return played;
  const travelling = (puzzle.rows[move.row]?.circled ?? [])
    .filter((slot) => played.row.placed[slot] && !before.placed[slot])
    .map((slot) => word.charAt(slot));
  const next = rows
    .with(move.row, played.row)
    .map((each, index) =>
      travelling.length > 0 && index === puzzle.rows.length
        ? { ...each, tray: [...each.tray, ...travelling] }
        : each,
    );
  return { ok: true, result: played.result, rows: next };
}

export interface RiddleTypes {
  puzzle: RiddlePuzzle;
  move: RiddleMove | ({ row: number } & WordGuess);
  target: { row: number };
  result: PlacementResult;
  position: { guesses: number; rows: Row[] };
  view: RiddleView;
}

export const riddle: Rules<RiddleTypes> = {
  start: (puzzle) => ({
    guesses: 0,
    rows: [
      ...puzzle.rows.map(({ word, scramble }) => startRow(word, scramble)),
      startRow(wordOfRow(puzzle, puzzle.rows.length), ""),
    ],
  }),

  play({ guesses, rows }, move, puzzle) {
    const placed = playInRow(rows, move, puzzle);
    return placed.ok
      ? { ok: true, result: placed.result, position: { guesses: guesses + 1, rows: placed.rows } }
      : placed;
  },

  view: ({ guesses, rows }, puzzle, clueOf) => ({
    guesses,
    question: puzzle.question,
    pattern: puzzle.answer.replace(/\p{L}/gu, "_"),
    rows: rows.map((row, index) => {
      const { tray, slots } = viewRow(row, wordOfRow(puzzle, index), puzzle.language);
      const given = puzzle.rows[index];
      const circled = given?.circled ?? [];
      return {
        tray,
        slots: slots.map((slot, at) => ({ ...slot, circled: circled.includes(at) })),
        ...(given && clueOf(given, { row: index })),
      };
    }),
  }),

  status: ({ rows }) => (rows.at(-1)?.placed.includes(null) ? "playing" : "won"),

  hintedWord({ rows }, target) {
    const last = rows.length - 1;
    const row = target.row < last && rows[target.row];
    if (row) return { ok: true, filled: filledSlots(row), clue: row.clue };
    return fail(
      "move-refused",
      target.row === last ? { code: "answer-has-no-hints" } : { code: "no-such-hint-row", last: last - 1 },
    );
  },
  reveal({ guesses, rows }, { row }, puzzle) {
    const placed =
      rows[row] && playInRow(rows, { row, ...revealing(rows[row], wordOfRow(puzzle, row)) }, puzzle);
    return { guesses, rows: placed?.ok ? placed.rows : rows };
  },

  solution: ({ answer }) => answer,
  filledSlots: ({ rows }) => rows.flatMap(filledSlots),

  results: { correct: "good", incorrect: "mistake" },
};
