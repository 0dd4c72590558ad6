import type { Shapes } from "../../engine/rules.ts";

export const inAndOutShapes: Shapes = {
  puzzle: { word: "string", "clue?": "string", "accents?": new Set(["loose"]) },
  move: { letter: "string" },
  target: {},
  view: {
    mode: new Set(["in", "out"]),
    guessesLeft: "integer",
    board: ["string|null"],
    usedIn: ["string"],
    usedOut: ["string"],
    "accents?": new Set(["loose"]),
    "clue?": "string|null",
  },
};
