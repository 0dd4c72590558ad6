import { fail, type Result } from "../failure.ts";
import type { Rules } from "../rules.ts";
import { parseRiddle, type RiddleInput, type RiddlePuzzle, wordOfRow } from "./riddle-puzzle.ts";
import { riddleText } from "./riddle-text.ts";
import {
  type Placement,
  type PlacementResult,
  place,
  placementQuestions,
  type Row,
  type Slot,
  startRow,
  viewRow,
} from "./row.ts";

export interface RiddleRowView {
  tray: string[];
  slots: (Slot & { circled: boolean })[];
}

export interface RiddleView {
  guesses: number;
  question: string;
  pattern: string;
  /** The last row is the answer. */
  rows: RiddleRowView[];
}

type RiddleMove = { row: number } & Placement;

function chooseRow<Each extends Pick<Row, "tray">>(rows: Each[], index: number): Result<{ row: Each }> {
  const row = rows[index];
  const last = rows.length - 1;
  if (!row) return fail("move-refused", `There is no row ${index}: the rows run from 0 to ${last}`);
  if (row.tray.length > 0) return { ok: true, row };
  return fail(
    "move-refused",
    index === last
      ? "The tray is empty: the answer gets each circled letter when it is placed"
      : `Row ${index} is already solved`,
  );
}

export const riddle: Rules<{
  input: RiddleInput;
  puzzle: RiddlePuzzle;
  move: RiddleMove;
  result: PlacementResult;
  position: { guesses: number; rows: Row[] };
  view: RiddleView;
}> = {
  title: "Riddle",

  start: (puzzle) => ({
    guesses: 0,
    rows: [
      ...puzzle.rows.map(({ word, scramble }) => startRow(word, scramble)),
      startRow(wordOfRow(puzzle, puzzle.rows.length), ""),
    ],
  }),

  play({ guesses, rows }, move, puzzle) {
    const chosen = chooseRow(rows, move.row);
    if (!chosen.ok) return chosen;
    const word = wordOfRow(puzzle, move.row);
    const placed = place(chosen.row, word, move);
    if (!placed.ok) return placed;
    const travels = placed.result === "correct" && puzzle.rows[move.row]?.circled.includes(move.to);
    const next = rows
      .with(move.row, placed.row)
      .map((each, index) =>
        travels && index === puzzle.rows.length
          ? { ...each, tray: [...each.tray, word.charAt(move.to)] }
          : each,
      );
    return { ok: true, result: placed.result, position: { guesses: guesses + 1, rows: next } };
  },

  view: ({ guesses, rows }, puzzle) => ({
    guesses,
    question: puzzle.question,
    pattern: puzzle.answer.replace(/\p{L}/gu, "_"),
    rows: rows.map((row, index) => {
      const { tray, slots } = viewRow(row, wordOfRow(puzzle, index), puzzle.language);
      const circled = puzzle.rows[index]?.circled ?? [];
      return { tray, slots: slots.map((slot, at) => ({ ...slot, circled: circled.includes(at) })) };
    }),
  }),

  status: ({ rows }) => (rows.at(-1)?.placed.includes(null) ? "playing" : "won"),

  makePuzzle: parseRiddle,
  solution: ({ answer }) => answer,
  places: ({ rows }) => rows.flatMap(({ slots }) => slots.map(({ letter }) => letter !== null)),
  text: riddleText,
  questions: [
    {
      field: "row",
      prompt: "Please type the number of the row: ",
      refuse({ rows }, { row }) {
        const chosen = chooseRow(rows, row);
        return chosen.ok ? undefined : chosen.detail;
      },
    },
    ...placementQuestions<RiddleView, RiddleMove>(
      ({ rows }, { row }) => rows[row] ?? { tray: [], slots: [] },
    ),
  ],

  shapes: {
    puzzle: {
      question: "string",
      answer: "string",
      rows: [{ word: "string", "scramble?": "string", circled: ["integer"], "clue?": "string" }],
    },
    move: { row: "integer", from: "integer", to: "integer" },
    view: {
      guesses: "integer",
      question: "string",
      pattern: "string",
      rows: [{ tray: ["string"], slots: [{ letter: "string|null", vowel: "boolean", circled: "boolean" }] }],
    },
  },
  results: { correct: "good", incorrect: "mistake" },

  pack: () => import("../packs/riddle.ts"),
  dailies: () => import("../packs/riddle-dailies.ts"),
  packIsDailies: true,
  unpack(entry) {
    const [question = "", answer = "", ...rows] = entry.split("|");
    return {
      game: "riddle",
      language: "en",
      question,
      answer,
      rows: rows.map((row) => {
        const [word = "", scramble = "", circled = ""] = row.split(" ");
        return { word, scramble, circled: [...circled].map(Number) };
      }),
    };
  },
};
