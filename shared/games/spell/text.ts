import type { GameText } from "../game-text.ts";
import type { Mark } from "./marks.ts";
import type { SpellTypes, SpellView } from "./rules.ts";

/** A try, over a line that points at each wrong letter and at each `_` where something is missing. */
function tryLines(marks: Mark[]): string[] {
  const letters = marks.map(({ letter }) => letter ?? "_").join("");
  const pointers = marks.map(({ right }) => (right ? " " : "^")).join("");
  return [letters, pointers.trimEnd()].filter(Boolean).map((line) => `   ${line}`);
}

export const spellText: GameText<SpellView, SpellTypes["move"]> = {
  about: "Spell the word in three tries.",
  board({ tries, triesLeft, begins }) {
    const isSolved = tries.at(-1)?.every(({ right }) => right);
    const left = `You have ${triesLeft} ${triesLeft === 1 ? "try" : "tries"} left`;
    const start = begins ? [`It begins with: ${begins}`] : [];
    return [...tries.flatMap(tryLines), ...(isSolved ? [] : [left, ...start])].join("\n");
  },
  questions: [{ field: "word", prompt: "Please spell the word: " }],
};
