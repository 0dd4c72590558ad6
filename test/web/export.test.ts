import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { savedFields } from "../../shared/saved/game.ts";
import { daily } from "../../shared/words/daily.ts";
import { Database } from "../../web/storage/database.ts";
import { ExportWriter } from "../../web/storage/export-file.ts";
import { statsOf } from "../../web/storage/stats.ts";
import { explain } from "../../web/text/reasons.ts";
import { puzzleOf, walk } from "../shared/games.ts";
import { GAMES } from "../shared/generators.ts";
import { importFile, readExport } from "./files.ts";
import { LOSS, makeExport, played, playedDaily, solveRiddle, WIN } from "./records.ts";
import { settle } from "./simulation/clock.ts";
import { letters, listOf } from "./simulation/fixtures.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";

const NOW = new Date("2026-03-02T18:00Z");
const { puzzle: riddle } = await daily("riddle", "2026-03-01", NOW.getTime());
const HISTORY = [
  playedDaily("2026-03-01", WIN),
  playedDaily("2026-03-02", WIN),
  playedDaily("2026-03-01", solveRiddle(riddle), { name: "riddle", puzzle: riddle }),
  played("lost", LOSS, { source: "dealt", level: "hard" }),
  played("turkish", "ış", {
    puzzle: puzzleOf({ game: "in-and-out", word: "ışık", clue: 'Çok "parlak" 💡' }),
  }),
];
const FILE = makeExport(HISTORY, NOW);

function deviceWith(...records) {
  const disk = new MemoryDisk(records);
  const database = new Database(disk);
  return {
    records: () => disk.rows("games"),
    disk,
    database,
    import: (content, onProgress?) => importFile(database, content, onProgress),
  };
}

function edited(change) {
  const json = JSON.parse(FILE);
  change(json);
  return JSON.stringify(json);
}

const backwards = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
const utf16 = (text) => Buffer.from(text, "utf16le");

