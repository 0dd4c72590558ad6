import * as fc from "fast-check";
import { makePuzzle, play, start } from "../../shared/index.ts";
import { ALPHABETS, isVowel, LANGUAGES } from "../../shared/words/alphabets.ts";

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

const alphabetOf = (language) => [...ALPHABETS[language].rows.join("")];

/** A few letters of one language, so that repeats and hits are common. */
const pools = fc.constantFrom(...LANGUAGES).chain((language) =>
  fc.record({
    language: fc.constant(language),
    pool: fc.shuffledSubarray(alphabetOf(language), { minLength: 3, maxLength: 8 }),
  }),
);

const wordFrom = (pool, maxLength) =>
  fc.array(fc.constantFrom(...pool), { minLength: 1, maxLength }).map((word) => word.join(""));

function movesWith(ownMove, target = {}) {
  const junk = fc.constantFrom(
    {},
    null,
    { action: "undo" },
    { action: "clue", row: 0.5 },
    { letter: "7" },
    { letter: "" },
    { from: 0.5, to: 0 },
  );
  const move = fc.oneof(
    { weight: 60, arbitrary: ownMove },
    { weight: 8, arbitrary: fc.record({ action: fc.constantFrom("clue", "reveal", "reveal"), ...target }) },
    { weight: 5, arbitrary: junk },
    { weight: 1, arbitrary: fc.constant(GIVE_UP) },
  );
  return fc.array(move, { maxLength: 40, size: "max" });
}

const position = fc.oneof(fc.constant(0), fc.integer({ min: -1, max: 6 }));

/** Another order of a word in which vowels stay in vowels' slots, and the other letters in the others. */
function twinOf(word, language) {
  const groups = Object.groupBy(word, (letter) => isVowel(letter, language));
  return [...word].map((letter) => groups[isVowel(letter, language)].pop()).join("");
}

/** Now and then a guess at a whole word: one of those, its twin, or one of another length. */
function orGuess(placement, words, language, target = {}) {
  const guesses = words.flatMap((word) => [word, twinOf(word, language), word.slice(1)]);
  return fc.oneof(
    { weight: 9, arbitrary: placement },
    { weight: 1, arbitrary: fc.record({ ...target, word: fc.constantFrom(...guesses) }) },
  );
}

const riddles = pools.chain(({ language, pool }) =>
  fc
    .array(
      wordFrom(pool, 3).chain((word) =>
        fc.record({ word: fc.constant(word), circled: fc.subarray([...[...word].keys()], { minLength: 1 }) }),
      ),
      { minLength: 4, maxLength: 6 },
    )
    .map((rows) => {
      const answer = rows.flatMap(({ word, circled }) => circled.map((slot) => word[slot])).reverse();
      return puzzleOf({ game: "riddle", language, question: "Why?", answer: answer.join(""), rows });
    }),
);

/**
 * What the property tests need of each game in the registry.
 * - `games`: a puzzle, a twin that looks the same before the first move, and moves to try.
 * - `learnt`: all that the rules let a player know after a step from a state, said without the engine's view.
 * - `rows`: for a game with trays, each row of a view with its word.
 */
export const GAMES = {
  "in-and-out": {
    games: pools.chain(({ language, pool }) =>
      fc
        .tuple(wordFrom(pool, 8), fc.nat(), fc.constantFrom(...alphabetOf(language)))
        .chain(([word, at, letter]) => {
          const twin = [...word].with(at % word.length, letter).join("");
          return fc.record({
            puzzle: fc.constant(puzzleOf({ game: "in-and-out", language, word })),
            twin: fc.constant(puzzleOf({ game: "in-and-out", language, word: twin })),
            moves: movesWith(fc.record({ letter: fc.constantFrom(...pool) })),
          });
        }),
    ),
    learnt: ({ word }, { result, move }, { position }) => {
      const only = (shown) => [...word].map((letter) => letter === shown && letter);
      if (result === "revealed") return only([...word].find((letter) => !position.usedIn.includes(letter)));
      return result === "hit" ? only(move.letter) : result;
    },
  },
  jumble: {
    games: pools.chain(({ language, pool }) =>
      wordFrom(pool, 7).chain((word) => {
        const puzzle = puzzleOf({ game: "jumble", language, word });
        return fc.record({
          puzzle: fc.constant(puzzle),
          twin: fc.constant({ ...puzzle, word: twinOf(word, language) }),
          moves: movesWith(orGuess(fc.record({ from: position, to: position }), [word], language)),
        });
      }),
    ),
    learnt: ({ word }, { result }, { position }) =>
      result === "revealed" ? word[position.row.placed.indexOf(null)] : result,
    rows: ({ word }, view) => [{ word, ...view }],
  },
  riddle: {
    games: riddles.chain((puzzle) => {
      const { language, answer, rows } = puzzle;
      const words = [...rows.map(({ word }) => word), answer];
      const placement = fc.record({ row: position, from: position, to: position });
      const tries = movesWith(orGuess(placement, words, language, { row: position }), { row: position });
      const solution = riddleSolution(puzzle);
      // Random moves would hardly ever reach the answer, so they follow a part of the solution.
      const solved = fc.oneof(fc.constant(solution.length), fc.nat(solution.length));
      return fc.record({
        puzzle: fc.constant(puzzle),
        twin: fc.constant({
          ...puzzle,
          answer: twinOf(answer, language),
          rows: rows.map((row) => ({ ...row, word: twinOf(row.word, language) })),
        }),
        moves: fc.tuple(solved, tries).map(([count, moves]) => [...solution.slice(0, count), ...moves]),
      });
    }),
    learnt: ({ rows }, { result, move }, { position }) =>
      result === "revealed" ? rows[move.row].word[position.rows[move.row].placed.indexOf(null)] : result,
    rows({ rows, answer }, view) {
      // The answer's letters that are not in its row yet wait in the trays, for the empty circles.
      const waiting = rows.flatMap(({ word, circled }, row) =>
        circled.flatMap((slot) => (view.rows[row].slots[slot].letter ? [] : word[slot])),
      );
      const { tray, slots } = view.rows.at(-1);
      const isGuessed = slots.every(({ letter }) => letter);
      return [
        ...rows.map(({ word }, row) => ({ word, ...view.rows[row] })),
        { word: answer, tray: isGuessed ? tray : [...tray, ...waiting], slots },
      ];
    },
  },
};
