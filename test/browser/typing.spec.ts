// Typed letters as a draft, on a real keyboard and on the screen's.
import { centre } from "./fingers.ts";
import { expect, test } from "./fixtures.ts";
import {
  button,
  currentGame,
  expectTried,
  key,
  open,
  pauseClock,
  playTiles,
  reloadAfter,
  result,
  setTime,
  shownWord,
  slot,
  tapKeys,
} from "./player.ts";
import { inAndOut, jumble, play, tapLink } from "./screens.ts";

const score = (page) => page.locator(".score");
const expectFlawless = (page) => expect(page.locator(".rosette")).toHaveText("Perfect");
const drafted = (page) => page.locator("[data-pencilled]");

test("a half-typed word is kept across another game and a reload, and may be typed again from its start", async ({
  page,
}) => {
  await setTime(page, "2026-01-15T12:00Z");
  await open(page, "/jumble");
  await page.keyboard.type("cax");
  await page.keyboard.press("Backspace");
  await reloadAfter(page, 0);
  await expect(drafted(page)).toHaveText([..."CA"]);
  await page.keyboard.type("p");

  await tapLink(page, "Riddle");
  await tapLink(page, "Jumble");
  await expect(drafted(page)).toHaveText([..."CAP"]);
  await page.keyboard.type("capacity");
  await expectFlawless(page);
});

test("a riddle's word ends with its last empty slot, and the next keys are the next word's", async ({
  page,
}) => {
  await open(page, "/riddle/2026-07-21");
  await slot(page, 4).tap();
  await playTiles(page, "g");
  await page.keyboard.type("youngrand");
  await expect(page.locator(".rows .tile")).toHaveText([..."YOUNGGRAND"]);
  await expect(page.locator(".tray-head")).toContainText("Word 3 · No mistakes");
});

test("the missing letters finish a word, from either keyboard, and without their accents", async ({
  page,
}) => {
  await open(page, "/jumble/2026-10-25");
  await playTiles(page, "requi");
  await page.keyboard.type("re");
  await expectFlawless(page);

  await open(page, "/fr/jumble/2026-06-07");
  await playTiles(page, "déci");
  await button(page, "Guess it").tap();
  await tapKeys(page, "der");
  await expectFlawless(page);
});

test("a sealed word is won without the accents that its tiles cannot place, and shows while it is judged", async ({
  page,
  site,
}) => {
  const { id } = await site.api("POST", "/games", { game: "jumble", language: "fr", word: "élève" });
  await open(page, `/games/${id}`);
  const answer = Promise.withResolvers();
  await page.route("**/moves", (route) => answer.promise.then(() => route.continue()));
  await page.keyboard.type("eleve");
  await expect(drafted(page)).toHaveText([..."ELEVE"]);
  answer.resolve();
  await expect(result(page)).toHaveText("You wonÉLÈVE");
  await expect(page.getByRole("status").filter({ hasText: "Yes, ÉLÈVE!" })).toHaveCount(1);
  expect(await site.api("GET", `/games/${id}`)).toMatchObject({ mistakes: 0, moves: [{ word: "eleve" }] });
});

test("a word that more keys could change waits for Enter, on either keyboard", async ({ page }) => {
  for (const [word, enter] of [
    ["sheesh", () => page.keyboard.press("Enter")],
    ["church", () => button(page, "Enter").tap()],
  ]) {
    await play(page, jumble(word));
    await playTiles(page, word.slice(0, 4));
    await page.keyboard.type(`=${word.slice(4)}`);
    await expect(page.locator(".note")).toContainText(`Press Enter to play ${word.toUpperCase()}`);
    await enter();
    await expectFlawless(page);
  }
});

test("a draft that a tile completes asks for Enter", async ({ page }) => {
  await play(page, jumble("yeast"), "yeas");
  await playTiles(page, "t");
  await expect(page.locator(".note")).toContainText("Press Enter to play YEAST");
  await page.keyboard.press("Enter");
  await expectFlawless(page);
});

test("in a climb a draft is kept across a reload, and keys after the word do not reach the next", async ({
  page,
}) => {
  const steps = [jumble("require"), inAndOut("stone")].map(({ language: _, ...step }) => step);
  await play(page, { game: "climb", language: "en", steps });
  await playTiles(page, "requi");
  await page.keyboard.type("r");
  await reloadAfter(page, 5);
  await expect(drafted(page)).toHaveText(["R"]);
  await page.keyboard.type("equire");
  await page.locator(".rest .primary").tap();
  await expectTried(page, "");
  await page.keyboard.type("stone");
  await expect.poll(async () => (await currentGame(page)).finished).toBeDefined();
  expect((await currentGame(page)).moves.slice(5, 7)).toEqual([{ word: "require" }, { letter: "s" }]);
});

test("Enter and Space after typing press no button", async ({ page }) => {
  for (const puzzle of [jumble("yeast"), inAndOut("yeast")]) {
    await play(page, puzzle);
    await button(page, "Reveal").press("Enter");
    await page.keyboard.type("e");
    for (const name of ["Enter", "Space"]) await page.keyboard.press(name);
    expect(await shownWord(page)).toBe("YE---");
    await expect(button(page, "Reveal")).toHaveAttribute("aria-disabled", "false");
  }
});

test("when a word takes the screen's keys away, a tap meant for the next key lands on nothing", async ({
  page,
}) => {
  await page.clock.install();
  await play(page, jumble("yeast"));
  await playTiles(page, "y");
  const tile = await centre(page.locator(".tray .tile").last());
  await page.keyboard.type("=eat");
  const lastKey = await centre(key(page, "s"));
  await pauseClock(page);
  for (const { x, y } of [lastKey, tile]) await page.touchscreen.tap(x, y);
  await expect(page.locator(".note")).toContainText("It is not YEATS.");
  await expect(score(page)).toHaveText("1 mistake");
});
