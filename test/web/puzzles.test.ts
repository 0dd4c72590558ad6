import { expect, test } from "vitest";
import { loadRowWords } from "../../shared/games/riddle/maker.ts";
import { KINDS } from "../../shared/people/kinds.ts";
import { parseMadePuzzle } from "../../shared/saved/puzzle.ts";
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { draftOf } from "../../web/features/make/draft.ts";
import { withNewRows, withRowReplaced } from "../../web/features/make/rows.ts";
import { Database } from "../../web/storage/database.ts";
import { ExportWriter, parseExport } from "../../web/storage/export-file.ts";
import { MAX_PUZZLES, PUZZLES } from "../../web/storage/made.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";

const saved = (number) => ({
  id: `puzzle-${number}`.padEnd(22, "x"),
  made: new Date(number * 1000).toISOString(),
  puzzle: { game: "in-and-out", language: "en", word: "car", clue: `Clue ${number}` },
});

test("a full device takes no new puzzle, and still lets one be changed", async () => {
  const database = new Database(new MemoryDisk());
  const many = Array.from({ length: MAX_PUZZLES + 1 }, (_, number) => saved(number));
  expect(await database.write((each) => PUZZLES.add(each, many))).toEqual({ added: MAX_PUZZLES, leftOut: 1 });
  expect(await database.write((each) => PUZZLES.keep(each, saved(900)))).toBe(false);
  expect(await database.write((each) => PUZZLES.keep(each, saved(900), saved(1).puzzle))).toBe(true);
  expect(await database.read(PUZZLES.read)).toEqual(
    [saved(900), ...many.slice(2).reverse()].map(({ puzzle }) => puzzle),
  );
});

test("changing a puzzle that the device does not hold makes no room on a full device", async () => {
  const database = new Database(new MemoryDisk());
  const many = Array.from({ length: MAX_PUZZLES }, (_, number) => saved(number));
  await database.write((each) => PUZZLES.add(each, many));
  expect(await database.write((each) => PUZZLES.keep(each, saved(900), saved(901).puzzle))).toBe(false);
  expect(await database.read(PUZZLES.read)).toHaveLength(MAX_PUZZLES);
});

test("a deleted puzzle stays deleted, whichever device tells of it", () => {
  const { puzzle, ...ended } = saved(1);
  expect(KINDS.puzzles.merge(saved(1), ended).entry).toEqual(ended);
  expect(KINDS.puzzles.merge(ended, saved(1)).entry).toEqual(ended);
});

test("an export with a damaged puzzle is refused, and names it", async () => {
  const puzzles = [saved(1).puzzle, { ...saved(2).puzzle, word: "c4r" }];
  const [file] = new ExportWriter(new Date(), { puzzles }).files();
  expect((await parseExport(file, () => {})).reason).toMatchObject({ code: "in-puzzle", index: 1 });
});

test.each(LANGUAGES)(
  "in %s, each swap gives a new word and leaves the others in their places",
  async (language) => {
    const words = await loadRowWords(language);
    let { draft } = withNewRows({ ...draftOf(undefined, language), answer: "Carte postale" }, words);
    for (let swap = 0; swap < 40; swap++) {
      const index = swap % draft.rows.length;
      const before = draft.rows.map(({ word }) => word);
      ({ draft } = withRowReplaced(draft, words, index));
      const after = draft.rows.map(({ word }) => word);
      expect(after).not.toContain(before[index]);
      expect(after.filter((word) => before.includes(word))).toEqual(before.toSpliced(index, 1));
      const riddle = { game: "riddle", language, question: "?", answer: draft.solution, rows: draft.rows };
      expect(parseMadePuzzle(riddle).ok).toBe(true);
    }
  },
);
