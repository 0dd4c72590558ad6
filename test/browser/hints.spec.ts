import { loadMeanings } from "../../shared/words/meanings.ts";
import { expect, test } from "./fixtures.ts";
import {
  becomeOfflineReady,
  button,
  comeBack,
  hideWord,
  meaningsLoaded,
  open,
  openProgress,
  result,
  sheet,
  shownWord,
  slot,
} from "./player.ts";
import { inAndOut, jumble, play, RIDDLE } from "./screens.ts";

const meaningOf = await loadMeanings("en");
const note = (page) => page.locator(".note");
const fact = (page, name) => sheet(page).locator(".facts div").filter({ hasText: name }).locator("dd");

test("hints cost no guess, run out with a reason, and are counted in the result and the stats", async ({
  page,
}) => {
  await play(page, inAndOut("planet"));
  await button(page, "Clue").tap();
  await expect(note(page)).toContainText(`Clue: ${meaningOf("planet")}`);
  await button(page, "Reveal").tap();
  await button(page, "Reveal").tap();
  await expect(button(page, "Reveal")).toHaveAttribute("aria-disabled", "true");
  await expect(page.locator(".shield")).toHaveCount(0);
  await button(page, "Reveal").tap({ force: true });
  await expect(note(page)).toContainText("two reveals");
  expect(await shownWord(page)).toBe("PL----");
  await expect(page.getByText("5 guesses left", { exact: true })).toBeVisible();
  await page.keyboard.type("anet");
  await expect(page.locator(".tally")).toHaveText(/^No mistakes · 3 hints · \d+ sec$/);
  await expect(page.locator(".meaning")).toHaveText(meaningOf("planet"));
  await openProgress(page, "Other games");
  await expect(page.getByRole("main")).toContainText("3 hints taken, and 0 wins without any");
});

test("a word with no meaning says so, for free", async ({ page }) => {
  await play(page, jumble("deneme"));
  await meaningsLoaded(page);
  await button(page, "Clue").tap({ force: true });
  await expect(note(page)).toContainText("This word has no clue. That cost nothing.");
  await page.keyboard.type("deneme");
  await expect(page.locator(".tally")).toHaveText(/^\d+ sec$/);
});

test("a clue that could not be fetched comes with the network, and stays beside each move's note", async ({
  page,
}) => {
  await page.route("**/en/meanings-*", (route) => route.abort());
  await open(page, "/in-and-out/2026-01-02");
  await button(page, "Clue").tap();
  await expect(note(page)).toContainText("on its way");
  await page.unrouteAll();
  await comeBack(page);
  await expect(note(page)).toHaveText(`Clue: ${meaningOf("stone")}`);
  await page.keyboard.type("z");
  await expect(note(page)).toHaveText(`No Z. You are OUT. Clue: ${meaningOf("stone")}`);
});

test("a riddle's hints are about the row in hand", async ({ page }) => {
  const { word } = RIDDLE.rows[1];
  await play(page, RIDDLE);
  await slot(page, 0, 1).tap();
  await button(page, "Reveal").tap();
  await expect(slot(page, 0, 1)).toHaveText(word[0].toUpperCase());
  await button(page, "Clue").tap();
  await expect(note(page)).toContainText(meaningOf(word));
  await slot(page, 0, 0).tap();
  await expect(note(page)).not.toContainText(meaningOf(word));
  await expect(button(page, "Clue")).toHaveAttribute("aria-disabled", "false");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("with the server stopped, a game gets its meaning, and a review from a worker", async ({
    page,
    ownSite,
  }) => {
    await open(page, ownSite.url);
    await becomeOfflineReady(page);
    await ownSite.stop();
    await page.reload();
    await hideWord(page, "planet");
    await page.keyboard.type("ezlant");
    await expect(result(page)).toContainText("You lost");
    await expect(page.locator(".meaning")).toHaveText(meaningOf("planet"));

    const worker = page.waitForEvent("worker");
    await button(page, "Review").tap();
    expect((await worker).url()).toContain("review");
    await expect(sheet(page).getByRole("heading", { name: /^The coach (won|lost) this word/ })).toBeVisible();
    await expect(fact(page, "Words possible")).toHaveText("10,953 → 2,748");
    await button(page, "Next move").tap();
    await expect(sheet(page).locator(".step h3")).toContainText("2. Z while IN: a miss");
    await expect(fact(page, "Coach's letter")).toHaveText(/^[A-Y]$/);
    await sheet(page).getByRole("slider").press("End");
    await expect(fact(page, "Chance to win")).toHaveText(/→ 0%$/);
    await button(page, "Go to the turning point").tap();
    await expect(sheet(page).locator(".step h3")).toContainText("the turning point");
  });
});
