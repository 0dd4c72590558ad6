import type { Shapes } from "../../engine/rules.ts";

export const jumbleShapes: Shapes = {
  puzzle: { word: "string", "scramble?": "string", "clue?": "string" },
  move: { from: "integer", to: "integer" },
  wordMove: { word: "string" },
  target: {},
  view: {
    guesses: "integer",
    tray: ["string"],
    slots: [{ letter: "string|null", vowel: "boolean" }],
    "clue?": "string|null",
  },
};