describe("an export comes back whole, and a second import adds nothing", () => {
  test.each([
    ["as written", FILE],
    ["with a BOM", `\ufeff${FILE}`],
    ["with CRLF", FILE.replaceAll("\n", "\r\n")],
    ["reformatted", JSON.stringify(JSON.parse(FILE), null, "\t")],
    ["with its keys reordered", JSON.stringify(JSON.parse(FILE), backwards)],
    ["with its accents decomposed", FILE.normalize("NFD")],
    ["with its times in another zone", FILE.replaceAll("T12:00:00.000Z", "T17:30:00+05:30")],
    ["with its times respelled", FILE.replaceAll("T12:00:00.000Z", " 07:00:00-0500")],
    ["as UTF-16LE", utf16(`\ufeff${FILE}`)],
    ["as UTF-16BE", utf16(`\ufeff${FILE}`).swap16()],
    ["as UTF-16LE with no BOM", utf16(FILE)],
    ["as UTF-16BE with no BOM", utf16(FILE).swap16()],
  ])("%s", async (_name, content) => {
    const device = deviceWith();
    expect(await device.import(content)).toEqual({ ok: true, added: HISTORY.length });
    expect(await device.import(content)).toEqual({ ok: true, added: 0 });
    expect(device.records().map(savedFields)).toEqual(HISTORY.map(savedFields));
    expect(await deviceWith(...HISTORY).import(content)).toEqual({ ok: true, added: 0 });
  });

  test.each(Object.keys(GAMES))("for any game of %s", async (name) => {
    await fc.assert(
      fc.asyncProperty(GAMES[name].games, async ({ puzzle, moves }) => {
        const legal = walk(puzzle, moves).flatMap(({ played }) => (played.ok ? [played.move] : []));
        const record = played("any", legal, { puzzle });
        const device = deviceWith();
        expect((await device.import(makeExport([record], NOW))).ok).toBe(true);
        expect(device.records().map(savedFields)).toEqual(legal.length > 0 ? [savedFields(record)] : []);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

test("yesterday's daily that was only opened is exported, so the streak that hangs on it comes along", async () => {
  const lines = [WIN, WIN, WIN, "", WIN];
  const history = lines.map((line, day) => playedDaily(`2026-03-0${day + 1}`, line));
  const writer = new ExportWriter(NOW, {});
  writer.add(history);
  const device = deviceWith();
  expect(await device.import(writer.files()[0])).toEqual({ ok: true, added: 4 });
  const stats = statsOf(device.records(), "in-and-out", "2026-03-05");
  expect([stats, stats.currentStreak]).toEqual([statsOf(history, "in-and-out", "2026-03-05"), 4]);
});

describe("merging", () => {
  test.each([
    ["a longer log replaces the device's", "c", "ca", ["ca"]],
    ["a shorter log changes nothing", "ca", "c", ["ca"]],
    ["a different log goes on as one fork", WIN, "cra", [WIN, "cra"]],
  ])("%s", async (_name, here, there, lines) => {
    const device = deviceWith(played("game", here));
    const file = makeExport([played("game", there)], NOW);
    await device.import(file);
    expect(await device.import(file)).toEqual({ ok: true, added: 0 });
    expect(device.records().map(({ moves }) => moves)).toEqual(lines.map(letters));
    expect(statsOf(device.records(), "in-and-out", "2026-03-02").played).toBe(here === WIN ? 1 : 0);
  });

  test("no finished game waits for upload, be it new, longer or a fork", async () => {
    const device = deviceWith(played("longer", "c"), played("forked", "r"));
    const file = [played("new", WIN), played("longer", WIN), played("forked", WIN), played("open", "c")];
    await device.import(makeExport(file, NOW));
    const finished = device.records().filter(({ finished }) => finished);
    expect([finished.length, device.disk.waiting]).toEqual([3, [`game/${file[3].id}`]]);
  });

  test.each(["c", WIN, "r"])(
    "a daily known only by its bare address, as %s, becomes that daily",
    async (line) => {
      const device = deviceWith(played("game", line, { source: "link", from: "2026-03-02T12:00" }));
      await device.import(makeExport([playedDaily("2026-03-01", WIN, { name: "game" })], NOW));
      expect(device.records()[0]).toMatchObject({ source: "daily", date: "2026-03-01" });
      expect(statsOf(device.records(), "in-and-out", "2026-03-02")).toMatchObject({
        played: 1,
        bestStreak: 1,
      });
    },
  );
});

test.each([
  ["an empty file", " \n", "is empty"],
  ["another app's JSON", '{"games":[]}', "not a Pocketword export"],
  ["a picture", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0xff), "not a Pocketword export"],
  ["a newer format", edited((json) => Object.assign(json, { format: 2, games: {} })), "newer Pocketword"],
  ["an oversized file", new Blob(Array(201).fill(new Blob([new Uint8Array(1e6)]))), "the limit is 200 MB"],
  ["a cut file", FILE.slice(0, -40), "cut short"],
  [
    "a file cut inside a letter",
    Buffer.from(FILE).subarray(0, Buffer.from(FILE).indexOf("ı") + 1),
    "cut short",
  ],
  ["a cut UTF-16 file", utf16(FILE).subarray(0, 301), "cut short"],
  ["a file whose Turkish was lost to Latin-1", Buffer.from(FILE, "latin1"), "damaged at game 5"],
  ["a file with no games", edited((json) => delete json.games), "list of games is missing"],
  ["a game that is null", edited(({ games }) => games.push(null)), "game 6: game must be an object"],
  ["an illegal move", edited(({ games }) => games[4].moves.push({ letter: "7" })), "game 5: moves[2]"],
  ["a lost move", edited(({ games }) => games[1].moves.pop()), "game 2: game.finished does not agree"],
  [
    "a bad date",
    FILE.replace('"date":"2026-03-02"', '"date":"2026-02-30"'),
    "game 2: game.date is not a date",
  ],
  ["a time with no zone", FILE.replace("T12:00:00.000Z", "T12:00:00"), "is not a time"],
  ...["9999-12-31T23:59-12:00", "0000-01-01T00:00+12:00"].map((at) => [
    `the time ${at}, whose year in UTC has no four digits`,
    edited(({ games }) => Object.assign(games[0].started, { at })),
    "is not a time",
  ]),
  ["lists that are no list", edited((json) => Object.assign(json, { lists: null })), "lists must be"],
  [
    "a list with a bad word",
    edited((json) => Object.assign(json, { lists: [listOf("Good"), listOf("Bad", [{ word: "b4d" }])] })),
    "damaged at list 2",
  ],
  ["a bad id", edited(({ games }) => Object.assign(games[3], { id: "../x" })), "game 4: game.id"],
  ["a lost scramble", edited(({ games }) => delete games[2].puzzle.rows[0].scramble), "lacks a scramble"],
  [
    "a known id with another word",
    FILE.replace('"ışık"', '"ışın"'),
    "game 5: its id belongs to another puzzle",
  ],
])("%s is refused with its cause, and changes nothing", async (_name, content, cause) => {
  const device = deviceWith(HISTORY[4]);
  const { ok, reason } = await device.import(content);
  await settle();
  expect([ok, explain(reason)]).toEqual([false, expect.stringContaining(cause)]);
  expect(device.records()).toEqual([HISTORY[4]]);
});

describe("an import into storage that fails", () => {
  const games = Array.from({ length: 600 }, (_, index) => played(`game-${index}`, WIN));
  const file = makeExport(games, NOW);

  test("changes nothing when the device's games cannot be read", async () => {
    const device = deviceWith(HISTORY[4]);
    device.disk.unreadable = true;
    expect(await device.import(file)).toMatchObject({ ok: false, reason: { code: "games-unreadable" } });
    expect(device.records()).toEqual([HISTORY[4]]);
  });

  test("says that it was cut short, and a second import completes it", async () => {
    const device = deviceWith();
    const cut = await device.import(file, (step) => {
      device.disk.unreadable = step === "storing";
    });
    expect(cut).toMatchObject({ ok: false, reason: { code: "import-cut-short", added: 250 } });
    device.disk.unreadable = false;
    expect(device.records()).toHaveLength(250);
    expect(await device.import(file)).toEqual({ ok: true, added: 350 });
    expect(device.records().map(savedFields)).toEqual(games.map(savedFields));
  });

  test("keeps in memory what a full disk will not take", async () => {
    const device = deviceWith();
    const imported = await device.import(file, () => {
      device.disk.full = true;
    });
    expect([imported, device.database.isDurable.value]).toEqual([{ ok: true, added: 600 }, false]);
    expect(await device.database.read((transaction) => transaction.keys("games"))).toHaveLength(600);
  });
});

describe("the export writer", () => {
  test("writes a history that fits as one file, whatever its pages", async () => {
    const writer = new ExportWriter(NOW, {});
    for (const page of [[], HISTORY.slice(0, 2), [played("untouched", "")], HISTORY.slice(2)])
      writer.add(page);
    expect(await Promise.all(writer.files().map((file) => file.text()))).toEqual([FILE]);
    expect(writer.games).toBe(HISTORY.length);
  });

  test("splits a longer one into files within the limit, which import in any order", async () => {
    const pages = fc.array(fc.array(fc.constantFrom(...HISTORY, played("untouched", "")), { maxLength: 2 }), {
      maxLength: 25,
      size: "max",
    });
    const fileCounts = new Set();
    await fc.assert(
      fc.asyncProperty(pages, fc.integer({ min: 5000, max: 9000 }), async (models, limit) => {
        const history = models.map((page, at) =>
          page.map((record, index) => ({ ...record, id: `a-game-of-page-${at}-${index}` })),
        );
        const writer = new ExportWriter(NOW, {}, limit);
        for (const page of history) writer.add(page);
        const device = deviceWith();
        for (const file of writer.files().reverse()) {
          expect(file.size).toBeLessThanOrEqual(limit);
          expect((await device.import(file)).ok).toBe(true);
        }
        const begun = history.flat().filter(({ moves }) => moves.length > 0);
        expect(new Set(device.records().map(savedFields))).toEqual(new Set(begun.map(savedFields)));
        expect(writer.games).toBe(begun.length);
        fileCounts.add(writer.files().length);
      }),
      { seed: 1, numRuns: 50 },
    );
    expect(Math.max(...fileCounts)).toBeGreaterThan(2);
  });

  test.each([
    ["no game", [], 1e6, [2]],
    ["games", HISTORY, 1e6, [2]],
    ["games that fill a file", HISTORY, Buffer.byteLength(FILE), [2, 0]],
  ])("puts the lists in the first file, beside %s", async (_name, records, limit, counts) => {
    const lists = [listOf('Çok "parlak" 💡'), listOf("Week 12")];
    const writer = new ExportWriter(NOW, { lists }, limit);
    writer.add(records);
    const read = await Promise.all(writer.files().map(readExport));
    expect(read.map((file) => file.lists)).toEqual(counts.map((count) => lists.slice(0, count)));
    expect(read.flatMap(({ batches }) => batches.flat()).map(savedFields)).toEqual(records.map(savedFields));
  });

  test("counts bytes and not characters, to the last one", () => {
    const filesWithin = (limit) => {
      const writer = new ExportWriter(NOW, {}, limit);
      for (const record of HISTORY) writer.add([record]);
      return writer.files().length;
    };
    const bytes = Buffer.byteLength(FILE);
    expect([filesWithin(bytes), filesWithin(bytes - 1)]).toEqual([1, 2]);
  });
});
