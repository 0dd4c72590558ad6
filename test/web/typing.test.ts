import * as fc from "fast-check";
import { expect, test } from "vitest";
import { describeGame } from "../../shared/engine/game.ts";
import { extend, restore } from "../../shared/engine/referee.ts";
import { sourceOf } from "../../shared/games/dealers.ts";
import { controls as jumble } from "../../web/boards/jumble/controls.ts";
import { controls as riddle } from "../../web/boards/riddle/controls.ts";
import { draftLetters } from "../../web/boards/row/draft.ts";
import { showsKeys } from "../../web/boards/row/hand.ts";
import { withoutSeparators } from "../../web/boards/row/letter-slots.ts";
import { placements, puzzleOf, REVEAL, RIDDLE } from "../shared/games.ts";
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

const GUESS = { kind: "guess", row: 0 };
const ENTER = { kind: "enter" };
const ERASE = { kind: "erase" };
const FLAWLESS = { status: "won", mistakes: 0 };

/** A Jumble with tiles already in the slots that `placed` does not mark with `_`, after that input. */
function typedInto(language, word, placed, ...inputs) {
  const puzzle = puzzleOf({ game: "jumble", language, word });
  const slots = [...placed].flatMap((letter, slot) => (letter === "_" ? [] : slot));
  const ended = afterTyping(jumble, puzzle, placements(puzzle, slots), ...inputs);
  const shown = draftLetters(withoutSeparators(ended.view), ended.hand.draft, language);
  return {
    ...ended,
    moves: ended.moves.slice(slots.length),
    shown: shown.map((each) => each ?? "_").join(""),
  };
}

test("typed letters show in the slots, cost nothing, and are taken back by Backspace or Escape", () => {
  expect(typedInto("en", "yeast", "", "yxa")).toMatchObject({ shown: "yxa__", moves: [] });
  expect(typedInto("en", "yeast", "", "yxa", ERASE, ERASE, "e").shown).toBe("ye___");
  expect(typedInto("en", "yeast", "", "yxa", { kind: "stop guessing" }).shown).toBe("_____");
});

test("a whole word is one move, from either keyboard", () => {
  for (const start of [[], [GUESS]])
    expect(typedInto("en", "yeast", "", start, "yeats", start, "yeast").moves).toEqual([
      { word: "yeats", result: "incorrect" },
      { word: "yeast", result: "correct" },
    ]);
});

test.each(["yeasx", "yeass", "easty"])(
  "%s, which the board rules out, is not played even by Enter",
  (typed) => {
    expect(typedInto("en", "yeast", "", typed, ENTER)).toMatchObject({ shown: typed, moves: [] });
    expect(typedInto("en", "yeast", "", typed, "yeast")).toMatchObject(FLAWLESS);
  },
);

test.each([
  ["en", "gloat", "", "taolg", "aolgt"],
  ["en", "gloat", "", "taolg", "lgoa"],
  ["en", "gloat", "", "gloax", "xg"],
  ["en", "stats", "", "satts", "atts"],
  ["en", "gloat", "g____", "aolt", "oatl"],
  ["tr", "şans", "", "asns", "nssa"],
  ["es", "ñandú", "", "uanñd", "anudñ"],
  ["de", "blume", "", "eulmb", "umelb"],
  ["fr", "plage", "", "egalp", "alpge"],
])("in %s, on %s with %j placed, the refused %s gives way to %s", (language, word, placed, refused, next) => {
  const after = (...inputs) => typedInto(language, word, placed, refused, ...inputs);
  for (let length = 1; length <= next.length; length++) {
    const typed = next.slice(0, length);
    expect(after(typed)).toMatchObject({ shown: typedInto(language, word, placed, typed).shown, moves: [] });
  }
  expect(after(ERASE).hand.draft.typed).toBe(refused.slice(0, -1));
  expect(after(word)).toMatchObject(FLAWLESS);
});

test.each(["capacity", "forever", "absence"])(
  "%s may be typed again from its start, wherever it broke off",
  (word) => {
    for (let length = 1; length < word.length; length++)
      expect(typedInto("en", word, "", word.slice(0, length), word)).toMatchObject(FLAWLESS);
  },
);

test("a word that slips and new keys spell by chance is not played, and the new keys go on", () => {
  expect(typedInto("en", "stats", "", "satts", "ats")).toMatchObject({ shown: "tsats", moves: [] });
  expect(typedInto("en", "stats", "", "satts", "atst")).toMatchObject({ shown: "atst_", moves: [] });
});

