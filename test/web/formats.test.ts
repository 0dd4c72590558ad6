import { describe, expect, test } from "vitest";
import { savedFields } from "../../shared/saved/game.ts";
import { parseSavedGame } from "../../shared/saved/parse.ts";
import { readPrintLink } from "../../web/features/print/read-link.ts";
import { parseChallenge } from "../../web/features/sharing/links.ts";
import { parseListLink } from "../../web/navigation/list-link.ts";
import { mended } from "../../web/storage/mend.ts";
import { sampleFragment, sampleJson, sampleText } from "../formats/samples.ts";
import { readExport } from "./files.ts";
import { played } from "./records.ts";
import { letters } from "./simulation/fixtures.ts";

const LOOSE = { game: "in-and-out", language: "es", word: "avión", accents: "loose" };
const PHRASE = { game: "in-and-out", language: "en", word: "ice cream" };

describe("version 2", () => {
  const { games, lists } = sampleJson("export.json", 2);
  const fragment = (name) => sampleFragment(`${name}-link.txt`, 2);

  test("has an export that reads whole", async () => {
    const read = await readExport(sampleText("export.json", 2));
    expect([read.lists, read.batches.flat().map(savedFields)]).toEqual([lists, games]);
  });

  test("has links that open their list, their sheet and their puzzle", () => {
    expect(parseListLink(fragment("list"))).toEqual({ ok: true, list: lists[0] });
    expect(readPrintLink(fragment("print"))).toEqual({ ok: true, printable: lists[0] });
    const riddle = JSON.parse(Buffer.from(fragment("print-riddle").split(".")[1], "base64url"));
    expect(readPrintLink(fragment("print-riddle"))).toEqual({ ok: true, printable: riddle });
    expect(parseChallenge(fragment("challenge"))).toEqual({ ok: true, puzzle: LOOSE });
  });

  test("has records that need no mending", () => {
    for (const record of Object.values(sampleJson("indexed-db.json", 2).stores.games.rows))
      expect(mended(record)).toBe(record);
  });
});

describe("a record from a tab of version 1 is mended into one that can travel", () => {
  const END = { date: "2026-03-02", at: "2026-03-02T12:00:00.000Z" };
  const JUMBLE = { ...PHRASE, game: "jumble", scramble: "maerceci" };
  const ONTO_THE_SPACE = { from: 0, to: 3 };

  test.each([
    ["a win that it did not see", PHRASE, letters("iceram"), undefined, 6, true],
    ["moves past the end", LOOSE, letters("avionxó"), END, 5, true],
    ["an end that was none", LOOSE, letters("ao"), END, 2, false],
    ["a move that the rules refuse", JUMBLE, [{ from: 7, to: 0 }, ONTO_THE_SPACE], undefined, 1, false],
  ])("after %s", (_name, puzzle, moves, finished, length, isOver) => {
    const record = mended({ ...played("game", "", { puzzle }), moves, finished });
    expect([record.moves, !!record.finished]).toEqual([moves.slice(0, length), isOver]);
    expect(parseSavedGame(JSON.parse(JSON.stringify(savedFields(record))))).toMatchObject({ ok: true });
  });
});
