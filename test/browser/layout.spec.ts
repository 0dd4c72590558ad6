import { addDays } from "../../shared/dates.ts";
import { sourceOf } from "../../shared/games/dealers.ts";
import { wordOfRow } from "../../shared/games/riddle/rules.ts";
import { ALPHABETS } from "../../shared/words/alphabets.ts";
import { loadMeanings } from "../../shared/words/meanings.ts";
import { FIRST_DAILY } from "../../shared/words/word-source.ts";
import { expect, test } from "./fixtures.ts";
import { crowding, finishMotion, outOfSight, resize, useWideFonts } from "./geometry.ts";
import { giveUp, open, result } from "./player.ts";
import { inAndOut, jumble, LARGEST_RIDDLE, LONGEST_RIDDLE, offerInstall, play } from "./screens.ts";

const meaningOf = await loadMeanings("en");
const SIZES = [
  [320, 568],
  [740, 360],
  [1280, 720],
];

async function expectToFit(page, what = "the board") {
  for (const [width, height] of SIZES) {
    await resize(page, width, height);
    const faults = [...(await outOfSight(page)), ...(await crowding(page))];
    expect.soft(faults, `${what} at ${width}x${height}`).toEqual([]);
  }
}

test("a ten-letter word and each language's keyboard fit every screen, IN and OUT", async ({ page }) => {
  for (const [language, { name, rows }] of Object.entries(ALPHABETS)) {
    await play(page, inAndOut("blacksmith", language));
    await expect(page.locator(".key")).toHaveCount(rows.join("").length);
    await expectToFit(page, `${name}, IN`);
    // As many used letters as a game can well have.
    await page.keyboard.type("blacksmitzdefgno");
    await expect(page.locator('[data-mode="out"]')).toBeVisible();
    await expectToFit(page, `${name}, OUT`);
  }
});

test("a ten-letter Jumble fits every screen, and so do the endings with the install offer showing", async ({
  page,
}) => {
  await play(page, jumble("blacksmith"));
  await expectToFit(page);
  await page.keyboard.type("blacksmith");
  await offerInstall(page);
  await expectToFit(page, "Jumble's ending");
  await play(page, inAndOut("blacksmith"), "blacksmith");
  await offerInstall(page);
  await expectToFit(page, "In And Out's ending");
});

test("a daily's ending with the longest meaning fits with the install offer showing", async ({ page }) => {
  const dailies = await sourceOf("in-and-out").dailies();
  const lengths = dailies.slice(0, 300).map((word) => meaningOf(word).length);
  await open(page, `/in-and-out/${addDays(FIRST_DAILY, lengths.indexOf(Math.max(...lengths)))}`);
  await giveUp(page);
  await page.locator(".meaning").waitFor();
  await offerInstall(page);
  await expectToFit(page);
});

test("a word of up to 45 letters wraps, with every letter and key on screen", async ({ page }) => {
  for (const length of [33, 45]) {
    await play(page, inAndOut("pneumonoultramicroscopicsilicovolcanoconiosis".slice(0, length)));
    await expect(page.locator(".word .blank")).toHaveCount(length);
    await expectToFit(page);
  }
});

const IN_PLAY = '.tray .tile, .riddle [aria-current="true"] .slot';

for (const [name, puzzle, alsoInSight] of [
  ["longest real", LONGEST_RIDDLE, ", .question, .answer .slot"],
  ["largest possible", LARGEST_RIDDLE, ""],
]) {
  for (const [width, height] of SIZES.slice(0, 2)) {
    test(`the ${name} riddle keeps its row and tray in sight at ${width}x${height}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await play(page, puzzle);
      for (let row = 0; row <= puzzle.rows.length; row++) {
        await finishMotion(page);
        const faults = [...(await outOfSight(page, IN_PLAY + alsoInSight)), ...(await crowding(page))];
        expect.soft(faults, `row ${row}`).toEqual([]);
        await page.keyboard.type(wordOfRow(puzzle, row));
      }
      await expect(result(page)).toContainText("You won");
      await offerInstall(page);
      await finishMotion(page);
      expect(await outOfSight(page, ".ending button")).toEqual([]);
      const sizes = await page
        .locator(".riddle .tile")
        .evaluateAll((tiles) => tiles.map((tile) => Number.parseFloat(getComputedStyle(tile).fontSize)));
      expect(Math.min(...sizes), "The smallest letter, in pixels").toBeGreaterThanOrEqual(12);
    });
  }
}

test("the tabs and the prompt keep to one line each on a narrow phone with a wide serif", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await useWideFonts(page);
  await play(page, inAndOut("planet"), "z");
  await page.locator('[data-mode="out"]').waitFor();
  expect((await page.locator(".tabs").boundingBox()).height).toBeLessThan(50);
  // The mode has a line of its own, above the prompt's.
  expect((await page.locator(".prompt").boundingBox()).height).toBeLessThan(55);
});
