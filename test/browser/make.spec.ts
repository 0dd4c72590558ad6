import { capitals } from "../../shared/words/alphabets.ts";
import { makePath, parseChallenge } from "../../web/navigation/links.ts";
import { LISTS } from "../../web/storage/made.ts";
import { listOf, savedList } from "../web/simulation/fixtures.ts";
import { seed, stored } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import { linkDevices } from "./linking.ts";
import {
  becomeOfflineReady,
  button,
  caption,
  deleteEverything,
  exportFile,
  fileReport,
  importFile,
  open,
  openDataScreen,
  openMaker,
  shownWord,
} from "./player.ts";
import { follow, LARGEST_RIDDLE } from "./screens.ts";

const field = (page, name) => page.getByLabel(name, { exact: true });
const rows = (page) => page.locator(".jumble-tiles");

async function sharedPuzzle(page) {
  await button(page, "Share").tap();
  const link = await page.getByLabel("opens this link").inputValue();
  return { link, puzzle: parseChallenge(new URL(link).hash.slice(1)).puzzle };
}

async function typeRiddle(page, question, answer) {
  await field(page, "Question").fill(question);
  await field(page, "Answer").fill(answer);
  await rows(page).first().waitFor();
}

test("a word is in the player's language, has each error at its field, and stays hidden", async ({
  page,
  site,
}) => {
  const [word, language, clue] = ["Word", "Language", "Clue (optional)"].map((name) => field(page, name));
  await open(page);
  await openMaker(page);
  await word.fill("FRÜHLING");
  await expect(language).toHaveValue("en");
  await clue.fill("x".repeat(201));
  await expect(word).toHaveAccessibleDescription(/a letter that English lacks/);
  await expect(word).toHaveCSS("-webkit-text-security", "disc");
  await expect(clue).toHaveAccessibleDescription(/this one has 201/);
  await expect(page.locator("main")).not.toContainText(/fr.hl/i);

  const offered = page.getByRole("group", { name: "Play it in" }).getByRole("button");
  await expect(offered).toHaveText(["Turkish", "Spanish", "German", "French", "English, without accents"]);
  await button(page, "German").tap();
  await expect(language).toHaveValue("de");
  await button(page, "Start and hand over").tap();
  await expect(clue).toBeFocused();
  await expect(word).toHaveAttribute("aria-invalid", "false");
  await clue.fill("");
  await button(page, "Print").tap();
  await expect(page.locator(".paper-rows i")).toHaveCount(8);
  await page.goBack();
  await clue.press("Enter");
  await expect(caption(page)).toHaveText("Hidden word · German");
  await page.keyboard.type("i");
  await expect.poll(() => shownWord(page)).toBe("-----I--");

  const { id } = await site.api("POST", "/games", { game: "in-and-out", word: "şeker" });
  await follow(page, `/games/${id}`);
  await expect(caption(page)).toHaveText("Sealed game · Turkish");
});

test("a riddle's words can be swapped and replaced, and outlast a new question and a reload", async ({
  page,
}) => {
  await page.goto("/make");
  await field(page, "Answer").fill("R2D2");
  await expect(field(page, "Answer")).toHaveAccessibleDescription(/digit|number/i);
  await typeRiddle(page, "", "A piano");
  const first = await rows(page).allTextContents();
  await button(page, "Play it here").tap();
  await expect(field(page, "Question")).toBeFocused();
  await field(page, "Question").fill(`Is it ${first[0]}?`);
  await expect(rows(page)).toHaveText(first);

  await button(page, `Swap ${first[1]}`).tap();
  await expect(rows(page).nth(1)).not.toHaveText(first[1]);
  expect(await rows(page).allTextContents()).toEqual(expect.arrayContaining(first.toSpliced(1, 1)));

  await page.locator(".jumble-word").first().tap();
  await field(page, "Your word").fill("pianos");
  await page.keyboard.press("Enter");
  await expect(field(page, "Your word")).toHaveAttribute("aria-invalid", "true");
  await field(page, "Your word").fill("Napoli");
  await field(page, "Clue (optional)").fill("Under Vesuvius");
  await page.keyboard.press("Enter");
  await expect(rows(page).first()).toHaveText("NAPOLI");

  const chosen = await rows(page).allTextContents();
  await expect.poll(async () => JSON.stringify(await stored(page, "notes"))).toContain("Under Vesuvius");
  await page.reload();
  await expect(rows(page)).toHaveText(chosen);
  const { puzzle } = await sharedPuzzle(page);
  expect(puzzle.rows[0]).toMatchObject({ word: "napoli", clue: "Under Vesuvius" });
});

