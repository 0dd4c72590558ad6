import { savedFields } from "../../shared/saved/game.ts";
import { parseSavedGame } from "../../shared/saved/parse.ts";
import { loadProfile } from "../formats/indexed-db.ts";
import { sampleJson, sampleProfile, sampleText } from "../formats/samples.ts";
import { played } from "../web/records.ts";
import { storedNote } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import {
  button,
  caption,
  closeSheet,
  currentGame,
  expectStats,
  expectTried,
  fileReport,
  importFile,
  leaveDataScreen,
  listedGames,
  nextGame,
  open,
  openDataScreen,
  openFromMenu,
  result,
  setTime,
  shownWord,
  storedGames,
  tapKeys,
} from "./player.ts";
import { follow, tapLink } from "./screens.ts";

const EXPORT = sampleJson("export.json");
const LAST_PLAYED = EXPORT.games.at(-1);
const KEYS_2 = sampleJson("local-storage.json", 2);

// With no server, all that shows has come from the sample.
test.beforeEach(async ({ page }) => {
  await page.route("**/api/**", (route) => route.abort());
  await setTime(page, EXPORT.exportedAt);
});

const preferences = (page) => page.evaluate(() => JSON.parse(localStorage.pocketword));

async function expectHistory(page) {
  const games = await listedGames(page);
  const titles = games.map((text) => /^(In progress|\S+)/.exec(text)[0]);
  expect(titles.sort()).toEqual(["FLAVOR", ...Array(5).fill("In progress"), "PROGRESS"]);
  expect(games.filter((text) => text.includes("Second version"))).toHaveLength(1);
}

test("version 1's database and preferences open whole, and play goes on", async ({ page }) => {
  const database = sampleJson("indexed-db.json");
  const storage = sampleJson("local-storage.json");
  await loadProfile(page, { database, localStorage: storage });

  await open(page);
  expect(await shownWord(page)).toBe("P-----");
  expect(await currentGame(page)).toMatchObject(LAST_PLAYED);
  await expectHistory(page);
  await openFromMenu(page, "Settings");
  await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
  await expect(page.getByRole("group", { name: "Haptics" }).getByLabel("Off")).toBeChecked();
  await closeSheet(page);
  // The game on screen gains time, which version 1 did not keep.
  const untimed = ({ seconds, ...fields }) => fields;
  const samples = Object.values(database.stores.games.rows).map(savedFields);
  expect(await storedGames(page)).toMatchObject(samples.map(untimed));
  const { current, seenTips, upcoming } = JSON.parse(storage.pocketword);
  expect(await preferences(page)).toMatchObject({
    current,
    seenTips: expect.arrayContaining(seenTips),
  });
  await page.keyboard.type("lanet");
  await expect(result(page)).toHaveText("You wonPLANET");

  expect(await preferences(page)).not.toHaveProperty("upcoming");
  expect(await storedNote(page, "dealt ahead")).toEqual(upcoming);
  await button(page, "Play another").tap();
  await nextGame(page, LAST_PLAYED.id);
  expect((await currentGame(page)).puzzle).toEqual(upcoming["in-and-out"].puzzle);

  const [sealedPath] = Object.keys(database.stores.sealed.rows);
  const resent = page.waitForRequest(`**/api/v1${sealedPath}/moves`);
  await open(page, sealedPath);
  expect(await shownWord(page)).toBe("G-----");
  expect((await resent).postDataJSON()).toEqual({ base: 1, moves: [{ letter: "a" }] });
});

test("version 1's export imports whole", async ({ page }) => {
  await open(page);
  await openDataScreen(page);
  await importFile(page, sampleText("export.json"));
  await expect(fileReport(page)).toHaveText("Imported 7 games.");
  await leaveDataScreen(page);
  const begun = (await storedGames(page)).filter(({ moves }) => moves.length > 0);
  expect(begun).toMatchObject(EXPORT.games);
  await expectStats(page, [1, 1, 1, 1]);
});

