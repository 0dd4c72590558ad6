import * as fc from "fast-check";
import { puzzleOf, riddleSolution } from "../games.ts";
import { movesWith, orGuess, pools, position, twinOf, wordFrom } from "./parts.ts";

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

export const generators = {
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
};
