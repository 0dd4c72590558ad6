// A class from its teacher's side. The pupils here play through the API.
import { readFile } from "node:fs/promises";
import { extractText } from "unpdf";
import { listPath } from "../../web/navigation/links.ts";
import { loadProfile } from "../formats/indexed-db.ts";
import { sampleProfile } from "../formats/samples.ts";
import { storedNote } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import { heading } from "./linking.ts";
import { button, choose, open, openFromMenu } from "./player.ts";
import { changeScreen, follow, tapLink } from "./screens.ts";

const dayFromNow = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const chips = (page, name) => page.getByRole("list", { name }).getByRole("listitem");
const rosterLine = (page, name) =>
  page.locator(".roster").getByRole("button", { name: new RegExp(`^${name}`) });
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test.use({ timezoneId: "UTC", permissions: ["clipboard-read", "clipboard-write"] });

async function paste(page, field, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field.press("ControlOrMeta+v");
}

async function startClass(page, title) {
  await open(page);
  await openFromMenu(page, "Word lists");
  await changeScreen(page, () => page.getByRole("button", { name: /^Start a class/ }).tap());
  await page.getByLabel("Class name").fill(title);
  await button(page, "Start the class").dblclick();
  await heading(page, title).waitFor();
  return new URL(page.url()).pathname;
}

const save = (page) => changeScreen(page, () => button(page, "Save the list").tap());

async function newList(page, words) {
  await tapLink(page, "New list");
  await paste(page, page.locator("#typed"), words.join("\n"));
}

/** Each word is spelt rightly, after the wrong spellings that it is given with. */
async function spell(site, code, words) {
  const { id, token } = await site.api("GET", `/codes/${code}`);
  const results = Object.entries(words).map(([word, tries]) => ({
    puzzle: { game: "spell", language: "en", word },
    moves: [...tries, word].map((word) => ({ word })),
  }));
  expect(await site.api("POST", `/groups/${id}/results`, { results }, token)).toMatchObject({ id });
}

