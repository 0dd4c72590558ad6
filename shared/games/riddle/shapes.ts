import type { Shapes } from "../../engine/rules.ts";

export const riddleShapes: Shapes = {
  puzzle: {
    question: "string",
    answer: "string",
    rows: [{ word: "string", "scramble?": "string", circled: ["integer"], "clue?": "string" }],
  },
  move: { row: "integer", from: "integer", to: "integer" },
  wordMove: { row: "integer", word: "string" },
  target: { row: "integer" },
  view: {
    guesses: "integer",
    question: "string",
    pattern: "string",
    rows: [
      {
        tray: ["string"],
        slots: [{ letter: "string|null", vowel: "boolean", circled: "boolean" }],
        "clue?": "string|null",
      },
    ],
  },
};
