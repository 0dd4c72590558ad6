import * as fc from "fast-check";
import { expect, test } from "vitest";
import { describeGame } from "../../shared/engine/game.ts";
import { extend, restore } from "../../shared/engine/referee.ts";
import { lettersOf } from "../../shared/words/phrase.ts";
import { controls as jumble } from "../../web/boards/jumble/controls.ts";
import { controls as riddle } from "../../web/boards/riddle/controls.ts";
import { puzzleOf, REVEAL, RIDDLE } from "../shared/games.ts";
import { phraseOf, separators } from "../shared/phrases.ts";

/** The game and the hand after those moves and then those inputs or hints. Text stands for its letters, typed. */
function afterTyping(controls, puzzle, moves, ...inputs) {
  let log = restore(puzzle, moves);
  const game = () => describeGame("id", false, log);
  let hand = controls.follow(game());
  const typed = (text) => [...text].map((letter) => ({ kind: "type", letter }));
  for (const input of inputs.flatMap((each) => (typeof each === "string" ? typed(each) : each))) {
    if (game().status !== "playing") break;
    const reading = input.action ? { move: input } : controls.read(game(), hand, input);
    if (reading.move) log = extend(log, reading.move).log;
    hand = controls.follow(game(), reading.hand ?? hand);
  }
  return { ...game(), hand };
}