test("version 1's links open their puzzle and their game", async ({ page }) => {
  await open(page, sampleText("challenge-link.txt"));
  await page.getByRole("button", { name: "Clue" }).tap();
  await expect(page.locator(".note")).toContainText("Güneşten gelir");
  await tapKeys(page, "ışk");
  await expect(result(page)).toHaveText("You wonIŞIK");

  await open(page, sampleText("continue-link.txt"));
  await expect(caption(page)).toHaveText("Hidden word");
  expect(await shownWord(page)).toBe("P-----");
  expect(await currentGame(page)).toMatchObject(LAST_PLAYED);
});

test("version 1's name and seats in races are still the player's", async ({ page, site }) => {
  const { pocketword } = sampleJson("race-preferences.json");
  const [[sampleId, { token }]] = Object.entries(JSON.parse(pocketword).seats);
  const { id } = await site.api("POST", "/races", { game: "jumble", name: "Ada" });
  await site.api("POST", `/races/${id}/players`, { name: "Cy" });
  await site.api("POST", `/races/${id}/players`, { name: "Bo", token });
  await loadProfile(page, { localStorage: { pocketword: pocketword.replace(sampleId, id) } });
  await page.goto(`/races/${id}`);
  await expect(page.locator(".players li")).toHaveText(["Adahost", "Cy", "Boyou"]);
  expect(await preferences(page)).not.toHaveProperty("seats");
  // Only the seat's own token lets it leave.
  await page.unrouteAll();
  await page.reload();
  await button(page, "Leave").tap();
  await page.locator(".stage").waitFor();
  expect((await site.api("GET", `/races/${id}`)).players).toMatchObject([{ name: "Ada" }, { name: "Cy" }]);
  await page.goto("/races");
  await expect(page.getByLabel("Your name")).toHaveValue("Bo");
});

/** Opens the app on version 2's device, and gives the first request to its player. */
async function openVersion2(page, database) {
  await setTime(page, sampleJson("export.json", 2).exportedAt);
  await loadProfile(page, { database, localStorage: KEYS_2 });
  const [player] = JSON.parse(KEYS_2["pocketword-link"]).players;
  const sync = page.waitForRequest(
    (request) =>
      request.url().endsWith(`/players/${player}/sync`) && request.postDataJSON().games?.length > 0,
  );
  await open(page);
  return (await sync).postDataJSON();
}

test("version 2's device has its games, player, list, run, group, classes and draft", async ({ page }) => {
  const database = sampleJson("indexed-db.json", 2);
  expect(await openVersion2(page, database)).toMatchObject({
    since: database.stores.sealed.rows.bookmark.cursor,
    games: [{ puzzle: { word: "avión", accents: "loose" } }],
  });
  expect(await shownWord(page)).toBe("A--Ó-");
  await expectStats(page, [2, 2, 1, 1]);
  await expect(page.getByRole("link", { name: "Return to your race" })).toBeVisible();
  await tapLink(page, "Jumble");
  await button(page, "Resume: List").tap();
  await page.getByRole("button", { name: /^Sam/ }).tap();
  await expect(page.locator(".run-heading b")).toHaveText("2 of 3");
  await openFromMenu(page, "Word lists");
  await expect(page.getByRole("main")).toContainText(/Week 12.*3 words/);
  await follow(page, sampleText("list-link.txt", 2));
  await expect(page.getByRole("button", { name: "Your class" })).toBeVisible();
  await follow(page, `/groups/${JSON.parse(KEYS_2["pocketword-group-seats"]).seats[0].group}`);
  await expect(page.locator(".group-table tbody")).toHaveText([/Sam.*you/, /Kim/]);
  await follow(page, "/lists");
  await expect(page.getByLabel("Word 2", { exact: true })).toHaveValue("plum");
});

test("a game that a tab of version 1 has played past its end opens, and reaches the player", async ({
  page,
}) => {
  const database = sampleJson("indexed-db.json", 2);
  const { games, sealed } = database.stores;
  const record = Object.values(games.rows).find(({ puzzle }) => puzzle.word === "avión");
  record.moves.push(...[..."vinó"].map((letter) => ({ letter })));
  delete sealed.rows[`outbox/${record.id}`];
  const sent = await openVersion2(page, database);
  await expect(result(page)).toHaveText("You wonAVIÓN");
  expect(sent.games).toMatchObject([{ moves: record.moves.slice(0, -1), finished: record.started }]);
});

