import { wordOfRow } from "../../shared/games/riddle/rules.ts";
import { expect, test } from "./fixtures.ts";
import {
  becomeOfflineReady,
  caption,
  currentGame,
  expectSynced,
  open,
  result,
  slot,
  takeTime,
  tile,
} from "./player.ts";

async function openRiddle(page, origin = "") {
  await open(page, `${origin}/riddle/2026-03-09`);
  const { id, puzzle } = await currentGame(page);
  await expect(page.getByText(puzzle.question)).toBeVisible();
  return { id, puzzle, answerRow: puzzle.rows.length };
}

async function expectFlawlessWin(page, { answer }) {
  await expect(result(page)).toHaveText(`You won${answer.toUpperCase()}`);
  await expect(page.locator(".rosette")).toHaveText("Perfect");
}

test("a riddle is won by touch, last word first, with an answer letter placed early", async ({
  page,
  site,
}) => {
  await takeTime(page);
  const { id, puzzle, answerRow } = await openRiddle(page);
  const place = async (row, letter, index) => {
    await slot(page, index, row).tap();
    await tile(page, letter).tap();
  };
  const chooseAnswer = () => page.getByRole("button", { name: /^Answer/ }).tap();
  const answer = [...wordOfRow(puzzle, answerRow)];
  let early: number | undefined;
  for (const [row, { word, circled }] of [...puzzle.rows.entries()].reverse()) {
    await page.getByRole("button", { name: `Word ${row + 1}:` }).tap();
    // Only the circled letters are needed.
    for (const index of circled) await place(row, word[index], index);
    if (early !== undefined || circled.length === 0) continue;
    early = answer.indexOf(word[circled[0]]);
    await chooseAnswer();
    await place(answerRow, answer[early], early);
  }
  await chooseAnswer();
  for (const [index, letter] of answer.entries()) if (index !== early) await place(answerRow, letter, index);
  await expectFlawlessWin(page, puzzle);
  await expectSynced(page);
  expect((await site.api("GET", `/games/${id}`)).status).toBe("won");
});

test("with the server stopped, a past riddle is won by keyboard, first word last", async ({
  device,
  ownSite,
}) => {
  const page = await device({ serviceWorkers: "allow" });
  await open(page, ownSite.url);
  await becomeOfflineReady(page);
  await ownSite.stop();
  await open(page, `${ownSite.url}/jumble/2026-02-01`);
  await expect(caption(page)).toHaveText(/^Daily · Feb 1(, 2026)?$/);

  const { puzzle, answerRow } = await openRiddle(page, ownSite.url);
  const [first, ...others] = puzzle.rows;
  await page.keyboard.press("ArrowDown");
  for (const { word } of others) await page.keyboard.type(word);
  await page.keyboard.type(first.word);
  await page.keyboard.type(puzzle.answer.replace(/\P{L}/gu, ""));
  await expectFlawlessWin(page, puzzle);
  await expect.poll(async () => (await currentGame(page)).moves.at(-1)?.row).toBe(answerRow);
});
