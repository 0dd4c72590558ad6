import { devices } from "@playwright/test";
import { makeExport, played, playedDaily, WIN } from "../web/records.ts";
import { recordsRead, watchStorage } from "./faulty-storage.ts";
import { expect, test } from "./fixtures.ts";
import {
  button,
  currentGame,
  expectStats,
  expectSynced,
  expectTried,
  exportFile,
  fileReport,
  gameId,
  importFile,
  importGames,
  leaveDataScreen,
  nextGame,
  open,
  openDataScreen,
  playedMany,
  result,
  setTime,
  startNewGame,
} from "./player.ts";

test("a long import shows its progress, and its export holds every game", async ({ page }) => {
  await open(page);
  await openDataScreen(page);
  await fileReport(page).evaluate((line) => {
    window.lines = [];
    new MutationObserver(() => window.lines.push(line.textContent)).observe(line, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  });
  await importFile(page, makeExport(playedMany(600), new Date()));
  await expect(fileReport(page)).toHaveText("Imported 600 games.");
  expect(await page.evaluate(() => window.lines)).toEqual(
    expect.arrayContaining([
      "Reading the file…",
      expect.stringMatching(/^Checking \d+ of 600 games…$/),
      expect.stringMatching(/^Importing \d+ of 600 games…$/),
    ]),
  );
  await leaveDataScreen(page);
  // Today's daily, which has been opened, is one more.
  expect(new Set(JSON.parse(await exportFile(page)).games.map(({ id }) => id)).size).toBe(601);
});

for (const [state, moves, expectShown] of [
  ["won", WIN, (page) => expect(result(page)).toHaveText("You wonCAR")],
  ["begun", "c", (page) => expectTried(page, "c")],
]) {
  test(`an import that holds today's daily, ${state}, takes the place of the blank one`, async ({ page }) => {
    await setTime(page, "2026-03-09T13:00Z");
    await open(page);
    const imported = playedDaily("2026-03-09", moves);
    await importGames(page, [imported]);
    await expectShown(page);
    await open(page, "/in-and-out/2026-03-09");
    await expectShown(page);
    expect(await gameId(page)).toBe(imported.id);
  });
}

test("a win and the next board read no more records with 300 games than with 10", async ({ device }) => {
  const countReads = async (games) => {
    const page = await device();
    await watchStorage(page);
    await setTime(page, "2026-03-09T12:00Z");
    await open(page);
    await importGames(page, playedMany(games));
    // The first look may have to add the history up.
    await expectStats(page, [games, games, 0, 0]);
    const { id, puzzle } = await currentGame(page);
    await open(page);
    await page.keyboard.type([...new Set(puzzle.word)].join(""));
    await expectSynced(page);
    await startNewGame(page);
    await nextGame(page, id);
    const read = await recordsRead(page);
    await expectStats(page, [games + 1, games + 1, 1, 1]);
    return read;
  };
  const [few, many] = await Promise.all([10, 300].map(countReads));
  expect(few).toBeGreaterThan(0);
  // How many moves share a write, and so a read, depends on timing.
  expect(many).toBeLessThan(few + 50);
});

/** Each call of `navigator.share` fails with the next of those errors, and after them it works. */
const stubSharing = (page, errors) =>
  page.evaluate((errors) => {
    window.shared = [];
    navigator.canShare = ({ files }) => files.length > 0;
    navigator.share = async ({ files }) => {
      if (errors.length > 0) throw new DOMException("No", errors.shift());
      for (const file of files) window.shared.push({ name: file.name, ...JSON.parse(await file.text()) });
    };
  }, errors);

async function withOneGame(page) {
  await setTime(page, "2026-03-09T12:00Z");
  await page.goto("/shelf");
  await importGames(page, [played("the-one-game", WIN)]);
}

test("the installed iOS app shares its export as a file, at a second tap if the first is too late", async ({
  device,
}) => {
  const page = await device({ userAgent: devices["iPhone 13"].userAgent });
  const downloads = [];
  page.on("download", (file) => downloads.push(file));
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await withOneGame(page);
  await stubSharing(page, ["NotAllowedError", "AbortError"]);
  await openDataScreen(page);
  for (const name of ["Export", "Save the export"]) {
    await button(page, name).tap();
    await expect(fileReport(page)).toHaveText("The export is ready.");
  }
  await button(page, "Save the export").tap();
  await expect(fileReport(page)).toHaveText("Exported 1 game.");
  expect(await page.evaluate(() => window.shared)).toMatchObject([
    { name: "pocketword-2026-03-09.json", games: [{ puzzle: { word: "car" } }] },
  ]);
  expect(downloads).toEqual([]);
});

test("a phone that offers to share the export and then refuses gets a download", async ({ page }) => {
  await withOneGame(page);
  await stubSharing(page, ["NotAllowedError"]);
  expect(JSON.parse(await exportFile(page)).games).toHaveLength(1);
});
