import * as fc from "fast-check";
import { ALPHABETS, isVowel, LANGUAGES } from "../../shared/alphabets.ts";
import { makePuzzle, play, start } from "../../shared/engine.ts";

export function puzzleOf(input) {
  const made = makePuzzle(input);
  if (!made.ok) throw new Error(made.detail);
  return made.puzzle;
}

export const letters = (text) => [...text].map((letter) => ({ letter }));
export const GIVE_UP = { action: "give-up" };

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

function movesWith(ownMove) {
  const junk = fc.constantFrom(
    {},
    null,
    { action: "undo" },
    { letter: "7" },
    { letter: "" },
    { from: 0.5, to: 0 },
  );
  const move = fc.oneof(
    { weight: 60, arbitrary: ownMove },
    { weight: 5, arbitrary: junk },
    { weight: 1, arbitrary: fc.constant(GIVE_UP) },
  );
  return fc.array(move, { maxLength: 40, size: "max" });
}

const position = fc.oneof(fc.constant(0), fc.integer({ min: -1, max: 6 }));

/**
 * What the property tests need of each game in the registry.
 * - `games`: a puzzle, a twin that looks the same before the first move, and moves to try.
 * - `learnt`: all that the rules let a player know after a step, said without the engine's view.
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
    learnt: ({ word }, { result, move }) =>
      result === "hit" ? [...word].map((letter) => letter === move.letter) : result,
  },
  jumble: {
    games: pools.chain(({ language, pool }) =>
      wordFrom(pool, 7).chain((word) => {
        const puzzle = puzzleOf({ game: "jumble", language, word });
        // Vowels stay in vowels' slots, and the other letters in the others.
        const groups = Object.groupBy(word, (letter) => isVowel(letter, language));
        const twin = [...word].map((letter) => groups[isVowel(letter, language)].pop()).join("");
        return fc.record({
          puzzle: fc.constant(puzzle),
          twin: fc.constant({ ...puzzle, word: twin }),
          moves: movesWith(fc.record({ from: position, to: position })),
        });
      }),
    ),
    learnt: (_puzzle, { result }) => result,
    rows: ({ word }, view) => [{ word, ...view }],
  },
};