test("a game that a tab of version 1 has played by its own rules becomes one that can travel", async ({
  page,
}) => {
  const END = { date: "2026-03-02", at: "2026-03-02T12:00:00.000Z" };
  const loose = { game: "in-and-out", language: "es", word: "avión", accents: "loose" };
  const phrase = { game: "in-and-out", language: "en", word: "ice cream" };
  const jumble = { ...phrase, game: "jumble", scramble: "maerceci" };
  const ontoTheSpace = { from: 0, to: 3 };
  const letters = (typed) => [...typed].map((letter) => ({ letter }));
  const cases = [
    ["a-win-that-it-did-not-see", phrase, letters("iceram"), undefined, 6, true],
    ["moves-past-the-end", loose, letters("avionxó"), END, 5, true],
    ["an-end-that-was-none", loose, letters("ao"), END, 2, false],
    ["a-move-that-is-refused", jumble, [{ from: 7, to: 0 }, ontoTheSpace], undefined, 1, false],
  ];
  const database = sampleJson("indexed-db.json");
  for (const [id, puzzle, moves, finished] of cases)
    database.stores.games.rows[id] = { ...played(id, "", { puzzle }), id, moves, finished };
  await loadProfile(page, { database, localStorage: sampleJson("local-storage.json") });
  await open(page);
  for (const [id, _puzzle, moves, _finished, length, isOver] of cases) {
    const [record] = await storedGames(page, id);
    expect([record.moves, !!record.finished], id).toEqual([moves.slice(0, length), isOver]);
    expect(parseSavedGame(JSON.parse(JSON.stringify(savedFields(record)))), id).toMatchObject({ ok: true });
  }
});

test("version 3's device has its climbs, classes, list, puzzle, drafts and embed, and sends its pupil's result", async ({
  page,
  site,
}) => {
  const profile = sampleProfile("v3");
  const rowsOf = (table) => Object.values(profile.database.stores[table].rows).map(({ value }) => value);
  const [pupil, teacher] = ["member", "owner"].map((role) =>
    rowsOf("memberships").find((each) => each.role === role),
  );
  const { id, token } = await site.api("POST", "/groups", { title: "3B", class: true });
  await site.api("PUT", `/groups/${id}/lists/w4`, { list: rowsOf("runs")[0].list }, token);
  await site.api("POST", `/groups/${id}/members`, { name: "Ada", token: pupil.token });
  const item = (name) => page.getByRole("main").getByRole("button", { name });
  await setTime(page, sampleJson("export.json", 3).exportedAt);
  await loadProfile(page, JSON.parse(JSON.stringify(profile).replaceAll(pupil.id, id)));
  await open(page, "/climb");

  // The second word of this climb was left with "pl" typed.
  await expect(page.locator(".vista")).toHaveAccessibleName("Word 2 of 3");
  await page.keyboard.type("anet");
  await expect(page.locator(".ledge .word")).toHaveText("PLANET");
  await follow(page, "/climb/2027-01-02");
  await expect(page.locator(".ledge .word")).toHaveText("REARRANGE");

  await follow(page, `/groups/${teacher.id}`);
  await expect(page.getByRole("radio", { name: "Results" })).toBeAttached();
  await follow(page, `/groups/${id}`);
  await item("Ada").tap();
  await expect(page.locator(".run-heading b")).toHaveText("2 of 2");
  await follow(page, "/lists");
  await expect(page.locator("#typed")).toHaveValue("plum\npear");
  await follow(page, "/shelf");
  await expect(page.getByRole("main")).toContainText(/Week 3.*2 words/);
  await item("What has keys but no locks?").tap();
  await expect(page.getByLabel("Question")).toHaveValue("What has keys and pedals?");

  await page.goto(sampleText("embed-link.txt", 3));
  await expectTried(page, "cz");

  await page.unrouteAll();
  await open(page);
  const marks = async () => (await site.api("GET", `/groups/${id}/marks`, undefined, token)).members;
  await expect.poll(marks).toMatchObject([{ name: "Ada", done: 1 }]);
});
