import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Coach } from "../../shared/coach/coach.ts";
import { makePuzzle } from "../../shared/engine/parse.ts";
import { start, view } from "../../shared/engine/referee.ts";
import { rulesOf } from "../../shared/games/registry.ts";
import { boardWithClues } from "../../shared/games/texts.ts";
import { easy, hard, normal } from "../../shared/packs/in-and-out.ts";
import { seededRandom, shuffled } from "../../shared/random.ts";
import { lettersOf } from "../../shared/words/phrase.ts";
import { puzzleOf, walk } from "./games.ts";
import { GAMES } from "./generators.ts";
import { phraseOf, separators } from "./phrases.ts";

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 20260101, numRuns: 300 });

test.each(["in-and-out", "jumble"])(
  "in %s a phrase is judged and counted as its letters are",
  async (game) => {
    let won = 0;
    await check(GAMES[game].games, separators, ({ puzzle, moves }, marks) => {
      const word = phraseOf(puzzle.word, marks);
      const slots = [...word].flatMap((place, slot) => (lettersOf(place) ? slot : []));
      const renumbered = moves.map((move) =>
        move && "to" in move ? { ...move, to: slots[move.to] ?? -1 } : move,
      );
      const course = (steps) =>
        steps.map(({ played, after }) => [
          played.result ?? played.code,
          after.status,
          rulesOf(game).filledSlots(view(after)),
        ]);
      const steps = walk(puzzleOf({ ...puzzle, word }), renumbered);
      expect(course(steps)).toEqual(course(walk(puzzle, moves)));
      for (const { after } of steps) {
        const { board, slots: row } = view(after);
        const shown = (board ?? row.map(({ letter }) => letter)).map((place) => place ?? "x").join("");
        expect(shown.replace(/\p{L}/gu, "_")).toBe(word.replace(/\p{L}/gu, "_"));
      }
      if (word !== puzzle.word && steps.at(-1)?.after.status === "won") won += 1;
    });
    expect(won).toBeGreaterThan(10);
  },
);

test("whatever is typed is refused, or becomes a plain phrase that keeps its letters and reads back the same", async () => {
  const typed = fc.string({ unit: fc.constantFrom(..."abcdeABCDE -'’ʼ–\u00a0\t"), maxLength: 9 });
  const outcomes = new Set();
  await check(typed, fc.constantFrom("in-and-out", "jumble"), (word, game) => {
    const made = makePuzzle({ game, word });
    outcomes.add(made.ok ? "made" : made.reason.code);
    if (!made.ok) return;
    expect(made.puzzle.word).toMatch(/^[a-e]+([ '-][a-e]+)*$/);
    expect(lettersOf(made.puzzle.word)).toBe(word.toLowerCase().replace(/[^a-e]/g, ""));
    expect(makePuzzle(made.puzzle)).toEqual(made);
  });
  expect(outcomes).toEqual(new Set(["made", "stray-separator", "word-length"]));
});

test("a separator cannot be played, and a whole guess may have them or not", () => {
  const refusal = (game, move) => walk(puzzleOf({ game, word: "t-shirt" }), [move])[0].played.reason.code;
  expect(refusal("in-and-out", { letter: "-" })).toBe("not-in-alphabet");
  expect(refusal("jumble", { from: 0, to: 1 })).toBe("slot-filled");
  for (const word of ["Don’t go", "dontgo", "donʼt-go"])
    expect(walk(puzzleOf({ game: "jumble", word: "don't go" }), [{ word }])[0].after.status).toBe("won");
});

test("the text boards tell a hyphen from an empty place, and give no separator a number", () => {
  const board = (input) => boardWithClues(input.game, view(start(puzzleOf(input))));
  expect(board({ game: "in-and-out", word: "it's x-ray" })).toContain("[-, -]'[-] [-]-[-, -, -]");
  expect(board({ game: "jumble", word: "t-shirt", scramble: "shirtt" })).toContain(
    "   _ - _ _ ? _ _\n   0   2 3 4 5 6",
  );
});

test("the coach solves far more pairs of its words when it can see where they part", () => {
  const pack = [...easy, ...normal, ...hard];
  const coach = new Coach(pack);
  const words = shuffled(pack, seededRandom("phrases"));
  const wins = (mark) =>
    words
      .slice(0, 30)
      .map((word, at) => coach.play(puzzleOf({ game: "in-and-out", word: word + mark + words.at(-1 - at) })))
      .filter(({ state }) => state.status === "won").length;
  expect(wins(" ")).toBeGreaterThan(Math.max(24, wins("") + 10));
});