test("three weeks with one class: names, cards, a corrected word, the marks and a merge", async ({
  page,
  site,
}) => {
  await startClass(page, "4B");
  await button(page, "Not now").tap();
  await paste(page, page.getByLabel("pupils' names"), "1\tAda\tLovelace\n2\tBo\n3\tPupil 12\n4\tbo\n5\t=Cy");
  await expect(page.getByText("Not added twice: bo.")).toBeVisible();
  await button(page, "Add 4 pupils").dblclick();
  await tapLink(page, "Print the cards");
  await expect(page.locator(".code-cards h2")).toHaveText(["=Cy", "Ada Lovelace", "Bo", "Pupil 12"]);
  const [cy, ada, bo] = await page.locator(".code-cards code").allTextContents();
  const paper = await extractText(new Uint8Array(await page.pdf()), { mergePages: true });
  expect(paper).toMatchObject({ totalPages: 1, text: expect.stringContaining(ada) });
  expect(paper.text).not.toContain("Cut them out");
  await changeScreen(page, () => button(page, "Back").tap());

  await newList(page, ["because", "freind", "island"]);
  await page.getByLabel("Title").fill("Week 1");
  await choose(page, "Spell");
  await page.getByLabel("Due").fill(dayFromNow(2));
  await save(page);
  await spell(site, ada, { because: ["becuase"], freind: ["friend"], island: [] });
  await spell(site, bo, { because: ["becuase", "becos"] });
  await expect(chips(page, "Not finished")).toHaveText(["Bo 1/3"]);
  await expect(chips(page, "Not started")).toHaveText(["=Cy", "Pupil 12"]);
  await expect(page.getByRole("table", { name: "Hardest words" }).getByRole("rowheader").first()).toHaveText(
    /^because.*becuase \(2\), becos$/i,
  );
  await expect(page.getByText("If you lose this device")).toBeHidden();

  await tapLink(page, "Edit the list");
  await page.getByLabel("Word 2", { exact: true }).fill("friend");
  await page.setViewportSize({ width: 360, height: 500 });
  await page
    .getByLabel("Word 2", { exact: true })
    .evaluate((field) => field.scrollIntoView({ block: "center" }));
  await button(page, "Save the list").dispatchEvent("click");
  await expect(page.locator("#save-error")).toContainText("Check what saving will do");
  await expect(page.getByLabel("“friend” corrects “freind”")).toBeInViewport();
  await save(page);
  await page.locator(".mark-book").getByRole("button", { name: "Ada" }).tap();
  await expect(page.locator(".pupil-details")).toContainText(/17 points.*becuase.*Corrected by you/);

  await newList(page, ["rhythm", "weird"]);
  await save(page);
  await expect(page.locator("select :checked")).toHaveText("Week 2");
  await expect(page.getByText(/^2 words · Spell · Due/)).toBeVisible();
  await spell(site, cy, { rhythm: [], weird: [] });
  await expect(page.getByText("4 pupils · 1 finished")).toBeVisible();

  await newList(page, ["yacht", "queue"]);
  await expect(page.getByLabel("Due")).toHaveValue(dayFromNow(16));
  await page.getByLabel("Opens").fill(dayFromNow(17));
  await button(page, "Save the list").tap();
  await expect(page.locator("#save-error")).toContainText("due");
  await page.getByLabel("Opens").fill(dayFromNow(10));
  await save(page);
  await expect(page.getByText("Only you can see this list")).toBeVisible();

  await choose(page, "Pupils");
  await rosterLine(page, "=Cy").tap();
  await page.getByLabel("Is the same pupil as").selectOption("Bo");
  await button(page, "Merge").tap();
  await page.locator(".asking").getByRole("button", { name: "Merge" }).tap();
  await page.getByRole("heading", { name: "3 pupils" }).waitFor();
  await rosterLine(page, "Bo").tap();
  await button(page, "Rename").tap();
  await page.getByLabel("Name", { exact: true }).fill("=Bo");
  await button(page, "Save").tap();
  await button(page, "Replace the code").tap();
  await button(page, "Replace").tap();
  await expect(rosterLine(page, "=Bo")).not.toContainText(bo);

  await choose(page, "All lists");
  await expect(page.locator(".mark-book thead th")).toHaveText(["Pupil", "Total", "Week 2", "Week 1"]);
  await button(page, "Copy the table").tap();
  await button(page, "Copied").waitFor();
  expect((await clipboard(page)).split(/\r?\n/)).toEqual([
    "Pupil\tWords played\tTotal points\tWeek 1\tWeek 2\tWeek 3",
    `"'=Bo"\t3\t16\t4\t12\t`,
    "Ada Lovelace\t3\t17\t17\t\t",
    "Pupil 12\t0\t0\t\t\t",
  ]);

  await Promise.all([page.waitForEvent("download"), button(page, "Download CSV").click()]);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "with semicolons" }).tap(),
  ]);
  expect(await readFile(await file.path(), "utf8")).toContain('"Pupil 12";0;0');

  await button(page, "Week 2").tap();
  await button(page, "Delete the list").tap();
  await button(page, "Delete").tap();
  await expect(page.locator("select option")).toHaveText(["Week 3", "Week 1"]);

  await choose(page, "Invitation");
  await page.reload();
  await button(page, "Close the class").waitFor();
  await expect(page.getByRole("main")).not.toContainText(/Ada|finished/);
  await button(page, "Close the class").tap();
  await button(page, "Close").tap();
  await expect(page.getByText("The class is closed")).toBeVisible();
});

test("a closed class tells a pupil of their card, and a teacher of the key", async ({ page, site }) => {
  const list = { title: "Week 1", game: "spell", entries: [{ word: "cat" }] };
  const { id, token } = await site.api("POST", "/groups", { title: "4B", list });
  await site.api("PATCH", `/groups/${id}`, { open: false }, token);
  await page.goto(`/groups/${id}`);
  await expect(page.getByRole("main")).toContainText(/card or ask their teacher.*key brings a class back/);
});

test("one tap saves a corrected word when the notice of changes is partly in view", async ({ page }) => {
  await startClass(page, "4B");
  await choose(page, "Results");
  await newList(page, ["because", "freind", "island", "wierd", "rhythm", "yacht"]);
  await save(page);
  await tapLink(page, "Edit the list");
  await page.getByLabel("Word 2", { exact: true }).fill("friend");
  await page.getByLabel("Word 4", { exact: true }).fill("weird");
  await page.locator(".list-changes").evaluate((notice) => {
    scrollBy(0, notice.getBoundingClientRect().bottom - innerHeight - 5);
  });
  await expect(page.getByLabel("“friend” corrects “freind”")).toBeInViewport();
  await changeScreen(page, () => button(page, "Save the list").dispatchEvent("click"));
  await expect(page.getByRole("link", { name: "Edit the list" })).toBeVisible();
});

