// An open table follows its group, and agrees with the board and the history.
import { dateAt } from "../../shared/dates.ts";
import { daily } from "../../shared/words/daily.ts";
import { climbMoves } from "../shared/games.ts";
import { expect, test } from "./fixtures.ts";
import { crowding, resize, setTextSize, useWideFonts } from "./geometry.ts";
import { linkDevices } from "./linking.ts";
import {
  button,
  comeBack,
  currentGame,
  giveUp,
  hide,
  open,
  openProgress,
  result,
  setTime,
  spanishKeys,
  storedGames,
  tapKeys,
  winByTyping,
} from "./player.ts";
import { follow, tapLink } from "./screens.ts";

const TODAY = dateAt(Date.now(), 0);
const rows = (page) => page.locator(".group-table tbody");

async function openToday(page) {
  await setTime(page, `${TODAY}T12:00Z`);
  await open(page);
}

async function startGroup(page) {
  await follow(page, "/groups");
  await page.getByLabel("Your name").fill("Sam");
  await page.getByLabel("Group name").fill("Family");
  await button(page, "Start the group").tap();
  await expect(rows(page)).toHaveCount(1);
  return new URL(page.url()).pathname;
}

test("the invitation code stays in place while people join, and a hidden page asks for nothing", async ({
  page,
  site,
}) => {
  await openToday(page);
  const opening = page.waitForEvent("websocket");
  const path = await startGroup(page);
  const socket = await opening;
  const place = await page.locator(".code").boundingBox();
  await site.api("POST", `${path}/members`, { name: "Kim" });
  await expect(rows(page)).toHaveCount(2);
  expect(await page.locator(".code").boundingBox()).toEqual(place);

  await page.clock.install();
  await Promise.all([socket.waitForEvent("close"), hide(page)]);
  const asked = [];
  page.on("request", (request) => request.url().includes(path) && asked.push(request.url()));
  page.on("websocket", (opened) => asked.push(opened.url()));
  await site.api("POST", `${path}/members`, { name: "Lee" });
  await page.clock.runFor(60_000);
  expect(asked).toEqual([]);
  await hide(page, false);
  await expect(rows(page)).toHaveCount(3);
});

test("where sockets are blocked, the table is polled", async ({ page, site }) => {
  await page.routeWebSocket(/live/, (socket) => socket.close());
  await page.clock.install();
  await open(page);
  const path = await startGroup(page);
  for (const [index, name] of ["Kim", "Lee"].entries()) {
    await site.api("POST", `${path}/members`, { name });
    // The clock runs on afterwards, because this jump can overtake a read that is under way.
    await page.clock.runFor(4500);
    await expect(rows(page)).toHaveCount(index + 2);
  }
});

test("a daily climb reaches the table as a height, and earns no points", async ({ page }) => {
  await openToday(page);
  const path = await startGroup(page);
  await follow(page, "/climb");
  await page.locator(".keyboard").waitFor();
  const { puzzle } = await daily("climb", TODAY, Date.now());
  await page.keyboard.type([...new Set(puzzle.steps[0].word)].join(""));
  await button(page, "Climb on").tap();
  await giveUp(page);
  await follow(page, path);
  await expect(rows(page).getByRole("img", { name: "1 of 16 words" })).toHaveText("1");
  await expect(rows(page).locator(".week-points")).toHaveText("0");
});

/** The words of the table that are cut off, or broken across lines. */
const damagedWords = (page) =>
  page.locator(".group-table").evaluate((table) => {
    const damaged = [];
    const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { data, parentElement } = texts.currentNode;
      if (parentElement.matches(".spoken")) continue;
      const room = parentElement.closest("bdi, th, td").getBoundingClientRect();
      for (const { 0: word, index } of data.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        const [first, second] = range.getClientRects();
        if (second || first.right > room.right + 1) damaged.push(word);
      }
    }
    return damaged;
  });

for (const locale of ["de", "tr", "es", "fr"])
  test(`a table in ${locale} keeps its names and headings whole at 320 px and in large text`, async ({
    device,
    site,
  }) => {
    const page = await device({ locale });
    const { id, token } = await site.api("POST", "/groups", { title: "Family", name: "Maximiliane" });
    await site.api("POST", `/groups/${id}/members`, { name: "Anne-Sophie Schneider" });
    const { puzzle } = await daily("climb", TODAY, Date.now());
    const results = [{ puzzle, moves: climbMoves(puzzle, 16), date: TODAY }];
    await site.api("POST", `/groups/${id}/results`, { results }, token);
    await useWideFonts(page);
    await setTime(page, `${TODAY}T12:00Z`);
    await page.goto(`/groups/${id}`);
    await rows(page).first().getByRole("button").tap();
    await expect(page.locator(".group-table thead th")).toHaveCount(6);
    for (const width of [320, 768]) {
      for (const size of ["100%", "200%"]) {
        await setTextSize(page, size);
        await resize(page, width, 568);
        expect([...(await damagedWords(page)), ...(await crowding(page))], `${width}, ${size}`).toEqual([]);
      }
    }
  });

test("a group in another language says so, and its own daily earns the points", async ({ page, site }) => {
  const { id } = await site.api("POST", "/groups", { title: "Familia", name: "Ana", language: "es" });
  await openToday(page);
  await winByTyping(page);
  await follow(page, `/groups/${id}`);
  await expect(page.getByText("This group plays the dailies in Spanish")).toBeVisible();
  await page.getByLabel("Your name").fill("Sam");
  await button(page, "Join the group").tap();
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText([/Spanish/, "Invite people"]);
  await tapLink(page, "Play today's In And Out");
  await tapKeys(page, spanishKeys((await currentGame(page)).puzzle.word));
  await expect(result(page)).toContainText("You won");
  await follow(page, `/groups/${id}`);
  await expect(rows(page).first()).toHaveText(/Sam you66$/);
});

for (const screen of ["/in-and-out", "/jumble"])
  test(`an earlier win counts in the group, on the board and in the history of a device that gave up and is at ${screen}`, async ({
    page: winner,
    device,
    site,
  }) => {
    const quitter = await device();
    for (const page of [winner, quitter]) await openToday(page);
    const path = await startGroup(winner);
    await linkDevices(winner, quitter);
    const status = async () =>
      (await site.api("GET", `${path}?date=${TODAY}`)).members[0].results["in-and-out"]?.status;
    await winner.route("**/api/**", (route) => route.abort());
    await winByTyping(winner);
    await setTime(quitter, `${TODAY}T12:05Z`);
    await giveUp(quitter);
    await expect.poll(status).toBe("lost");

    if (screen === "/jumble") await tapLink(quitter, "Jumble");
    await winner.unrouteAll();
    await comeBack(winner);
    await expect.poll(status).toBe("won");
    await expect
      .poll(async () => (await storedGames(quitter)).filter(({ finished }) => finished))
      .toHaveLength(2);
    if (screen === "/jumble") await tapLink(quitter, "In And Out");
    await expect(result(quitter)).toContainText("You won");
    for (const page of [winner, quitter]) {
      await openProgress(page);
      await expect(page.getByRole("button", { name: /Won.*Finished first, so it counts/ })).toHaveCount(1);
      await expect(page.getByRole("button", { name: /Gave up.*Second version/i })).toHaveCount(1);
    }
    await quitter.getByRole("button", { name: /Second version/ }).tap();
    await expect(result(quitter)).toContainText("You gave up");
  });
