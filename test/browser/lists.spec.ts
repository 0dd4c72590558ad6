import { readFile } from "node:fs/promises";
import { listPath } from "../../web/navigation/links.ts";
import { stored, storedNote } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import { outOfSight } from "./geometry.ts";
import { heading, shownCode } from "./linking.ts";
import {
  becomeOfflineReady,
  button,
  enterOnward,
  enterOutOfHabit,
  giveUp,
  open,
  openFromMenu,
  playTiles,
  storedGames,
  takeTime,
} from "./player.ts";
import { follow } from "./screens.ts";

const LIST = {
  title: "<b>Week 12</b>",
  game: "jumble",
  language: "en",
  showClues: true,
  entries: [{ word: "ice cream", clue: "A cold, <i>sweet</i> treat" }, { word: "don't" }, { word: "bridge" }],
};

const item = (page, name) => page.getByRole("main").getByRole("button", { name });
const place = (page) => page.locator(".run-heading b");
const values = (page, label) => page.getByLabel(label).evaluateAll((all) => all.map(({ value }) => value));

/** Plays the word at that place, after the wrong tiles in `slips`, and goes on. */
async function solve(page, at, word, slips = "") {
  await expect(place(page)).toHaveText(at);
  await playTiles(page, slips);
  await page.keyboard.type(word);
  await page.getByRole("heading", { name: "You won" }).waitFor();
  await enterOnward(page);
}

test("a file is previewed, mended in place, kept through a reload, edited and copied", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await open(page);
  await openFromMenu(page, "Word lists");
  await expect(item(page, /words · /).first()).toBeVisible();
  expect(scripts.filter((url) => /editor|papa/.test(url))).toEqual([]);
  await item(page, "Make a list").tap();

  const choose = (file) => page.getByLabel("Choose a file").setInputFiles(file);
  await choose({
    name: "words.xlsx",
    mimeType: "text/csv",
    buffer: Buffer.from("PK\x03\x04xl/workbook.xml"),
  });
  await expect(page.locator("#source-error")).toContainText("save as .xlsx or CSV");
  await choose("test/cases/lists/excel-semicolons.csv");
  await expect(page.getByLabel("Title")).toHaveValue("Week 12 spellings");
  await page.getByLabel("Paste or type more").fill("Word,Clue,Set\npear,,A\nR2D2,A robot,B\nbridge,,A");
  await button(page, "Add these words").tap();
  await expect(page.getByText("9 words in English · 2 to mend")).toBeVisible();
  await expect(page.getByText("and not “Set”")).toBeVisible();
  await button(page, "Save the list").tap();
  await expect(page.locator(".list-rows .error")).toHaveText([
    /^Line 3: "2" is not a letter/,
    /^Line 4: "bridge" is in/,
  ]);
  await expect(page.getByLabel("Word 8", { exact: true })).toBeFocused();
  expect(await outOfSight(page, "li:focus-within .error")).toEqual([expect.stringContaining("page scrolls")]);

  await expect.poll(async () => JSON.stringify(await storedNote(page, "list drafts"))).toContain("R2D2");
  await page.reload();
  await page.getByLabel("Word 8", { exact: true }).fill("robot");
  await button(page, "Remove word 9").tap();
  await button(page, "Save the list").tap();
  await expect(heading(page, "Week 12 spellings")).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await item(page, "Share with a class").tap();
  const code = await shownCode(page);
  await page.goBack();
  await expect(item(page, "Your class")).toHaveText(`Week 12 spellings Your class · ${code}`);

  await item(page, "Edit").tap();
  await expect
    .poll(() => values(page, /^Word \d/))
    .toEqual(["Ice cream", "well-known", "don’t", "neighbouring", "giraffe", "bridge", "pear", "robot"]);
  await page.getByRole("radio", { name: "In And Out" }).check();
  await button(page, "Save the list").tap();
  await expect(item(page, "Set for this class")).toContainText(code);
  await page.goBack();
  await expect(item(page, /^Week 12.* words/)).toContainText("In And Out");
  await page.goForward();
  await item(page, "Make a copy").tap();
  await page.getByLabel("Title").fill("Week 13");
  await button(page, "Save the list").tap();
  await item(page, "Make a copy").waitFor();
  await openFromMenu(page, "Word lists");
  await expect(item(page, /^Week.* words/)).toHaveText([
    "Week 13 8 words · In And Out",
    "Week 12 spellings 8 words · In And Out",
  ]);
});

