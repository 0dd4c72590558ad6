import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { alphabetOf, keysOf } from "../../shared/coach/alphabet.ts";
import { countWonGambles } from "../../shared/engine/game.ts";
import { append } from "../../shared/engine/log.ts";
import { makePuzzle, play, replay, start, view } from "../../shared/index.ts";
import { challengePath } from "../../shared/links/fragment.ts";
import { puzzleOf as listPuzzle } from "../../shared/lists/puzzle.ts";
import { parseSavedGame } from "../../shared/saved/parse.ts";
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { daily } from "../../shared/words/daily.ts";
import { readEntry } from "../../web/features/make/word-entry.ts";
import { parseChallenge } from "../../web/navigation/links.ts";
import { letters, puzzleOf, REVEAL, walk } from "./games.ts";

const RUNS = { numRuns: 300, seed: 17 };
const loose = (word, language, more = {}) =>
  puzzleOf({ game: "in-and-out", accents: "loose", language, word, ...more });
const shown = (state) =>
  view(state)
    .board.map((place) => place ?? "_")
    .join("");

/** Written out, so that the engine is checked against something other than itself. */
const FORMS = { a: "áàâæ", c: "ç", e: "éèêë", i: "íîï", o: "óôœ", u: "úùûü", y: "ÿ" };
const bare = (text) =>
  text.replace(/./g, (letter) => Object.keys(FORMS).find((base) => FORMS[base].includes(letter)) ?? letter);

const games = fc.constantFrom("es", "fr").chain((language) => {
  const alphabet = alphabetOf({ language });
  const letter = fc.constantFrom(...alphabet.filter((each) => /[^bdf-hj-mp-tvwx]/.test(each)));
  const word = fc.array(fc.string({ unit: letter, minLength: 1, maxLength: 6 }), {
    minLength: 1,
    maxLength: 2,
  });
  const move = fc.oneof({ weight: 8, arbitrary: fc.record({ letter }) }, fc.constant(REVEAL));
  return fc.record({
    puzzle: word.map((parts) => loose(parts.join("-"), language)),
    moves: fc.array(move, { maxLength: 20, size: "max" }),
  });
});

describe("loose accents", () => {
  test("a game goes exactly as on the bare word with bare guesses, but shows the real letters", async () => {
    await fc.assert(
      fc.property(games, ({ puzzle, moves }) => {
        const { accents, ...strict } = puzzle;
        const bareMoves = moves.map((move) => (move.letter ? { letter: bare(move.letter) } : move));
        const model = walk({ ...strict, word: bare(puzzle.word) }, bareMoves);
        for (const [index, { played, after }] of walk(puzzle, moves).entries()) {
          const wanted = model[index];
          expect([played.move, played.result, played.reason, after.status]).toEqual([
            wanted.played.move,
            wanted.played.result,
            wanted.played.reason,
            wanted.after.status,
          ]);
          const seen = view(wanted.after);
          const board = seen.board.map((place, at) => place && puzzle.word[at]);
          expect(view(after)).toStrictEqual({ ...seen, board, accents });
        }
      }),
      RUNS,
    );
  });

  test("a batch sent again, however its letters are typed, is played once", async () => {
    await fc.assert(
      fc.property(games, ({ puzzle, moves }) => {
        const taken = walk(puzzle, moves).flatMap(({ move, played }) => (played.ok ? move : []));
        const { log } = append({ state: start(puzzle), moves: [] }, { base: 0, moves: taken });
        const retyped = taken.map((move) =>
          move.letter ? { letter: move.letter.toUpperCase().normalize("NFD") } : move,
        );
        expect(append(log, { base: 0, moves: retyped })).toEqual({ log, added: [] });
      }),
      RUNS,
    );
  });

  test.each([
    ["es", 27],
    ["fr", 26],
  ])("%s has %i keys, and they find every letter", (language, count) => {
    const puzzle = loose(alphabetOf({ language }).join(""), language);
    expect(keysOf(puzzle)).toHaveLength(count);
    const { state, moves } = replay(puzzle, letters(keysOf(puzzle).join("")));
    expect([state.status, shown(state)]).toEqual(["won", puzzle.word]);
    expect(moves.every(({ result }) => result === "hit")).toBe(true);
  });

  test("two forms of a letter are one gamble, and the second is a repeat", () => {
    const { moves } = replay(loose("sol", "es"), letters("záxa"));
    expect(moves.map(({ result }) => result)).toEqual(["miss", "clear", "miss", "repeat"]);
    expect(countWonGambles(replay(loose("sol", "es"), letters("aá")).moves)).toBe(0);
  });

  test("another language's accent is refused, at no cost", () => {
    expect(play(start(loose("casa", "es")), { letter: "ç" }).reason).toEqual({
      code: "not-in-alphabet",
      character: "ç",
      language: "es",
    });
  });

  test("a puzzle without them plays as it always has", () => {
    const puzzle = puzzleOf({ game: "in-and-out", word: "canción" });
    expect(puzzle).toStrictEqual({ game: "in-and-out", language: "es", word: "canción" });
    const { state, moves } = replay(puzzle, letters("óo"));
    expect(moves).toEqual([
      { letter: "ó", result: "hit" },
      { letter: "o", result: "miss" },
    ]);
    expect(view(state)).not.toHaveProperty("accents");
  });

  test.each([
    ...["en", "tr", "de"].map((language) => [
      { language },
      "puzzle.language must be one of es, fr to go with puzzle.accents",
    ]),
    [{ game: "jumble" }, 'puzzle has an unknown field "accents"'],
    [{ accents: "strict" }, "puzzle.accents must be one of loose"],
  ])("are refused with %o", (change, detail) => {
    const input = { game: "in-and-out", language: "es", word: "casa", accents: "loose", ...change };
    expect(makePuzzle(input)).toMatchObject({ code: "invalid-request", detail });
  });

  test("travel in a link and in a saved game", () => {
    const puzzle = loose("cœur", "fr", { clue: "Il bat" });
    expect(parseChallenge(challengePath(puzzle).split("#")[1]).puzzle).toEqual(puzzle);
    const started = { date: "2026-03-09", at: "2026-03-09T12:00:00.000Z" };
    const saved = {
      id: "a".repeat(16),
      source: "own",
      started,
      finished: started,
      puzzle,
      moves: letters("cour"),
    };
    expect(parseSavedGame(saved).game).toEqual(saved);
  });

  test.each(LANGUAGES)(
    "dailies, lists and the app's form agree on them in %s, field for field",
    async (language) => {
      for (const game of ["in-and-out", "jumble"]) {
        const { puzzle: dealt } = await daily(game, "2026-01-01", Date.parse("2026-06-01"), language);
        const wanted = game === "in-and-out" && ["es", "fr"].includes(language) ? "loose" : undefined;
        const listed = listPuzzle({ game, language }, { word: "casa" }, Math.random);
        const { puzzle: own } = readEntry({ game, language, word: "casa", clue: "" }, Math.random);
        expect([dealt.accents, listed.accents, own.accents]).toEqual([wanted, wanted, wanted]);
        // The server knows a daily by its JSON.
        expect(JSON.stringify(puzzleOf(dealt))).toBe(JSON.stringify(dealt));
      }
    },
  );
});