test("whatever was typed before, typing the word and then Enter wins", async () => {
  expect(typedInto("en", "forbid", "", "forrbid", "forbid")).toMatchObject({ shown: "forbid", moves: [] });
  const slips = (word) =>
    fc.tuple(fc.constant(word), fc.string({ unit: fc.constantFrom(...word, "x"), maxLength: 20 }));
  const words = fc.constantFrom("forbid", "child", "damage", "capacity").chain(slips);
  await fc.assert(
    fc.property(words, fc.boolean(), ([word, slipped], isFirstPlaced) => {
      const placed = isFirstPlaced ? word[0] : "";
      const ended = typedInto("en", word, placed, slipped, word, ENTER);
      // Slips can spell a wrong word that fits, which is a guess like any other.
      fc.pre(ended.mistakes === 0);
      expect(ended.status).toBe("won");
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ["en", "require", "requi__", "re"],
  ["en", "llama", "l____", "lama"],
  ["en", "stamps", "stamp_", "s"],
  ["fr", "décider", "déci___", "der"],
  ["fr", "élève", "", "eleve"],
  ["fr", "écrire", "", "ecrire"],
  ["fr", "sœur aînée", "", "soeurainee"],
  ["fr", "hors-d'œuvre", "", "horsdoeuvre"],
  ["es", "árabe", "á____", "rabe"],
  ["es", "árabe", "á____", "arabe"],
  ["es", "ñandú", "", "nandu"],
  ["de", "übung", "", "uebung"],
  ["de", "übung", "ü____", "uebung"],
  ["de", "übung", "ü____", "bung"],
  ["de", "straße", "", "strasse"],
  ["de", "straße", "stra__", "sse"],
  ["de", "säen", "", "saen"],
  ["de", "säen", "", "saeen"],
  ["de", "süßwasser", "", "süsswasser"],
  ["tr", "şans", "", "sans"],
  ["tr", "ışık", "", "isik"],
])("in %s, %s with %j placed is won by typing %s, with no Enter", (language, word, placed, typed) => {
  for (const start of [[], [GUESS]])
    expect(typedInto(language, word, placed, start, typed)).toMatchObject(FLAWLESS);
});

test("keys that could be the missing letters or the start of the word wait for Enter, or for more keys", () => {
  expect(typedInto("en", "stoats", "stoa__", "st")).toMatchObject({ shown: "stoast", moves: [] });
  expect(typedInto("en", "stoats", "stoa__", "stoats")).toMatchObject(FLAWLESS);
  expect(typedInto("en", "stoats", "stoa__", "st", ENTER).mistakes).toBe(1);
  expect(typedInto("en", "stoast", "stoa__", "st", ENTER)).toMatchObject(FLAWLESS);
  expect(typedInto("de", "überqueren", "_berq_____", "ueueren", ENTER)).toMatchObject(FLAWLESS);
});

test("a draft takes a mark from the tiles only where they leave no doubt, and a typed mark stands", () => {
  expect(typedInto("fr", "théâtre", "", "theat").shown).toBe("theât__");
  expect(typedInto("fr", "théâtre", "", "theatre").moves).toEqual([
    { word: "theâtre", accents: "loose", result: "correct" },
  ]);
  expect(typedInto("fr", "théâtre", "", "theatré").moves).toEqual([{ word: "theâtré", result: "incorrect" }]);
  expect(typedInto("fr", "théâtre", "", "thaetre").mistakes).toBe(1);
});

test("a tile goes into the slot after the draft, and the typing goes on around it", () => {
  const key = puzzleOf({ game: "jumble", language: "en", word: "planet" }).scramble.indexOf("a");
  const tile = { kind: "tile", row: 0, key, at: 0 };
  expect(typedInto("en", "planet", "", "pl", tile)).toMatchObject({ shown: "pla___", moves: [{ to: 2 }] });
  expect(typedInto("en", "planet", "", "pl", tile, "net")).toMatchObject(FLAWLESS);
});

test("a hand that an earlier release stored keeps its half-typed guess", () => {
  const game = describeGame("id", true, restore(puzzleOf({ game: "jumble", word: "yeast" }), []));
  const { tiles } = jumble.follow(game);
  const drafts = [undefined, { from: 0, typed: "ye" }].map(
    (draft) => jumble.follow(game, { tiles, row: 0, draft }).draft,
  );
  expect(drafts).toMatchObject([{ typed: "" }, { typed: "ye" }]);
});

test("in every daily riddle, a word's placed end may be typed or left out, and the next word is still free", async () => {
  const source = sourceOf("riddle");
  for (const puzzle of (await source.dailies()).map(source.unpack)) {
    const [first, second] = puzzle.rows;
    for (const count of [1, 2, 3]) {
      const slots = [...first.word].map((_, slot) => slot).slice(-count);
      const moves = placements(first, slots).map((move) => ({ row: 0, ...move }));
      for (const typed of [first.word, first.word.slice(0, -count)]) {
        const { mistakes, hand } = afterTyping(riddle, puzzle, moves, typed, second.word);
        expect([mistakes, hand.row], `${typed} ${second.word}`).toEqual([0, 2]);
      }
    }
  }
});

test("a word's placed end and the start of the next word are not taken for a word", () => {
  const rows = [
    { word: "pale", scramble: "elap", circled: [0] },
    { word: "mile", scramble: "elim", circled: [1] },
    { word: "tan", scramble: "nat", circled: [2] },
    { word: "day", scramble: "yda", circled: [1] },
  ];
  const puzzle = puzzleOf({ ...RIDDLE, answer: "pain", rows });
  const moves = placements(rows[0], [2, 3]).map((move) => ({ row: 0, ...move }));
  expect(afterTyping(riddle, puzzle, moves, "pale", "mile")).toMatchObject({ mistakes: 0, hand: { row: 2 } });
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

test.each(["chemical", "hemical", "emical"])(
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
  expect(showsKeys(handAfter("oneday"))).toBe(true);
  expect(handAfter("one", { kind: "stop guessing" })).toMatchObject({ row: 0, draft: { typed: "" } });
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
