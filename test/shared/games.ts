import { makePuzzle, play, start } from "../../shared/index.ts";

export function puzzleOf(input) {
  const made = makePuzzle(input);
  if (!made.ok) throw new Error(made.detail);
  return made.puzzle;
}

/** "on e-bay" is spelt by t(o)(n), (e)ra, (b)ig and d(a)(y). */
export const RIDDLE = {
  game: "riddle",
  question: "Where did the horse buy its saddle?",
  answer: "on e-bay",
  rows: [
    { word: "ton", scramble: "nto", circled: [1, 2] },
    { word: "era", scramble: "rae", circled: [0] },
    { word: "big", scramble: "gbi", circled: [0] },
    { word: "day", scramble: "yda", circled: [1, 2] },
  ],
};

export const CLIMB = {
  game: "climb",
  steps: [
    { game: "in-and-out", word: "stone" },
    { game: "jumble", word: "planet", scramble: "tenalp" },
    { game: "in-and-out", word: "cat" },
  ],
};

/** The moves that win a riddle without a mistake, from the top and left to right. */
export function riddleSolution({ rows, answer }) {
  const circled = rows.flatMap(({ word, circled }) => circled.map((slot) => word[slot])).join("");
  return [...rows, { word: answer.replace(/\P{L}/gu, ""), scramble: circled }].flatMap(
    ({ word, scramble }, row) => {
      const tray = [...scramble];
      return [...word].map((letter, to) => {
        const from = tray.indexOf(letter);
        tray.splice(from, 1);
        return { row, from, to };
      });
    },
  );
}

export const letters = (text) => [...text].map((letter) => ({ letter }));
/** The moves that solve an English climb's first steps without a mistake, and give up if any are left. */
export function climbMoves({ steps }, height) {
  const moves = steps
    .slice(0, height)
    .flatMap(({ game, word }) => (game === "jumble" ? [{ word }] : letters(new Set(word))));
  return height < steps.length ? [...moves, GIVE_UP] : moves;
}
export const GIVE_UP = { action: "give-up" };
export const CLUE = { action: "clue" };
export const REVEAL = { action: "reveal" };

/** Tries each move in turn: a step is the state before it, the move, and what the engine said. */
export function walk(puzzle, moves) {
  let state = start(puzzle);
  return moves.map((move) => {
    const before = state;
    const played = play(state, move);
    if (played.ok) state = played.state;
    return { before, move, played, after: state };
  });
}

/** The moves that put the right tiles into those slots of a Jumble, or of a riddle's word. */
export function placements({ word, scramble }, slots) {
  const tray = [...scramble];
  return slots.map((to) => {
    const from = tray.indexOf(word[to]);
    tray.splice(from, 1);
    return { from, to };
  });
}