test("a list's link opens offline, keeps its place, and ends on a summary with a retry", async ({
  device,
  ownSite,
}) => {
  const page = await device({ serviceWorkers: "allow" });
  await takeTime(page);
  await page.addInitScript(() => {
    const voice = (localService) => ({ lang: "en-GB", localService });
    speechSynthesis.getVoices = () => [voice(false), voice(true)];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.speak = ({ text, voice }) => Object.assign(window, { heard: [text, voice.localService] });
  });
  await open(page, ownSite.url);
  await becomeOfflineReady(page);
  await ownSite.stop();
  await page.goto(`${ownSite.url + listPath(LIST)}.`);
  await expect(heading(page, LIST.title)).toBeVisible();
  await button(page, "Play").tap();
  await expect(page.locator(".note")).toContainText(`A ? takes a vowel. Clue: ${LIST.entries[0].clue}`);
  await enterOutOfHabit(page);
  await page.keyboard.type("ice cream");
  await expect(page.locator(".rosette")).toHaveText("Perfect");
  await button(page, "Hear it").tap();
  await expect.poll(() => page.evaluate(() => window.heard)).toEqual(["ice cream", true]);
  await button(page, "Next word").tap();
  await expect(place(page)).toHaveText("2 of 3");
  await playTiles(page, "d");
  await button(page, "Pause").tap();
  await expect(button(page, "Continue · 2 of 3")).toBeVisible();

  await page.getByRole("link", { name: "Jumble" }).tap();
  await expect(page.locator(".heading")).toContainText("Daily");
  await button(page, "Resume: List").tap();
  await place(page).waitFor();
  await page.reload();
  await playTiles(page, "tn");
  await page.keyboard.type("on");
  await expect.poll(async () => (await storedGames(page)).map(({ moves }) => moves.length)).toContain(3);

  await page.reload();
  await expect(page.locator("[data-pencilled]")).toHaveText([..."ON"]);
  await solve(page, "2 of 3", "t");
  await expect(place(page)).toHaveText("3 of 3");
  await giveUp(page);
  await button(page, "See how you did").tap();
  await expect(page.locator(".run-words li")).toHaveText([
    "ICE CREAM No mistakes",
    "DON'T 2 mistakes",
    "BRIDGE Gave up",
  ]);
  await button(page, "Retry 2 words").tap();
  await solve(page, "Again · 1 of 2", "dont");
  await solve(page, "Again · 2 of 2", "bridge");
  await expect(page.locator(".run-score")).toContainText("2 of 2 solved");
});

test("Quick five deals rising lengths, charges for a hint, and keeps the best time", async ({ page }) => {
  await open(page, "/jumble");
  await button(page, "New game").tap();
  await page.getByRole("button", { name: "Quick five" }).tap();
  const lengths = [];
  for (const number of [1, 2, 3, 4, 5]) {
    await expect(place(page)).toHaveText(`${number} of 5`);
    const [{ list }] = await stored(page, "runs");
    const { word } = list.entries[number - 1];
    lengths.push(word.length);
    if (number === 1) for (const _ of "12") await button(page, "Reveal").tap();
    await solve(page, `${number} of 5`, word);
  }
  expect(lengths).toEqual([4, 5, 6, 7, 8]);
  const time = await page.locator(".run-score .headline").textContent();
  expect(Number(time.replace(":", ""))).toBeGreaterThanOrEqual(10);
  await page.reload();
  await button(page, "Five more").tap();
  await expect(page.getByRole("timer")).toContainText(`Best ${time}`);
});

