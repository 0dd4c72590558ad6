import { extractText } from "unpdf";
import { makePuzzle } from "../../shared/engine/parse.ts";
import { themedLists } from "../../shared/lists/themed.ts";
import { printPath } from "../../web/navigation/links.ts";
import { axeFaults } from "./axe.ts";
import { expect, test } from "./fixtures.ts";
import { button } from "./player.ts";

const FORMATS = ["A4", "Letter"];

/** Each page's text without its white space, which spaced capitals make uncertain. */
async function printed(page, format) {
  const { text } = await extractText(new Uint8Array(await page.pdf({ format })));
  return text.map((each) => each.replace(/\s/g, ""));
}

async function openPreview(page, printable) {
  await page.goto(printPath(printable));
  await expect(button(page, "Print")).toBeVisible();
}

test.use({ colorScheme: "dark", viewport: { width: 320, height: 568 } });

test("15 words print on one page, with a key on the next that can be left out", async ({ page }) => {
  const [animals] = themedLists("en", "en");
  const long = [
    {
      word: "hippopotamuses",
      clue: "Huge animals that spend the day in rivers, and come out at night to eat grass",
    },
    { word: "grasshoppers", clue: "They jump" },
  ];
  const entries = [...animals.entries.slice(0, 12), ...long, { word: "polar bear", clue: "<b>White</b>" }];
  await openPreview(page, { ...animals, entries });
  await expect(page.getByText("POLAR BEAR")).toBeHidden();
  await expect(page.getByRole("img").first()).toHaveAccessibleName("Boxes: consonant, vowel, consonant");
  for (const format of FORMATS) {
    const [sheet, ...rest] = await printed(page, format);
    expect(sheet).toMatch(/^AnimalsNameDate.*15\.[POLARBE]{9}<b>White<\/b>$/);
    expect(rest).toEqual([expect.stringMatching(/^AnswerkeyAnimals1\.CAT.*15\.POLARBEAR$/)]);
  }

  await button(page, "Show the answers").tap();
  await expect(page.getByText("POLAR BEAR")).toBeInViewport();
  await page.getByLabel("Left out").check();
  expect(await printed(page, "A4")).toHaveLength(1);
  expect(await axeFaults(page)).toEqual([]);

  await page.evaluate(() => addEventListener("beforeprint", () => (document.title = "Printing")));
  await button(page, "Print").tap();
  await expect(page).toHaveTitle("Printing");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("html")).toHaveCSS("color-scheme", /light/);
  await expect(page.getByText("Animals").first()).toHaveCSS("color", "rgb(0, 0, 0)");
  await page.emulateMedia({ media: null });
  await button(page, "Back").tap();
  await expect(page).not.toHaveURL(/print/);
});

test("no page break cuts a row, however long its word and clue", async ({ page }) => {
  // Each word ends in a mark and a box, so the mark shows which page has the row's last boxes.
  const entries = Array.from({ length: 42 }, (_, index) => ({
    word: `${"abcdefgh".repeat(6).slice(0, index + 1)}'s`,
    clue: `${"Some long words. ".repeat(index % 11)}End ${index + 1}`,
  }));
  await openPreview(page, { title: "Long", game: "in-and-out", language: "en", showClues: false, entries });
  const { right } = await page.evaluate(() => ({
    right: Math.max(
      ...[...document.querySelectorAll(".paper *")].map((each) => each.getBoundingClientRect().right),
    ),
  }));
  expect(right).toBeLessThan(320);
  await page.getByLabel("Left out").check();
  for (const format of FORMATS) {
    const pages = await printed(page, format);
    expect(pages.length).toBeGreaterThan(3);
    const wholeRows = pages.flatMap((text) => [...text.matchAll(/(\d+)\.[A-HS]+[A-Za-z.]*End\1'/g)]);
    expect(wholeRows.map(([, number]) => Number(number))).toEqual(entries.map((_, index) => index + 1));
  }
});

test("the largest riddle prints on one page, with its solution", async ({ page }) => {
  const words = ["strawberry", "playground", "dictionary", "helicopter", "toothbrush", "earthquake"];
  const { puzzle } = makePuzzle({
    game: "riddle",
    question: "Why would anyone ask so much? ".repeat(7).slice(0, 200),
    answer: words.map((word) => word.slice(0, 4)).join(", "),
    rows: words.map((word) => ({ word, circled: [0, 1, 2, 3] })),
  });
  await openPreview(page, puzzle);
  await expect(page.getByText("STRAWBERRY")).toBeHidden();
  await expect(page.locator(".paper [data-circled]")).toHaveCount(48);
  expect(await axeFaults(page)).toEqual([]);
  for (const format of FORMATS) {
    const pages = await printed(page, format);
    expect(pages).toHaveLength(1);
    for (const { word, scramble } of puzzle.rows) {
      expect(pages[0]).toContain(scramble.toUpperCase());
      expect(pages[0]).toContain(word.toUpperCase());
    }
  }
});
