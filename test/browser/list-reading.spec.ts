import { stored, storedNote } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import { heading } from "./linking.ts";
import { button } from "./player.ts";

const words = (page) => page.getByLabel(/^Word \d/).evaluateAll((all) => all.map(({ value }) => value));
const choose = (page, name) => page.getByLabel("Choose a file").setInputFiles(`test/cases/lists/${name}`);
const radio = (page, name) => page.getByRole("radio", { name });

async function type(page, text) {
  await page.getByLabel(/^Paste/).fill(text);
  await button(page, "Add these words").tap();
}

test("a tap changes the layout or the header, and a second file replaces the words or adds to them", async ({
  page,
}) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.goto("/lists");
  await type(page, "because,friend\npeople,school");
  await expect(radio(page, "Only words")).toBeChecked();
  expect(requested.join()).not.toMatch(/decode-|workbook/);
  await expect
    .poll(() => storedNote(page, "list drafts"))
    .toMatchObject([{ draft: { source: { layout: "words" } } }]);
  await page.reload();
  await radio(page, "Word, then clue").check();
  await page.getByLabel("Word 2", { exact: true }).fill("person");
  await radio(page, "Column headings").check();
  await expect.poll(() => words(page)).toEqual(["person"]);

  await choose(page, "plurals.txt");
  await button(page, "Add to them").tap();
  await expect.poll(() => words(page)).toEqual(["person", "der Hund, -e", "die Katze, -n"]);
  await choose(page, "clean.xlsx");
  await button(page, "Replace them").tap();
  await expect(page.getByText("6 words in English")).toBeVisible();
  await expect(page.getByLabel("Title")).toHaveValue("clean");
});

test("a file that is chosen before the decoder has ever loaded says that it needs the network", async ({
  page,
}) => {
  await page.route("**/assets/decode-*", (route) => route.abort());
  await page.goto("/lists");
  await choose(page, "clean.csv");
  await expect(page.locator("#source-error")).toContainText("needs the network");
});

test("each heading gives a list, and saving shows the one that needs mending", async ({ page }) => {
  await page.goto("/lists");
  await choose(page, "weeks.txt");
  await page.getByLabel("2 lists were found").selectOption("Week 3");
  await expect.poll(() => words(page)).toHaveLength(4);
  await button(page, "Save all the lists").tap();
  await expect(page.locator(".list-rows .error")).toContainText("In And Out and Spell take it");
  await expect(page.getByLabel("Title")).toHaveValue("Week 2");
  await radio(page, "In And Out").check();
  await button(page, "Save all the lists").dblclick();
  await expect(page.getByRole("button", { name: /^Week \d/ })).toHaveText([
    /^Week 2 6 words/,
    /^Week 3 4 words/,
  ]);
});

test("two lists with no title are told apart, and keep their words as written", async ({ page }) => {
  for (const [text, title] of [
    ["Wednesday\ncafé\nfriend", /^Words of [^(]*$/],
    ["girls'", /^Words of .* \(2\)$/],
  ]) {
    await page.goto("/lists");
    await type(page, text);
    await button(page, "Save the list").tap();
    await expect(heading(page, title)).toBeVisible();
  }
  const entries = [
    { word: "wednesday", written: "Wednesday" },
    { word: "cafe", written: "café" },
    { word: "friend" },
  ];
  expect((await stored(page, "lists")).map(({ list }) => list)).toContainEqual(
    expect.objectContaining({ language: "en", entries }),
  );
});
