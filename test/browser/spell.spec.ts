import { challengePath } from "../../shared/links/fragment.ts";
import { listPath } from "../../web/navigation/links.ts";
import { axeFaults } from "./axe.ts";
import { stored } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import { outOfSight } from "./geometry.ts";
import { button, enterOnward, giveUp, result, sheet, storedGames } from "./player.ts";

const LIST = {
  title: "Week 3",
  game: "spell",
  language: "en",
  showClues: true,
  entries: [
    { word: "cafe", written: "Café", clue: "☕ A place for coffee" },
    { word: "girls", written: "girls'" },
  ],
};

const field = (page) => page.getByLabel("Your spelling");
const shown = (page) => page.locator(".exercise .shown");

/** Gives the browser these voices, and keeps what they say in `heard`. */
const useVoices = (page, names) =>
  page.addInitScript((names) => {
    speechSynthesis.getVoices = () =>
      names.map((name) => ({ name, voiceURI: name, lang: "en-US", localService: true, default: false }));
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    window.heard = [];
    speechSynthesis.speak = ({ text, voice }) => window.heard.push(`${voice.name}: ${text}`);
  }, names);

async function start(page, list = LIST) {
  await page.goto(listPath(list));
  await button(page, "Play").tap();
  await field(page).waitFor();
}

async function tapAll(page, ...names) {
  for (const name of names) await button(page, name).tap();
}

test("with no real voice a word is shown, covered, typed on the app's keys and marked", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await useVoices(page, ["Zarvox"]);
  await start(page);
  await expect(shown(page)).toHaveText("Café");
  await expect(field(page)).toHaveAttribute("inputmode", "none");
  await expect(page.locator(".note .clue-picture")).toHaveText("☕");
  await tapAll(page, "c");
  await expect(shown(page)).toHaveCount(0);
  await tapAll(page, "Show the word");
  await expect(field(page)).toHaveValue("");
  await tapAll(page, ..."cafex", "Erase a letter");
  await button(page, "Check").dblclick();
  await expect(page.getByRole("img", { name: "c, a, f, e is wrong" })).toBeVisible();
  await page.keyboard.type("CAFE\n");
  await expect(page.locator(".note")).toContainText("tried that already");
  await page.keyboard.type("Caf\n");
  await expect(page.getByRole("img", { name: "c, a, f, missing" })).toBeVisible();
  await expect.poll(() => outOfSight(page)).toEqual([]);
  expect(await axeFaults(page)).toEqual([]);
  await tapAll(page, ..."caf", "àé: Other letters", "é", "Check");
  await expect(result(page)).toContainText("Café");

  await enterOnward(page);
  await expect(shown(page)).toHaveText("girls'");
  await tapAll(page, ..."girls", "apostrophe", "Check", "See how you did");
  await expect(page.locator(".run-words b")).toHaveText(["Café", "girls'"]);
  await expect(button(page, "Retry 1 word")).toBeVisible();
  const logs = (await storedGames(page)).map(({ moves }) => moves.map(({ word }) => word));
  expect(logs).toContainEqual(["cafe", "Caf", "café"]);
});

test("a real voice says the word, which stays hidden, and a dead key composes its accent", async ({
  page,
}) => {
  await useVoices(page, ["Albert", "Samantha"]);
  await start(page);
  await tapAll(page, "Hear it");
  await expect.poll(() => page.evaluate(() => window.heard)).toEqual(["Samantha: café", "Samantha: café"]);
  await expect(shown(page)).toHaveCount(0);

  await page.keyboard.type("caf");
  const system = await page.context().newCDPSession(page);
  await system.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await system.send("Input.insertText", { text: "é" });
  await page.keyboard.press("Enter");
  await expect(result(page)).toContainText("You won");
  await button(page, "How to play").tap();
  await expect(sheet(page)).toContainText("three tries");
});

test("a half-typed try outlasts a reload, open or sealed, and the word stays covered", async ({
  page,
  site,
}) => {
  await useVoices(page, []);
  await start(page);
  await tapAll(page, "c");
  await page.keyboard.type("af");
  await page.reload();
  await expect(field(page)).toHaveValue("caf");
  await expect(button(page, "Show the word")).toBeVisible();
  await page.keyboard.type("e\n");
  await expect(page.getByRole("img", { name: "c, a, f, e is wrong" })).toBeVisible();
  await page.reload();
  await expect(field(page)).toHaveValue("");

  const { id } = await site.api("POST", "/games", { game: "spell", word: "knife", clue: "It cuts" });
  await page.goto(`/games/${id}`);
  await tapAll(page, ..."kn");
  await expect.poll(() => stored(page, "sealed")).toMatchObject([{ queue: { hand: { draft: "kn" } } }]);
  await page.reload();
  await expect(field(page)).toHaveValue("kn");
});

test("a word that was misspelt comes back as Spell, as it was written", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2027-02-01T10:00"));
  await useVoices(page, []);
  await start(page);
  await page.keyboard.type("cafe\ncafé\n");
  await tapAll(page, "Next word");
  await expect(shown(page)).toHaveText("girls'");
  await page.clock.setFixedTime(new Date("2027-02-03T10:00"));
  await page.goto("/practice");
  await expect(shown(page)).toHaveText("Café");
});

test("a sealed Spell is played in the app from its clue, and loses no key to latency", async ({
  page,
  site,
}) => {
  const { id } = await site.api("POST", "/games", { game: "spell", word: "knife", clue: "It cuts" });
  await page.route("**/moves", async (route) => {
    await new Promise((resolve) => setTimeout(resolve, 200));
    await route.continue();
  });
  await page.goto(`/games/${id}`);
  await tapAll(page, "Clue");
  await expect(page.locator(".note")).toContainText("It cuts");
  await page.keyboard.type("nife\n\nknife\n");
  await expect(result(page)).toContainText("You won");
  expect((await site.api("GET", `/games/${id}`)).mistakes).toBe(1);
});

test("a finished Spell from a link leaves an address that opens", async ({ page }) => {
  await page.goto(challengePath({ game: "spell", language: "en", word: "knife" }));
  await field(page).waitFor();
  await giveUp(page);
  await page.reload();
  await expect(page.locator(".play")).toBeVisible();
});
