import { listPath } from "../../web/navigation/links.ts";
import { expect, test } from "./fixtures.ts";
import { crowding, finishMotion, outOfSight, resize } from "./geometry.ts";
import { enterCode, shownCode } from "./linking.ts";
import {
  button,
  closeSheet,
  indicator,
  leaveProgress,
  listed,
  openProgress,
  playTiles,
  sheet,
} from "./player.ts";
import { joinRace, seatBots } from "./racer.ts";
import { changeScreen, follow, tapLink } from "./screens.ts";
import { slowLink } from "./slow-link.ts";

const TV = { viewport: { width: 1920, height: 1080 }, isMobile: false, hasTouch: false };
const WORDS = ["planet", "ice cream"];
const LIST = {
  title: "Ours",
  game: "jumble",
  showClues: true,
  entries: WORDS.map((word) => ({ word, clue: `${word.length} long` })),
};

const title = (page) => page.getByRole("heading", { level: 1 });
const rows = (page) => page.locator(".standings li");

async function wordOnBoard(page) {
  const [, length] = /Clue: (\d+)/.exec(await page.locator(".note", { hasText: "Clue:" }).textContent());
  return WORDS.find((word) => word.length === Number(length));
}

async function expectFilled(tv) {
  const parts = ".big-screen :is(h1, li, .code, .qr-code, .button, .tile)";
  await finishMotion(tv);
  expect([...(await outOfSight(tv, parts)), ...(await crowding(tv))]).toEqual([]);
}

