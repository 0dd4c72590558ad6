import { expect, test } from "./fixtures.ts";
import {
  becomeOfflineReady,
  button,
  comeBack,
  currentGame,
  expectSynced,
  gameId,
  isSynced,
  nextGame,
  open,
  result,
  shownWord,
  tapKeys,
} from "./player.ts";
import { inAndOut, play } from "./screens.ts";

test.use({ serviceWorkers: "allow" });

const letters = (game) => game.moves?.map(({ letter }) => letter).join("");

test("the server dies in mid-word, play goes on, and after its restart it has every move once", async ({
  page,
  ownSite,
}) => {
  await open(page, ownSite.url);
  await becomeOfflineReady(page);
  await play(page, inAndOut("planet"));
  await tapKeys(page, "pz");
  await expectSynced(page);
  const first = await gameId(page);

  await ownSite.stop();
  await tapKeys(page, "q");
  await expect.poll(async () => letters(await currentGame(page))).toBe("pzq");
  await page.reload();
  await tapKeys(page, "pzlanet");
  await expect(result(page)).toHaveText("You wonPLANET");
  await button(page, "Play another").tap();
  await nextGame(page, first);
  const second = await currentGame(page);
  await tapKeys(page, second.puzzle.word[0]);

  await ownSite.restart();
  await expect
    .poll(async () => letters(await ownSite.api("GET", `/games/${first}`)), { timeout: 45_000 })
    .toBe("pzqpzlanet");
  await expect.poll(() => isSynced(page), { timeout: 45_000 }).toBe(true);
  expect(await ownSite.api("GET", `/games/${first}`)).toMatchObject({ status: "won", sealed: false });
  expect(letters(await ownSite.api("GET", `/games/${second.id}`))).toBe(second.puzzle.word[0]);
});

test("after one visit every address opens with the server stopped", async ({ page, ownSite }) => {
  await open(page, ownSite.url);
  await becomeOfflineReady(page);
  await ownSite.stop();
  for (const [path, title] of [
    ["/jumble", "Jumble"],
    ["/", "Jumble"],
    ["/in-and-out", "In And Out"],
  ]) {
    await open(page, ownSite.url + path);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    const before = await gameId(page);
    await button(page, "New game").tap();
    await button(page, `Start ${title}`).tap();
    await nextGame(page, before);
  }
  await page.goto(`${ownSite.url}/games/0123456789abcdef`);
  await expect(page.getByRole("heading", { name: "The game is out of reach" })).toBeVisible();
});

test("a sealed game plays through the server, pauses without it, and loses no move", async ({
  page,
  ownSite,
}) => {
  const { id } = await ownSite.api("POST", "/games", { game: "in-and-out", word: "planet" });
  await open(page, `${ownSite.url}/games/${id}`);
  await becomeOfflineReady(page);
  await tapKeys(page, "p");
  await expect.poll(() => shownWord(page)).toBe("P-----");

  await ownSite.stop();
  await page.keyboard.type("la");
  await expect(page.locator(".note")).toContainText("The server did not answer. This sealed game is paused");
  await expect(page.locator(".lock li")).toHaveText(["L", "A"]);
  await page.reload();
  await expect(page.locator(".note")).toContainText("Your move will be sent");

  await ownSite.restart();
  await comeBack(page);
  await expect.poll(() => shownWord(page)).toBe("PLA---");
  expect(letters(await ownSite.api("GET", `/games/${id}`))).toBe("pla");

  await ownSite.api("DELETE", `/games/${id}`);
  await tapKeys(page, "n");
  await expect(page.getByRole("heading", { name: "This game has expired" })).toBeVisible();
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("a tap does not wait for a server that hangs", async ({ page }) => {
    await page.route("**/api/**", () => {});
    await play(page, inAndOut("car"));
    await tapKeys(page, "car");
    await expect(result(page)).toHaveText("You wonCAR");
  });

  test("a game played two ways goes on as a fork, and both versions reach the server", async ({
    page,
    context,
    site,
  }) => {
    await play(page, inAndOut("planet"));
    await tapKeys(page, "p");
    await expectSynced(page);
    const id = await gameId(page);
    await context.setOffline(true);
    await tapKeys(page, "la");
    await site.api("POST", `/games/${id}/moves`, { moves: [{ letter: "t" }] });
    await context.setOffline(false);

    await expect(page.locator(".notice")).toContainText("Both are kept");
    await nextGame(page, id);
    await expectSynced(page);
    expect(await shownWord(page)).toBe("PLA---");
    expect(letters(await site.api("GET", `/games/${id}`))).toBe("pt");
    expect(letters(await site.api("GET", `/games/${await gameId(page)}`))).toBe("pla");
  });
});