test("two pupils share a tablet, one offline, and only the teacher gets the table and its CSV", async ({
  page: teacher,
  device,
}) => {
  await teacher.goto(listPath(LIST));
  await item(teacher, "Share with a class").tap();
  const code = await shownCode(teacher);

  const tablet = await device();
  const replies = [];
  tablet.on(
    "response",
    (response) => response.url().includes("/v1/groups/") && replies.push(response.json().catch(() => ({}))),
  );
  await tablet.goto(`/join/${code.toLowerCase()}`);
  const begin = async (name) => {
    await expect(tablet.getByLabel("Your name")).toHaveValue("");
    await tablet.getByLabel("Your name").fill(name);
    await button(tablet, "Start").tap();
  };
  // The class seats her, and she reloads before its reply has come.
  await tablet.route("**/members", (route) => route.fetch().then(() => tablet.reload()), { times: 1 });
  await Promise.all([tablet.waitForEvent("load"), begin("Ada")]);
  await item(tablet, "Ada").tap();
  await solve(tablet, "1 of 3", "icecream");
  await solve(tablet, "2 of 3", "dont", "t");
  await solve(tablet, "3 of 3", "bridge", "eg");
  await expect(tablet.getByText("Your teacher has your results.")).toBeVisible();

  await tablet.route("**/api/**", (route) => route.abort());
  await button(tablet, "Next pupil").tap();
  await tablet.goBack();
  await expect(tablet).toHaveURL(/groups/);
  await follow(tablet, `/join/${code}`);
  await expect(tablet).toHaveURL(/groups/);
  await begin("=Bo");
  await solve(tablet, "1 of 3", "icecream");
  await expect(place(tablet)).toHaveText("2 of 3");
  await teacher.getByRole("radio", { name: "Results" }).check();
  await expect(teacher.getByText("1 pupil · 1 finished")).toBeVisible();
  await tablet.unroute("**/api/**");
  await tablet.reload();
  await expect(teacher.getByRole("img", { name: /^6 points/ })).toHaveCount(2);

  const [file] = await Promise.all([
    teacher.waitForEvent("download"),
    button(teacher, "Download CSV").last().tap(),
  ]);
  expect((await readFile(await file.path(), "utf8")).trim().split("\r\n")).toEqual([
    `"Pupil","Words played","Total points","BRIDGE","DON'T","ICE CREAM"`,
    `"'=Bo",1,6,,,6`,
    `"Ada",3,15,4,5,6`,
  ]);
  expect(Math.max(...(await Promise.all(replies)).map(({ members = [] }) => members.length))).toBe(1);

  const phone = await device();
  await phone.goto(`/join/${code}`);
  await phone.getByLabel("Your name").fill("Cy");
  const held = Promise.withResolvers();
  await phone.route("**/assets/**", (route) => held.promise.then(() => route.continue()));
  await button(phone, "Start").tap();
  await expect(phone).not.toHaveURL(/groups/);
  await expect(phone.getByLabel("Your name")).toBeVisible();
  expect(await item(phone, "Cy").count(), "a newcomer is not listed while the board loads").toBe(0);
  held.resolve();
  await expect(place(phone)).toHaveText("1 of 3");

  await teacher.setViewportSize({ width: 320, height: 200 });
  await item(teacher, "Ada").tap();
  await expect(teacher.getByRole("heading", { name: "Ada" })).toBeInViewport({ ratio: 1 });

  await button(tablet, "Pause").tap();
  await item(tablet, "Ada").tap();
  await expect(button(tablet, "Retry 1 word")).toBeVisible();

  await button(teacher, "Delete the class").tap();
  await button(teacher, "Delete").tap();
  await expect(heading(teacher, "Word lists")).toBeVisible();
  await expect(tablet.getByText("You are no longer in this class")).toBeVisible();
  await button(tablet, "Next pupil").tap();
  await expect(heading(tablet, "No such group")).toBeVisible();
});