test("a party of 40 at 200 ms: a TV, three phones, a drop-out, a latecomer, a restart and Play again", async ({
  page: ada,
  device,
  ownSite,
}) => {
  test.slow();
  using link = await slowLink(ownSite, 200);
  using tunnel = await slowLink(ownSite, 200);
  const [tv, bo, cy] = [await device(TV), await device(), await device()];
  const heard = [];
  tv.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(payload)));

  await tv.goto(link.url + listPath(LIST).replace("/list#", "/lists/copy#"));
  await changeScreen(tv, () => button(tv, "Save the list").click());
  await follow(tv, "/races");
  await tv.getByLabel("Words").selectOption("Ours");
  await expect(tv.getByLabel("Rounds")).toHaveValue("2");
  await button(tv, "Create the race").click();
  const code = await shownCode(tv);
  const id = tv.url().split("/").at(-1);

  await ada.goto(`${link.url}/join`);
  await enterCode(ada, code.toLowerCase());
  await ada.getByLabel("Your name").fill("Ada");
  await button(ada, "Join the race").tap();
  await expect(ada.getByText("Waiting for the host")).toBeVisible();
  await joinRace(bo, `${tunnel.url}/races/${id}`, "Bo");
  await expect(tv.locator(".players li")).toHaveCount(2);
  await expectFilled(tv);
  const names = ["Sam", "Sam", "W".repeat(24), ...Array.from({ length: 34 }, (_, index) => `Bot ${index}`)];
  const bots = await seatBots(ownSite, id, names);
  await expect(tv.locator(".players .twin")).toHaveText(["#3", "#4"]);
  await expect(tv.locator(".players li")).toHaveCount(39);
  await expectFilled(tv);
  await button(ada, "How to play").tap();
  await expect(sheet(ada).locator("h3")).toHaveText(["In a race", /the tray holds/]);
  await closeSheet(ada);
  await button(tv, "Start the race").dblclick();

  const first = await wordOnBoard(ada);
  await resize(ada, 320, 568);
  await expect(indicator(ada)).toHaveText("1st of 39");
  await expect(ada.locator(".rivals li")).toHaveCount(4);
  expect([...(await outOfSight(ada)), ...(await crowding(ada))]).toEqual([]);
  await wordOnBoard(bo);
  tunnel.cut();
  await playTiles(bo, first[0]);
  await expect(bo.locator(".note")).toContainText("race's clock runs on");
  await cy.goto(`${link.url}/join/${code}`);
  await cy.getByLabel("Your name").fill("Cy");
  await button(cy, "Join the race").tap();
  await expect(cy.getByText("play from the next round")).toBeVisible();
  await expect(tv.getByText("1 player joins at the next round")).toBeVisible();
  await ada.keyboard.type(first);
  await expect(title(ada)).toHaveText("Solved");
  await bots.solve(id, first, () => 3);
  await expect(rows(tv).and(tv.locator("[data-status='won']"))).toHaveCount(38);
  await expectFilled(tv);
  expect(heard.filter((message) => WORDS.some((word) => message.includes(word)))).toEqual([]);
  tunnel.mend();
  await bo.reload();
  await expect(bo.locator(".note")).toContainText("fits");
  await bo.keyboard.type(first.slice(1));

  await expect(title(ada)).toHaveText("You won round 1");
  await expect(tv.locator(".race-word .tile")).toHaveText([...first.replace(" ", "").toUpperCase()]);
  await expect(rows(tv).first()).toContainText(/^1Ada.*\+77$/);
  await expectFilled(tv);
  const second = WORDS.find((word) => word !== first);
  expect(heard.filter((message) => message.includes(second))).toEqual([]);
  await expect(cy.locator(".race-word")).toBeVisible();
  await expect(cy.getByText("play from the next round")).toBeVisible();
  await tv.goto("about:blank");
  await ownSite.restart();
  await tapLink(bo, "Riddle");
  await bo.getByRole("link", { name: "Return to your race" }).tap();
  await tv.goto(`${link.url}/races/${id}`);

  for (const phone of [cy, bo]) {
    expect(await wordOnBoard(phone)).toBe(second);
    await phone.keyboard.type(second);
    await expect(title(phone)).toHaveText("Solved");
  }
  await button(ada, "Give up").tap();
  await expect(sheet(ada)).toBeVisible();
  await button(tv, "End the round").click();
  await button(tv, "End it now").click();
  await expect(tv.locator(".podium li")).toHaveText([
    /^Bo1 12 points/,
    /^(Ada|Cy)2 7 points/,
    /^(Ada|Cy)3 7 points/,
  ]);
  await expectFilled(tv);
  await expect(title(bo)).toHaveText("You won the race");
  await expect(bo.locator(".own-standing"), "The winner is told once").toHaveCount(0);
  await expect(ada.locator(".standings [aria-current='true']")).toContainText("Stopped at 0 of");
  await expect(sheet(ada)).toBeHidden();
  await openProgress(bo, "Other games");
  await expect(listed(bo)).toHaveText([second, first].map((word) => RegExp(`^${word}.*Race`, "i")));
  await leaveProgress(bo);

  await cy.getByRole("link", { name: "Play solo" }).tap();
  await changeScreen(tv, () => tv.getByRole("link", { name: "Exit" }).click());
  await tv.getByRole("link", { name: "Return to your race" }).click();
  await expect(cy.locator(".stage")).toBeVisible();
  await expect(cy.getByRole("link", { name: "Return to your race" })).toHaveCount(0);
  await button(tv, "Play again").click();
  await button(tv, "Change").click();
  await tv.goBack();
  await button(tv, "Change").click();
  await tv.getByLabel("Words").selectOption("Pocketword's own");
  await tv.getByLabel("Time a round").selectOption("30");
  await button(tv, "Save").click();
  await expect(ada.locator(".race-plan")).toHaveText("2 rounds of 30 sec · Normal");
  await expect(ada.locator(".players li")).toHaveCount(40);
  await expect(button(ada, "Leave")).toBeInViewport();
  expect(await shownCode(tv)).toBe(code);
  await resize(tv, 320, 568);
  expect(await outOfSight(tv, ".code, .qr-code, .button")).toEqual([expect.stringContaining("page scrolls")]);
});