test("after reveals, typing the whole word and typing the rest are both no mistake", async () => {
  // Few letters, so that what is typed over could often be meant for the cursor too.
  const words = fc.stringMatching(/^[abc]{3,8}$/);
  await fc.assert(
    fc.property(words, fc.constantFrom(1, 2), fc.boolean(), (word, reveals, isWhole) => {
      const puzzle = puzzleOf({ game: "jumble", word });
      const typed = word.slice(isWhole ? 0 : reveals);
      const ended = afterTyping(jumble, puzzle, Array(reveals).fill(REVEAL), typed);
      expect(ended.mistakes).toBe(0);
      // Only when the rest begins as the word does can it be taken for the start of the whole.
      if (isWhole || !typed.startsWith(word.slice(0, Math.min(reveals, typed.length))))
        expect(ended.status).toBe("won");
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("the vowels tell the rest of a word from its start", () => {
  expect(afterTyping(jumble, puzzleOf({ game: "jumble", word: "llama" }), [REVEAL], "lama").status).toBe(
    "won",
  );
});

const GUESS = { kind: "guess", row: 0 };
const sealed = { ...jumble, read: (game, ...rest) => jumble.read({ ...game, puzzle: undefined }, ...rest) };

test.each([
  ["es", "colchón", "colchon"],
  ["es", "ciénaga", "cienaga"],
  ["es", "árbitra", "arbitra"],
  ["fr", "écrire", "ecrire"],
  ["fr", "élève", "eleve"],
  ["fr", "idée", "idee"],
  ["fr", "sœur aînée", "soeurainee"],
  ["fr", "hors-d'œuvre", "horsdoeuvre"],
  ["fr", "œsophage", "oesophage"],
  ["de", "süßwasser", "suesswasser"],
  ["de", "süßwasser", "süsswasser"],
  ["de", "größte", "groesste"],
  ["de", "säen", "saeen"],
  ["es", "pañuelo", "panuelo"],
  ["tr", "ayrılmak", "ayrilmak"],
  ["tr", "göz", "goz"],
])(
  "in %s, %s typed as %s or in full costs nothing, as tiles or a guess, after reveals too",
  (language, word, plain) => {
    const puzzle = puzzleOf({ game: "jumble", language, word });
    for (const typed of [plain, lettersOf(word)])
      for (const start of [[], [GUESS]])
        for (const moves of [[], [REVEAL], [REVEAL, REVEAL]])
          expect(afterTyping(jumble, puzzle, moves, start, typed)).toMatchObject({
            status: "won",
            mistakes: 0,
          });
  },
);

test.each([
  ["es", "canción", [], "cancion"],
  ["es", "árbol", [REVEAL], "arbol"],
  ["fr", "bébé", [GUESS], "bebe"],
  ["fr", "école", [REVEAL, GUESS], "ecole"],
  ["fr", "hors-d'œuvre", [], "horsdoeuvre"],
  ["es", "pañuelo", [], "panuelo"],
  ["tr", "ışık", [GUESS], "isik"],
  ["de", "straße", [], "strasse"],
  ["de", "straße", [GUESS], "strasse"],
])("in %s, a sealed %s is won after %j by typing %s", (language, word, start, typed) => {
  const ended = afterTyping(sealed, puzzleOf({ game: "jumble", language, word }), [], start, typed);
  expect(ended).toMatchObject({ status: "won", mistakes: 0 });
});

test.each([
  ["es", "ñandú", "n"],
  ["tr", "şans", "s"],
])("in %s, %s has a letter of its own, which %s does not play beside its own tile", (language, word, key) => {
  expect(afterTyping(jumble, puzzleOf({ game: "jumble", language, word }), [], key).mistakes).toBe(1);
});

test.each([
  ["fr", "écrire", "ecrire"],
  ["fr", "agréable", "agreable"],
  ["fr", "théâtre", "theatre"],
  ["es", "lámpara", "lampara"],
  ["es", "colchón", "colchon"],
])("in %s, a sealed %s typed as %s costs nothing, and is won with its accents", (language, word, typed) => {
  const puzzle = puzzleOf({ game: "jumble", language, word });
  expect(afterTyping(sealed, puzzle, [], typed)).toMatchObject({ status: "playing", mistakes: 0 });
  expect(afterTyping(sealed, puzzle, [], typed, word)).toMatchObject({ status: "won", mistakes: 0 });
  expect(afterTyping(sealed, puzzle, [], word)).toMatchObject({ status: "won", mistakes: 0 });
});

test("a guess does not show where an accent goes, and a wrong one is charged with or without it", () => {
  const puzzle = puzzleOf({ game: "jumble", language: "fr", word: "agréable" });
  expect(afterTyping(jumble, puzzle, [], GUESS, "eeeeeee").hand.draft.typed).toBe("eeeeeee");
  for (const guess of ["argaeble", "argaéble", "agreablé"])
    expect(afterTyping(jumble, puzzle, [], GUESS, guess).mistakes).toBe(1);
});

test.each([
  ["fr", "école", "ecole"],
  ["es", "posición", "posicion"],
  ["es", "niño", "nino"],
  ["tr", "şans", "sans"],
])(
  "in %s, a sealed guess at %s that lacks its marks, %s, is free and can be typed again",
  (language, word, typed) => {
    const puzzle = puzzleOf({ game: "jumble", language, word });
    expect(afterTyping(sealed, puzzle, [], GUESS, typed, word).moves).toMatchObject([{ word }]);
    expect(afterTyping(sealed, puzzle, [], GUESS, [...word].reverse().join("")).mistakes).toBe(1);
  },
);

test("the placed end of a typed word does not spill into the next", () => {
  const rows = RIDDLE.rows.with(1, { word: "hen", scramble: "nhe", circled: [1] });
  const ended = afterTyping(riddle, puzzleOf({ ...RIDDLE, rows }), [{ row: 0, from: 0, to: 2 }], "tonhen");
  expect([ended.mistakes, ended.hand.row]).toEqual([0, 2]);
});

test.each(["onebay", "oebay"])("an answer with a letter placed is guessed by typing %s", (typed) => {
  const moves = [
    { row: 0, word: "ton" },
    { row: 4, from: 1, to: 1 },
  ];
  const ended = afterTyping(riddle, puzzleOf(RIDDLE), moves, { kind: "row", row: 4 }, typed);
  expect(ended).toMatchObject({ status: "won", mistakes: 0 });
});

test("a solved word hands over to the next unsolved word, going round, and only then to the answer", () => {
  const rowAfter = (...inputs) =>
    afterTyping(riddle, puzzleOf(RIDDLE), [], { kind: "row", row: 3 }, ...inputs).hand.row;
  expect([rowAfter("day"), rowAfter("dayton"), rowAfter("daytonerabig")]).toEqual([0, 1, 4]);
});

test.each(["chemical", "emical", "mical"])(
  "after two letters and a reveal, typing %s is no mistake",
  (typed) => {
    const puzzle = puzzleOf({ game: "jumble", word: "chemical" });
    const ended = afterTyping(jumble, puzzle, [], "ch", REVEAL, typed);
    expect(ended).toMatchObject({ status: "won", mistakes: 0 });
  },
);

test("a guess at the answer never ends at an empty tray", () => {
  const handAfter = (...inputs) =>
    afterTyping(riddle, puzzleOf(RIDDLE), [], { kind: "guess", row: 4 }, ...inputs).hand;
  expect(handAfter("oneday")).toMatchObject({ row: 4, draft: { typed: "" } });
  expect(handAfter("one", { kind: "stop guessing" })).toMatchObject({ row: 0, draft: undefined });
});

test("a word that is typed again from its start after a mistake costs no second one", () => {
  const ended = afterTyping(jumble, puzzleOf({ game: "jumble", word: "letter" }), [], "ler", "letter");
  expect(ended).toMatchObject({ status: "won", mistakes: 1 });
});

test("the same wrong word is charged once", () => {
  const guess = [{ kind: "guess", row: 0 }, "yeats"];
  expect(
    afterTyping(jumble, puzzleOf({ game: "jumble", word: "yeast" }), [], ...guess, ...guess).mistakes,
  ).toBe(1);
});

test("the same keys and taps play a phrase as they play its letters alone", async () => {
  const slot = fc.nat(7);
  const input = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(..."abc") },
    fc.record({ kind: fc.constant("drop"), row: fc.constant(0), key: slot, slot: fc.nat(2) }),
    fc.record({ kind: fc.constant("slot"), row: fc.constant(0), slot }),
    fc.constantFrom({ kind: "guess", row: 0 }, { kind: "erase" }, { kind: "next slot", step: 1 }),
  );
  const inputs = fc.array(input, { maxLength: 30, size: "max" });
  await fc.assert(
    fc.property(fc.stringMatching(/^[abc]{3,16}$/), separators, inputs, (word, marks, played) => {
      const puzzle = puzzleOf({ game: "jumble", word });
      const [plain, phrase] = [word, phraseOf(word, marks)].map((each) => {
        const { moves, status, hand } = afterTyping(jumble, { ...puzzle, word: each }, [REVEAL], ...played);
        return { results: moves.map(({ result }) => result), status, hand };
      });
      expect(phrase).toEqual(plain);
    }),
    { seed: 1, numRuns: 300 },
  );
});
