import type { Language } from "../alphabets.ts";
import type { Rules } from "../rules.ts";
import { type CluedWord, parseCluedWord } from "../words.ts";
import {
  filledPlaces,
  MAX_ROW_LETTERS,
  type Placement,
  type PlacementResult,
  parseScramble,
  place,
  placementQuestions,
  type Row,
  type RowView,
  revealing,
  rowText,
  startRow,
  viewRow,
} from "./row.ts";

export interface JumblePuzzle extends CluedWord {
  game: "jumble";
  scramble: string;
}

export interface JumbleView extends RowView {
  guesses: number;
}

export const jumble: Rules<{
  input: { word: string; scramble?: string; language?: Language; clue?: string };
  puzzle: JumblePuzzle;
  move: Placement;
  target: object;
  result: PlacementResult;
  position: { guesses: number; row: Row };
  view: JumbleView;
}> = {
  title: "Jumble",

  start: ({ word, scramble }) => ({ guesses: 0, row: startRow(word, scramble) }),

  play({ guesses, row }, move, { word }) {
    const placed = place(row, word, move);
    return placed.ok
      ? { ok: true, result: placed.result, position: { guesses: guesses + 1, row: placed.row } }
      : placed;
  },

  view: ({ guesses, row }, puzzle, clueOf) => ({
    guesses,
    ...viewRow(row, puzzle.word, puzzle.language),
    ...clueOf(puzzle, {}),
  }),

  status: ({ row }) => (row.tray.length === 0 ? "won" : "playing"),

  hintedWord: (view) => ({ ok: true, places: filledPlaces(view), clue: view.clue }),
  reveal({ guesses, row }, _target, { word }) {
    const placed = place(row, word, revealing(row, word));
    return { guesses, row: placed.ok ? placed.row : row };
  },

  makePuzzle(input, random) {
    const read = parseCluedWord(input, MAX_ROW_LETTERS);
    if (!read.ok) return read;
    const mixed = parseScramble(read.parsed.word, input.scramble, read.parsed.language, random);
    return mixed.ok
      ? { ok: true, puzzle: { game: "jumble", ...read.parsed, scramble: mixed.scramble } }
      : mixed;
  },

  solution: ({ word }) => word,
  places: filledPlaces,
  text(view) {
    const { tray, slots } = rowText(view);
    return view.tray.length === 0
      ? slots
      : `Here is your puzzle:\n   guesses = ${view.guesses}\n\n${tray}\n\n${slots}`;
  },
  questions: placementQuestions((view) => view),

  shapes: {
    puzzle: { word: "string", "scramble?": "string", "clue?": "string" },
    move: { from: "integer", to: "integer" },
    target: {},
    view: {
      guesses: "integer",
      tray: ["string"],
      slots: [{ letter: "string|null", vowel: "boolean" }],
      "clue?": "string|null",
    },
  },
  results: { correct: "good", incorrect: "mistake" },

  pack: () => import("../packs/jumble.ts"),
  dailies: () => import("../packs/jumble-dailies.ts"),
  unpack(entry) {
    const [word = "", scramble = ""] = entry.split(" ");
    return { game: "jumble", language: "en", word, scramble };
  },
};
