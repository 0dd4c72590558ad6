// The features as a player reaches them: in a running app, from the tap on a link until the screen is drawn.
import { DEALT_GAMES } from "../../../shared/games/dealers.ts";
import { makePuzzle } from "../../../shared/index.ts";
import { challengePath } from "../../../shared/links/fragment.ts";
import { listPath, printPath } from "../../../web/navigation/links.ts";
import { putGame } from "../../../web/storage/games.ts";
import { PHONE } from "../../browser/chromium.ts";
import { seed } from "../../browser/database.ts";
import { becomeOfflineReady, button, importFile, open, openDataScreen } from "../../browser/player.ts";
import { follow } from "../../browser/screens.ts";
import { makeExport } from "../../web/records.ts";
import { makeHistory } from "../history.ts";
import { fillClass } from "../year.ts";
import { csvOf, fillGroup, GAMES, listOf, SEED } from "./inputs.ts";

const HISTORY = 300;

/** Looks in every frame. Playwright's own wait looks less and less often, which would be counted. */
const shown = (page, selector, text = "") =>
  page.waitForFunction(
    ([selector, text]) =>
      [...document.querySelectorAll(selector)].some((each) => each.textContent.match(text)),
    [selector, text],
  );

export async function appCases({ origin, send }, browser) {
  async function newPhone(games = []) {
    const page = await browser.newPage(PHONE);
    await open(page, origin);
    await becomeOfflineReady(page);
    await seed(page, async (transaction) => {
      for (const game of games) await putGame(transaction, game);
    });
    return page;
  }

  const histories = { 1: await makeHistory(HISTORY, SEED), 10: await makeHistory(10 * HISTORY, SEED) };
  const veterans = { 1: await newPhone(histories[1]), 10: await newPhone(histories[10]) };
  const [page, blog] = [await newPhone(), await browser.newPage(PHONE)];

  /** Leaves for a plain screen first, so that nothing of an earlier case is found. */
  async function visit(path, selector, phone = page) {
    await follow(phone, "/privacy");
    return async () => {
      await follow(phone, path);
      await shown(phone, selector);
    };
  }

  async function playedElsewhere({ puzzle, moves }) {
    const { id } = JSON.parse((await send("POST", "/games", puzzle)).text);
    await send("POST", `/games/${id}/moves`, { moves });
    return `/games/${id}`;
  }

  const playing = (name, keysOf) => [
    name,
    async (scale) => {
      const { puzzle, moves } = GAMES[name](scale);
      const start = await visit(challengePath(makePuzzle(puzzle).puzzle), ".stage");
      return async () => {
        await start();
        await page.keyboard.type(keysOf(moves));
        await shown(page, "#result");
      };
    },
  ];

  return [
    ...DEALT_GAMES.map((game) => [`The daily ${game}`, () => visit(`/${game}/2027-01-01`, ".stage")]),
    playing("In And Out of 4 letters", (moves) => moves.map(({ letter }) => letter).join("")),
    playing("Spell of 4 letters", (moves) => `${moves.at(-1).word}\n`),
    ...["Jumble with a log of 100 moves", "Climb of 5 words"].map((name) => [
      name,
      async (scale) => visit(await playedElsewhere(GAMES[name](scale)), "#result"),
    ]),
    [
      "Making a riddle of 2 letters",
      async (scale) => {
        const { answer } = GAMES["Making a riddle of 2 letters"](scale).puzzle;
        await (await visit("/make", "main"))();
        await page.getByLabel("Answer", { exact: true }).clear();
        await page.locator(".jumble-tiles").first().waitFor({ state: "detached" });
        return async () => {
          await page.getByLabel("Answer", { exact: true }).fill(answer);
          await shown(page, ".jumble-tiles");
        };
      },
    ],
    [
      "Reviewing 4 letters",
      async (scale) => {
        await (await visit(await playedElsewhere(GAMES["In And Out of 4 letters"](scale)), "#result"))();
        return async () => {
          await button(page, "Review").dispatchEvent("click");
          await shown(page, ".summing-up", "^(?!The coach is going)");
        };
      },
    ],
    [
      "Reading a list of 20 words",
      async (scale) => {
        const phone = await newPhone();
        await follow(phone, "/lists");
        const file = { name: "words.csv", mimeType: "text/csv", buffer: Buffer.from(csvOf(20 * scale)) };
        return Object.assign(
          async () => {
            await phone.getByLabel("Choose a file").setInputFiles(file);
            await shown(phone, ".list-rows input");
          },
          { after: () => phone.close() },
        );
      },
    ],
    ["Printing 20 words", (scale) => visit(printPath(listOf(20 * scale)), ".paper-rows")],
    [
      "An embed of 20 words",
      async (scale) => {
        await blog.goto("about:blank");
        const url = `${origin}/embed${listPath(listOf(20 * scale))}`;
        return async () => {
          await blog.goto(url, { waitUntil: "commit" });
          await shown(blog, ".stage");
        };
      },
    ],
    ["A group of 6", async (scale) => visit(await fillGroup(send, scale), ".group-table tbody")],
    [
      "A class of 6",
      async (scale) => {
        const { path, token } = await fillClass(send, 6 * scale, 1);
        const { key } = JSON.parse((await send("POST", `${path}/key`, undefined, token)).text);
        await (await visit(`/join/${key}`, "main .primary"))();
        await page.locator("main .primary").tap();
        await shown(page, ".class-overview");
        return visit(path, ".class-overview");
      },
    ],
    [`Progress with ${HISTORY} games`, (scale) => visit("/progress", ".game-list .item", veterans[scale])],
    [
      `Exporting ${HISTORY} games`,
      async (scale) => {
        const phone = veterans[scale];
        await open(phone, origin);
        await openDataScreen(phone);
        return () =>
          Promise.all([phone.waitForEvent("download"), button(phone, "Export").dispatchEvent("click")]);
      },
    ],
    [
      `Importing ${HISTORY} games`,
      async (scale) => {
        const [phone, file] = [await newPhone(), makeExport(histories[scale], new Date())];
        await openDataScreen(phone);
        return Object.assign(
          async () => {
            await importFile(phone, file);
            await shown(phone, ".report", "^Imported");
          },
          { after: () => phone.close() },
        );
      },
    ],
  ].map(([feature, prepare]) => [feature, "app", prepare]);
}
