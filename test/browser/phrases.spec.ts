import { makePuzzle } from "../../shared/engine/parse.ts";
import { expect, test } from "./fixtures.ts";
import { crowding, outOfSight, resize } from "./geometry.ts";
import { button, result, shownWord } from "./player.ts";
import { play } from "./screens.ts";

const CLUE = "Something that takes two whole lines to explain on a small phone";

async function playWithClue(page, game, word) {
  await play(page, makePuzzle({ game, word, clue: CLUE }).puzzle);
  await button(page, "Clue").tap();
  await expect(page.locator(".note")).toContainText(CLUE);
}

async function expectToFit(page, what) {
  for (const [width, height] of [
    [568, 320],
    [320, 568],
  ]) {
    await resize(page, width, height);
    // The shield against a double tap covers a button for a moment.
    const faults = async () => [...(await outOfSight(page)), ...(await crowding(page))];
    await expect.poll(faults, `${what} at ${width}x${height}`).toEqual([]);
  }
}

test("the longest phrases fit the smallest screen with a clue, and are typed as they are written", async ({
  page,
}) => {
  await playWithClue(page, "in-and-out", "don't count your well-fed chickens before they hatch");
  await page.keyboard.type("don't c-e");
  await expect.poll(() => shownWord(page)).toMatch(/^DON'T CO-NT -O-- /);
  await expect(page.locator(".guesses")).toHaveText("5 guesses left");
  await expectToFit(page, "In And Out");

  for (const word of ["misunderstanding", "rock'n'roll all-star"]) {
    await playWithClue(page, "jumble", word);
    await expectToFit(page, word);
    const tops = await page.locator(".tile-home").evaluateAll((all) => all.map((each) => each.offsetTop));
    expect(tops.filter((top) => top === tops[0])).toHaveLength(8);
    await page.keyboard.press("=");
    await expect(button(page, "Back to tiles")).toBeVisible();
    await expectToFit(page, `guessing ${word}`);
    await page.keyboard.press("Escape");
    // Its space must not press the button that has the focus.
    await button(page, "Reveal").focus();
    await page.keyboard.type(word);
    await expect(result(page)).toContainText(word.toUpperCase());
    await expect(page.getByRole("main")).toContainText("1 hint");
    await expect(page.locator(".score")).toHaveText("No mistakes");
  }
  await expectToFit(page, "the ending");
});