test("two lists with no title get different ones", async ({ page }) => {
  await startClass(page, "4B");
  await choose(page, "Results");
  for (const word of ["because", "island"]) {
    await newList(page, [word, "yacht"]);
    await save(page);
  }
  await expect(page.locator("select option")).toHaveText([/^Words of .* \(2\)$/, /^Words of [^#]*$/]);
});

test("next week's list takes its language from its words, and its draft keeps its date", async ({ page }) => {
  await startClass(page, "4B");
  await choose(page, "Results");
  await newList(page, ["because", "island"]);
  await save(page);
  await newList(page, ["der Hund - dog", "die Straße - street", "das Mädchen - girl"]);
  await expect(page.getByLabel("Language")).toHaveValue("de");
  await page.getByLabel("Due").fill(dayFromNow(40));
  await expect
    .poll(async () => JSON.stringify(await storedNote(page, "list drafts")))
    .toContain(dayFromNow(40));
  await page.reload();
  await expect(page.getByLabel("Due")).toHaveValue(dayFromNow(40));
});

test("a key is asked for, saved and never stored, and a new one shuts out whoever used it", async ({
  page,
  site,
}) => {
  const path = await startClass(page, "5A");
  await tapLink(page, "Get a key");
  await button(page, "Make the key").dblclick();
  const key = await page.locator(".code-cards code").textContent();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a file").click()]);
  expect(await readFile(await file.path(), "utf8")).toContain(`/join/${key}`);
  expect(JSON.stringify(await page.context().storageState({ indexedDB: true }))).not.toContain(key);
  const { token } = await site.api("GET", `/codes/${key}`);
  expect(await site.api("GET", `${path}/marks`, undefined, token)).toMatchObject({ members: [] });

  await page.reload();
  await button(page, "Replace the key").tap();
  await button(page, "Replace").tap();
  const next = await site.api("GET", `/codes/${await page.locator(".code-cards code").textContent()}`);
  expect(await site.api("GET", `${path}/marks`, undefined, token)).toMatchObject({ status: 401 });
  expect(await site.api("GET", `/codes/${key}`)).toMatchObject({ status: 404 });
  expect(await site.api("GET", `${path}/marks`, undefined, next.token)).toMatchObject({ members: [] });
});

test("a list's page knows its class by its words and not by its title, and sets it for another", async ({
  page,
}) => {
  const [first, second] = ["bridge", "island"].map((word) => ({
    title: "Words of Jan 2",
    game: "jumble",
    language: "en",
    showClues: true,
    entries: [{ word }],
  }));
  const item = (name) => page.getByRole("button", { name });
  await page.goto(listPath(first));
  await item("Share with a class").tap();
  await button(page, "Close the class").waitFor();
  await follow(page, listPath(first));
  await expect(item("Your class")).toBeVisible();
  await follow(page, listPath(second));
  await expect(item("Set for this class")).toBeVisible();
  await expect(item("Your class")).toBeHidden();
  await item("Set for this class").tap();
  await save(page);
  await expect(page.locator("select option")).toHaveText(["Words of Jan 2 #2", "Words of Jan 2 #1"]);
});

test("a class from release 2 keeps its pupils and results, and takes a second list", async ({
  page,
  site,
}) => {
  const profile = sampleProfile("v2-linked");
  const [{ group: sampled, token }] = JSON.parse(profile.localStorage["pocketword-class-places"]).places;
  const { title, list } = JSON.parse(profile.localStorage["pocketword-groups"]).tables.find(
    (each) => each.id === sampled,
  );
  // The requests that release 2 made.
  const { id } = await site.api("POST", "/groups", { title, list, token });
  const ada = await site.api("POST", `/groups/${id}/members`, { name: "Ada" });
  const puzzle = { game: "jumble", language: "en", word: "bridge", scramble: "ridgeb" };
  await site.api(
    "POST",
    `/groups/${id}/results`,
    { results: [{ puzzle, moves: [{ word: "bridge" }] }] },
    ada.token,
  );
  await loadProfile(page, JSON.parse(JSON.stringify(profile).replaceAll(sampled, id)));

  await page.goto(`/groups/${id}`);
  await expect(chips(page, "Not finished")).toHaveText(["Ada 1/3"]);
  // The bar counts pupils who have finished, so one who has only begun fills none of it.
  await expect(page.locator(".class-bar > span")).toHaveCSS("width", "0px");
  await newList(page, ["castle", "whistle"]);
  await save(page);
  await expect(chips(page, "Not started")).toHaveText(["Ada"]);
  await choose(page, "All lists");
  await expect(page.locator(".mark-book tbody td")).toHaveText(["6", "", "6 1/3"]);
  expect(await site.api("GET", `/groups/${id}`, undefined, ada.token)).toMatchObject({
    list: { title: "Week 13", game: "jumble" },
    lists: [{ id: "1", done: 1 }, { done: 0 }],
  });
});
