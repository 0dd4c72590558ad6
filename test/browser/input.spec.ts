import { centre, touchScreen } from "./fingers.ts";
import { expect, test } from "./fixtures.ts";
import { button, closeSheet, hideWord, key, open, result, sheet, shownWord } from "./player.ts";
import { inAndOut, jumble, play } from "./screens.ts";

const used = (page) => page.locator(".mode .used");

/** For keys that Playwright's US keyboard lacks. */
const keyDown = (page, init) =>
  page.evaluate(
    (init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, ...init })),
    init,
  );

/** Sets what `performance.now` says, so that the time between two presses is exact. */
const setMoment = (page, ms) =>
  page.evaluate((ms) => {
    performance.now = () => ms;
  }, ms);

test("a shortcut with Ctrl, Cmd or Alt is no move", async ({ page }) => {
  await play(page, inAndOut("planet"));
  for (const shortcut of ["Control+a", "Meta+l", "Alt+n", "Control+Alt+e"])
    await page.keyboard.press(shortcut);
  await page.keyboard.press("Shift+T");
  await expect(used(page)).toHaveText(["T", "none used"]);
});

test("a letter typed with AltGr or Option plays", async ({ page }) => {
  await play(page, inAndOut("größe", "de"));
  await keyDown(page, { key: "ö", ctrlKey: true, altKey: true });
  await keyDown(page, { key: "ß", altKey: true });
  await keyDown(page, { key: "g", ctrlKey: true, altKey: true, modifierAltGraph: true });
  expect(await shownWord(page)).toBe("G-Öẞ-");
});

test("a held letter, or Enter held on a key, is one move", async ({ page }) => {
  await play(page, inAndOut("planet"));
  await key(page, "l").focus();
  for (const [index, held] of ["p", "p", "p", "Enter", "Enter", "Enter"].entries()) {
    await setMoment(page, 1000 * (index + 1));
    await page.keyboard.down(held);
  }
  await expect(used(page)).toHaveText(["P L", "none used"]);
  await expect(page.locator(".guesses")).toHaveText("5 guesses left");
});

test("typing in a dialog is no move", async ({ page }) => {
  await play(page, inAndOut("planet"));
  await button(page, "New game").tap();
  await sheet(page).waitFor();
  await page.keyboard.type("pl");
  await page.getByRole("button", { name: "Hide a word" }).tap();
  await expect(page.getByLabel("Word", { exact: true })).toBeFocused();
  await page.keyboard.type("an");
  await expect(page.getByLabel("Word", { exact: true })).toHaveValue("an");
  await closeSheet(page);
  await page.keyboard.type("t");
  await expect(used(page)).toHaveText(["T", "none used"]);
});

test("fast and overlapping taps each land on their own key, and do not zoom", async ({ page }) => {
  await play(page, inAndOut("blacksmith"));
  const touch = await touchScreen(page);
  const [b, l, a, c, k, s] = await Promise.all(
    [..."blacks"].map(async (letter, id) => ({ id, ...(await centre(key(page, letter))) })),
  );
  for (const finger of [b, l]) {
    await touch("touchStart", finger);
    await touch("touchEnd");
  }
  // The second thumb lands before the first lifts.
  await touch("touchStart", a);
  await touch("touchStart", a, c);
  await touch("touchEnd", a);
  await touch("touchEnd");
  await expect(used(page)).toHaveText(["B L A C", "none used"]);

  // Two thumbs that lift in one frame are each listed in the other's event.
  await page.evaluate(
    (fingers) => {
      const changedTouches = fingers.map(
        ({ id, x, y }) =>
          new Touch({ identifier: id, clientX: x, clientY: y, target: document.elementFromPoint(x, y) }),
      );
      for (const { target } of changedTouches)
        target.dispatchEvent(new TouchEvent("touchend", { changedTouches, bubbles: true, cancelable: true }));
    },
    [k, s],
  );
  await expect(used(page)).toHaveText(["B L A C K S", "none used"]);
  await expect(page.locator("html")).toHaveCSS("touch-action", "manipulation");
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test("the same key within 300 ms is a bounce, and after that a repeat", async ({ page }) => {
  await play(page, inAndOut("planet"));
  for (const [moment, left] of [
    [1000, 5],
    [1299, 5],
    [1300, 4],
  ]) {
    await setMoment(page, moment);
    await key(page, "p").tap();
    await expect(page.locator(".guesses")).toHaveText(`${left} guesses left`);
  }
});

test("a double letter typed at once in Jumble plays twice", async ({ page }) => {
  await play(page, jumble("coffee"));
  await setMoment(page, 1000);
  await page.keyboard.type("coffee");
  await expect(result(page)).toHaveText("You wonCOFFEE");
  await expect(page.locator(".score")).toHaveText("6 guesses · 0 mistakes");
});

test("Turkish capitals fold as Turkish, in the word and in a guess", async ({ page }) => {
  await open(page);
  await hideWord(page, "KIRMIZİ", { language: "Turkish" });
  await keyDown(page, { key: "I", shiftKey: true });
  expect(await shownWord(page)).toBe("-I--I--");
  await expect(key(page, "ı")).toHaveAccessibleName(/^ı, in the word/);
  await keyDown(page, { key: "İ", shiftKey: true });
  expect(await shownWord(page)).toBe("-I--I-İ");
});
