import * as jumblePack from "../../shared/packs/jumble.ts";
import { expect, test } from "./fixtures.ts";
import {
  button,
  currentGame,
  expectSynced,
  expectTried,
  gameId,
  giveUp,
  hideWord,
  modeLabel,
  nextGame,
  open,
  openMaker,
  playTiles,
  result,
  shownWord,
  slot,
  tapKeys,
  tile,
} from "./player.ts";
import { inAndOut, jumble, play } from "./screens.ts";

test("In And Out shows its mode, used letters and guesses, and is won by touch", async ({ page }) => {
  await open(page);
  await hideWord(page, " Car ");
  await expect(page.getByText("5 guesses left", { exact: true })).toBeVisible();
  await tapKeys(page, "ce");
  await expect(modeLabel(page)).toHaveText("You are OUT");
  await expect(page.getByText("4 guesses left", { exact: true })).toBeVisible();
  await tapKeys(page, "yam");
  await expectTried(page, "ceamy");
  expect(await shownWord(page)).toBe("CA-");
  await tapKeys(page, "qr");
  await expect(result(page)).toHaveText("You wonCAR");
});

test("In And Out is lost by keyboard, and then shows the word", async ({ page }) => {
  await play(page, inAndOut("planet"));
  await page.keyboard.type("zplan");
  await expect(result(page)).toHaveText("You lostPLANET");
});

test("Jumble is played by taps and by typing", async ({ page }) => {
  await open(page, "/jumble");
  await hideWord(page, "yeast", { game: "Jumble" });
  await tile(page, "t").tap();
  await expect(page.locator(".score")).toHaveText("1 mistake");
  await slot(page, 3).tap();
  await tile(page, "s").tap();
  await tile(page, "t").tap();
  expect(await shownWord(page)).toBe("---ST");
  await page.keyboard.type("YEA");
  await expect(result(page)).toHaveText("You wonYEAST");
  await expect(page.locator(".score")).toHaveText("1 mistake");
});

test("a player gives up, then starts a game at another level", async ({ page }) => {
  await open(page, "/jumble");
  await giveUp(page);
  const lost = await currentGame(page);
  await expect(result(page)).toHaveText(`You gave up${lost.puzzle.word.toUpperCase()}`);
  await button(page, "Choose level").tap();
  await page.getByRole("radio", { name: "Hard" }).check();
  await button(page, "Start Jumble").tap();
  await nextGame(page, lost.id);
  const { word, scramble } = (await currentGame(page)).puzzle;
  expect(jumblePack.hard).toContain(`${word} ${scramble}`);
});

test("a hidden word that cannot be played is refused with its cause, and stays in the form", async ({
  page,
}) => {
  await open(page);
  await openMaker(page);
  await page.getByLabel("Word", { exact: true }).fill("r2d2");
  await button(page, "Start and hand over").tap();
  await expect(page.locator("#word-error")).toContainText("is not a letter");
  await expect(page.getByLabel("Word", { exact: true })).toHaveValue("r2d2");
});

test("nothing is sent before the first move, and the id stays out of the address", async ({ page, site }) => {
  const requests = [];
  page.on("request", (request) => request.url().includes("/api/") && requests.push(request.method()));
  await open(page, "/in-and-out");
  await hideWord(page, "car");
  expect(requests).toEqual([]);
  await tapKeys(page, "c");
  await expectSynced(page);
  expect(page.url()).toBe(`${site.url}/in-and-out`);
  expect((await site.api("GET", `/games/${await gameId(page)}`)).moves).toEqual([
    { letter: "c", result: "hit" },
  ]);
});

test("/ returns to the game last played, as it was left", async ({ page, context }) => {
  await play(page, jumble("yeast"));
  await playTiles(page, "ye");
  await expectSynced(page);
  const later = await context.newPage();
  await open(later, "/");
  expect(await shownWord(later)).toBe("YE---");
});

test("an unknown address says so and offers a game", async ({ page }) => {
  await page.goto("/nowhere");
  await expect(page.getByRole("heading", { name: "Nothing here" })).toBeVisible();
  await page.getByRole("link", { name: "Play a game" }).tap();
  await expect(page.locator(".stage")).toBeVisible();
});