test("a Turkish riddle plays from its link, prints, and is kept, changed and deleted", async ({
  page,
  device,
}) => {
  await page.goto("/make");
  await field(page, "Language").selectOption("tr");
  await typeRiddle(page, "Karanlığı ne kovar?", "İLK IŞIK");
  const { link, puzzle } = await sharedPuzzle(page);
  expect(puzzle.answer).toBe("ilk ışık");

  const friend = await device();
  await open(friend, link);
  await expect(caption(friend)).toHaveText("Challenge · Turkish");
  await button(friend, "I know it!").tap();
  for (const letter of "İLKIŞIK") await friend.locator(".pocket").getByText(letter, { exact: true }).tap();
  await expect(friend.locator(".answer")).toHaveAttribute("data-status", "won");

  await button(page, "Print").tap();
  await expect(page.locator(".paper-solution")).toContainText("İLK IŞIK");
  await follow(page, "/shelf");
  await page.getByRole("button", { name: "Karanlığı ne kovar?" }).tap();
  await expect(rows(page)).toHaveText(puzzle.rows.map(({ word }) => capitals(word, "tr")));
  await field(page, "Question").fill("Sabah ne gelir?");
  await button(page, "Keep").tap();
  await button(page, "Kept").waitFor();
  await button(page, "Play it here").tap();
  await expect(page.locator(".question")).toHaveText("Sabah ne gelir?");
  await follow(page, "/shelf");
  await expect(page.getByRole("button", { name: "Riddle · Turkish" })).toHaveText([/Sabah ne gelir/]);

  await page.getByRole("button", { name: "Sabah ne gelir?" }).tap();
  await button(page, "Delete the puzzle").tap();
  await expect(button(page, "Cancel")).toBeFocused();
  await button(page, "Delete").press("Enter");
  await expect(page).toHaveURL(/shelf$/);
  await expect(page.getByText("Your puzzles")).toHaveCount(0);
});

test("an embedded riddle's frame is named by its question", async ({ page }) => {
  await page.goto("/make");
  await typeRiddle(page, "What has keys?", "A piano");
  await button(page, "Embed").tap();
  await expect(page.getByLabel("Code for your page")).toHaveValue(
    / title="Pocketword · Riddle · What has keys\?"/,
  );
});

test("a link of over 2,000 characters comes with a warning", async ({ page }) => {
  // Text that does not compress.
  const noise = (seed) =>
    Array.from({ length: 200 }, (_, at) =>
      String.fromCodePoint(0x4e00 + (((seed * 200 + at) ** 2 * 31) % 20011)),
    ).join("");
  const long = {
    ...LARGEST_RIDDLE,
    rows: LARGEST_RIDDLE.rows.map((row, at) => ({ ...row, clue: noise(at) })),
  };
  await page.goto(makePath(long));
  const { link } = await sharedPuzzle(page);
  await expect(page.getByText(`This link has ${link.length.toLocaleString("en")} characters`)).toBeVisible();
});

test("a riddle is made offline from a list's words, with their clues", async ({ device }) => {
  const page = await device({ serviceWorkers: "allow" });
  await open(page);
  const entries = ["mars", "venus", "saturn", "neptune", "jupiter"].map((word, at) => ({
    word,
    clue: `Planet ${at}`,
  }));
  await seed(page, (transaction) =>
    LISTS.keep(transaction, savedList("planets", listOf("Planets", entries))),
  );
  await becomeOfflineReady(page);
  await page.context().setOffline(true);
  await page.goto("/make");
  await typeRiddle(page, "What do they go round?", "A star sun");
  await field(page, "Take the words from").selectOption({ label: "Planets" });
  await expect(page.getByText("Words from this list: 4 of 4")).toBeVisible();
  for (const { word, clue } of (await sharedPuzzle(page)).puzzle.rows)
    expect(entries).toContainEqual({ word, clue });
});

test("what was made reaches a linked device and an export, and goes with the player's data", async ({
  page,
  device,
}) => {
  const other = await device();
  await page.goto(makePath(LARGEST_RIDDLE));
  await button(page, "Keep").tap();
  await button(page, "Kept").waitFor();
  await open(page);
  await open(other);
  await linkDevices(page, other);
  await expect.poll(() => stored(other, "puzzles")).toMatchObject([{ puzzle: LARGEST_RIDDLE }]);

  const file = await exportFile(other);
  await deleteEverything(other);
  await other.getByText("Your data has been deleted").waitFor();
  await open(other);
  expect(await stored(other, "puzzles")).toEqual([]);
  await openDataScreen(other);
  await importFile(other, file);
  await expect(fileReport(other)).toContainText("1 puzzle");
  expect(await stored(other, "puzzles")).toMatchObject([{ puzzle: LARGEST_RIDDLE }]);
});

test("letters that no word has are named, and a word of one's own can give them", async ({ page }) => {
  await page.goto("/make");
  await field(page, "Answer").fill("Привет");
  await expect(field(page, "Answer")).toHaveAccessibleDescription(/^"п" is not a letter/);
  await field(page, "Answer").fill(`A ${"z".repeat(13)}`);
  await expect(field(page, "Answer")).toHaveAccessibleDescription(/letters of the answer: z\./);
  await button(page, "Add a word of your own").tap();
  await field(page, "Your word").fill("pizzazz");
  await page.keyboard.press("Enter");
  // The rows may be reordered, so that the circled letters do not arrive as the answer.
  await expect(rows(page).filter({ hasText: "PIZZAZZ" })).toHaveCount(1);

  await field(page, "Question").fill("Why?");
  await rows(page).last().tap();
  await field(page, "Your word").fill("buzzer");
  await button(page, "Print").tap();
  await expect(field(page, "Your word")).toBeFocused();
});
