import { expect, test } from "./fixtures.ts";
import { button, open, sheet } from "./player.ts";

for (const [game, outcome] of [
  ["jumble", "counts as lost"],
  ["climb", "The words that you have solved still count"],
]) {
  test(`the question before giving up a ${game} says what becomes of it`, async ({ page }) => {
    await open(page, `/${game}`);
    await button(page, "Give up").tap();
    await expect(sheet(page)).toContainText(outcome);
  });
}
