import { expect, test } from "./fixtures.ts";
import { button, closeSheet, giveUp, openProgress, playTiles, setTime } from "./player.ts";
import { joinRace } from "./racer.ts";
import { inAndOut, jumble, play, RIDDLE } from "./screens.ts";

/** As Chrome's translator does, it swaps each text node for `<font>` elements, and goes on as more appear. */
const translate = (page) =>
  page.addInitScript(() => {
    const swap = () => {
      const texts = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (texts.nextNode()) nodes.push(texts.currentNode);
      for (const node of nodes) {
        const { parentElement, data } = node;
        if (!data.trim() || !parentElement.translate || parentElement.closest("font, head, textarea"))
          continue;
        const font = document.createElement("font");
        font.append(Object.assign(document.createElement("font"), { textContent: data }));
        node.replaceWith(font);
      }
    };
    new MutationObserver(swap).observe(document, { childList: true, characterData: true, subtree: true });
  });

const LETTERS = ".key, .tile, .blank, .slot, .row-name, .collected, .solution, .example, bdi";

const type = (letters) => (page) => page.keyboard.type(letters);
const place = (letter) => (page) => playTiles(page, letter);
const tap = (name) => (page) => button(page, name).tap();
const see = (text) => (page) => page.getByText(text).first().waitFor();
const seeProgress = (page) => openProgress(page);
const choose = (name) => (page) => page.getByRole("radio", { name }).check();

/** The two pages need not take the same time over a game. */
const untimed = (text) => text.replace(/\d+ (sec|min)/g, "");

const [{ word: FIRST_WORD }] = RIDDLE.rows;

const GAMES = {
  "In And Out": [
    inAndOut("planet"),
    [...[..."pzqxl"].map(type), tap("Clue"), type("zlanet"), tap("Review"), see("this word, with")],
    [tap("Next move"), tap("Next move"), closeSheet, seeProgress, choose("Jumble")],
  ],
  Jumble: [
    jumble("yeast"),
    [...[..."ty"].map(place), type("q"), tap("Reveal"), type("ast")],
    [seeProgress, tap("Previous month")],
  ],
  "the riddle": [RIDDLE, [place(FIRST_WORD.at(-1)), type(FIRST_WORD), tap("Reveal"), tap("Clue")], [giveUp]],
};

for (const [name, [puzzle, ...steps]] of Object.entries(GAMES)) {
  test(`under a page translator ${name} reads as it does without one, and keeps its letters`, async ({
    page,
    device,
  }) => {
    const plain = await device();
    const onBoth = (step) => Promise.all([page, plain].map(step));
    await translate(page);
    await onBoth((each) => setTime(each, "2026-03-09T12:00Z"));
    await onBoth((each) => play(each, puzzle));
    await expect(page.locator(".actions font").first()).toBeVisible();
    for (const step of steps.flat()) {
      await onBoth(step);
      await expect(async () => {
        const [translated, original] = await onBoth((each) => each.locator("body").textContent());
        expect(untimed(translated)).toBe(untimed(original));
      }).toPass({ timeout: 15_000, intervals: [50] });
      expect(await page.locator(LETTERS).locator("font").allTextContents()).toEqual([]);
    }
  });
}

test("under a page translator a race's lobby follows who is there, and keeps their names", async ({
  page,
  site,
}) => {
  const { id, token } = await site.api("POST", "/races", { game: "jumble", name: "Ada" });
  await translate(page);
  await joinRace(page, `/races/${id}`, "Bo");
  await expect(page.getByRole("main").getByRole("status")).toHaveText("Waiting for Ada to start.");
  await site.api("POST", `/races/${id}/players`, { name: "Cy" });
  await expect(page.locator("h2 font").last()).toHaveText("Players, 3 of 8");
  await site.api("DELETE", `/races/${id}/players/0`, undefined, token);
  await expect(page.locator(".players li")).toHaveText(["Boyou, host", "Cy"]);
  await expect(page.locator("h2")).toHaveText("Players, 2 of 8");
  await expect(page.getByText("Waiting for")).toHaveCount(0);
  await expect(page.locator("bdi font")).toHaveCount(0);

  await button(page, "Start the race").tap();
  const time = page.locator("time");
  await expect(time).not.toHaveText(await time.textContent());
  await expect(time).toHaveText(/^9:\d\d left$/);
});
