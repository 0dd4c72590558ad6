import type { Route } from "@playwright/test";
import { listPath } from "../../web/navigation/links.ts";
import { expect, test } from "./fixtures.ts";
import { crowding, finishMotion, outOfSight } from "./geometry.ts";
import { button, key, leaveProgress, listed, openProgress, pauseClock } from "./player.ts";
import { joinRace, seatBots } from "./racer.ts";
import { changeScreen, follow } from "./screens.ts";
import { slowLink } from "./slow-link.ts";

const title = (page) => page.getByRole("heading", { level: 1 });
const listOf = (game, words) => ({ title: "Animals", game, entries: words.map((word) => ({ word })) });

/** A party whose host has no browser, and no seat unless the settings have a name. */
async function hostParty(site, settings) {
  const { id, token } = await site.api("POST", "/races", { game: "in-and-out", seats: 40, ...settings });
  return {
    id,
    path: `/races/${id}`,
    ask: (method, path) => site.api(method, `/races/${id}${path}`, undefined, token),
    drop: (seat) =>
      fetch(`${site.url}/api/v1/races/${id}/players/${seat}`, {
        method: "DELETE",
        headers: { authorization: `Bearer ${token}` },
      }),
  };
}

test("a new host's stray tap leaves the podium up, and they can reopen it and keep the first host's list", async ({
  page,
  site,
}) => {
  const party = await hostParty(site, { name: "Ada", list: listOf("in-and-out", ["quux"]) });
  await page.clock.install();
  await joinRace(page, party.path, "Bo");
  await seatBots(site, party.id, ["Cy"]);
  await party.ask("POST", "/start");
  await key(page, "e").waitFor();
  await pauseClock(page);
  await party.ask("POST", "/end");
  await party.drop(0);
  const playAgain = button(page, "Play again");
  await expect(playAgain).toBeVisible();
  await page.clock.runFor(1000);
  for (const target of [playAgain, page.getByRole("link", { name: "Play solo" })]) {
    const { x, y, width, height } = await target.boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
  await page.clock.resume();
  await playAgain.tap({ trial: true });
  expect(await site.api("GET", party.path)).not.toHaveProperty("next");

  await playAgain.tap();
  await button(page, "Last standings").tap();
  await expect(page.locator(".standings bdi")).toHaveText(["Bo", "Cy"]);
  await button(page, "Back to the lobby").tap();
  await button(page, "Change").tap();
  await page.getByLabel("Time a round").selectOption("45");
  await button(page, "Save").tap();
  await expect(page.locator(".race-plan")).toContainText("1 round of 45 sec · Animals");
  await button(page, "Start the race").tap();
  await key(page, "e").waitFor();
  await page.keyboard.type("qux");
  await expect(title(page)).toHaveText("Solved");
});

test("letters that a round's end left waiting are named, in a tab that stayed and in one that was closed", async ({
  page,
  device,
  site,
}) => {
  using link = await slowLink(site, 200);
  const party = await hostParty(site, { rounds: 3 });
  const other = await device();
  const url = link.url + party.path;
  for (const phone of [page, other]) await joinRace(phone, url, "Bo");
  await party.ask("POST", "/start");
  for (const phone of [page, other]) await key(phone, "e").waitFor();
  link.cut();
  for (const phone of [page, other]) await phone.keyboard.type("ea");
  await expect(other.getByText("This is kept")).toBeVisible();
  await other.goto("about:blank");
  await party.ask("POST", "/end");
  await party.ask("POST", "-2/end");
  link.mend();
  await other.goto(url);
  for (const phone of [page, other])
    await expect(phone.locator(".notice")).toHaveText("Round 1 had ended. Not played: E and A.");
});

test("a solver who leaves has the word in Progress, and a latecomer has a row and can leave", async ({
  page,
  site,
}) => {
  const party = await hostParty(site, { list: listOf("in-and-out", ["tea", "eat"]), rounds: 2 });
  await joinRace(page, party.path, "Bo");
  await seatBots(site, party.id, ["Cy"]);
  await party.ask("POST", "/start");
  await key(page, "e").waitFor();
  await page.keyboard.type("tea");
  const leave = async () => {
    await button(page, "Leave the race").tap();
    await button(page, "Leave").tap();
    await page.locator(".stage").waitFor();
  };
  await leave();
  await openProgress(page, "Other games");
  await expect(listed(page)).toHaveText([/^(tea|eat).*Race/i]);
  await leaveProgress(page);

  await follow(page, party.path);
  await button(page, "Join the race").tap();
  await expect(page.locator(".standings [aria-current=true]")).toHaveText("Bo next round");
  await leave();
  expect(await site.api("GET", party.path)).not.toHaveProperty("latecomers");
});

test("the wake lock is asked for on Join and on a tap after it is lost, and a player removed while away is told", async ({
  page,
  site,
}) => {
  // WebKit grants it only just after a tap.
  await page.addInitScript(() => {
    let isTapped = false;
    addEventListener("pointerdown", () => (isTapped = true), true);
    window.locks = [];
    navigator.wakeLock.request = async () => {
      if (!isTapped) throw new DOMException("No recent tap", "NotAllowedError");
      isTapped = false;
      const lock = { released: false, release: async () => (lock.released = true) };
      window.locks.push(lock);
      return lock;
    };
  });
  const released = () => page.evaluate(() => window.locks.map((lock) => lock.released));
  const party = await hostParty(site, {});
  await joinRace(page, party.path, "Bo");
  await title(page).tap();
  expect(await released()).toEqual([false]);
  await page.evaluate(() => window.locks[0].release());
  await title(page).tap();
  await expect.poll(released).toEqual([true, false]);
  await follow(page, "/jumble");
  await expect.poll(released).toEqual([true, true]);

  await party.drop(0);
  await page.reload();
  await expect(page.locator(".notice")).toHaveText("The host has removed you from your last race.");
});

test("a German projector at 1024x768 shows 30 whole names, the tie-breaks, and no two buttons alike", async ({
  device,
  site,
}) => {
  const tv = await device({
    viewport: { width: 1024, height: 768 },
    isMobile: false,
    hasTouch: false,
    locale: "de",
  });
  await tv.goto(listPath(listOf("in-and-out", ["tea", "eat"])).replace("/list#", `${site.url}/lists/copy#`));
  await changeScreen(tv, () => tv.locator("main .primary").click());
  await follow(tv, "/races");
  await tv.getByRole("radio", { name: "Nur leiten" }).check();
  await tv.getByLabel("Wörter").selectOption("Animals");
  await changeScreen(tv, () => button(tv, "Rennen erstellen").click());
  const path = new URL(tv.url()).pathname;
  const tokens = [];
  for (const first of ["Alexander", "Alexandra", "Mohammed", "Lea", "WOLFGANG", "Ida"])
    for (const last of ["Müller", "Möller", "Schmidt-Wagner", "Schmidt-Weber", "B."])
      tokens.push((await site.api("POST", `${path}/players`, { name: `${first} ${last}` })).token);
  await expect(tv.locator(".players li")).toHaveCount(30);
  const solveAll = async (round) => {
    const moves = [..."tea"].map((letter) => ({ letter }));
    for (const token of tokens) await site.api("POST", `${round}/moves`, { moves }, token);
  };
  const expectWhole = async (stage) => {
    await tv.locator(`.big-screen[data-stage=${stage}]`).waitFor();
    // A row under the pointer shows its ×.
    await tv.mouse.move(0, 0);
    await finishMotion(tv);
    const cut = await tv
      .locator(".crowd bdi")
      .evaluateAll((all) =>
        all
          .filter(
            (name) =>
              name.scrollWidth > name.clientWidth + 1 || name.offsetHeight > name.closest("li").offsetHeight,
          )
          .map((name) => name.textContent),
      );
    expect([
      ...cut,
      ...(await outOfSight(tv, ".big-screen :is(li, .button)")),
      ...(await crowding(tv)),
    ]).toEqual([]);
  };
  await expectWhole("waiting");
  await button(tv, "Rennen starten").click();
  await expectWhole("playing");
  await button(tv, "Runde beenden").click();
  await expect(tv.locator(".big-bottom .button")).toHaveText(["Schließen", "Abbrechen", "Jetzt beenden"]);
  await solveAll(path);
  await tv.locator("[data-stage=playing] h1", { hasText: "Runde 2" }).waitFor();
  await solveAll(`${path}-2`);
  await expectWhole("final");
  await expect(tv.locator(".tie-break")).toHaveCount(29);
  await expect(tv.getByText("Bei Gleichstand")).toBeVisible();
  await button(tv, "Noch einmal").click();
  await expectWhole("waiting");
  await expect(tv.locator(".screen-shield")).toHaveCount(0);
  await tv.locator(".players li").first().hover();
  await tv.locator(".removal").first().click();
  await button(tv, "Beitritt erlauben").waitFor();
  await expectWhole("waiting");
});

test("a Spell list is raced as In And Out, and its word is then shown as it was written", async ({
  page,
  site,
}) => {
  const list = { title: "Days", game: "spell", entries: [{ word: "monday", written: "Monday" }] };
  const party = await hostParty(site, { name: "Ada", game: undefined, list });
  await joinRace(page, party.path, "Bo");
  await party.ask("POST", "/start");
  await key(page, "e").waitFor();
  await party.ask("POST", "/end");
  await expect(page.locator(".race-word .as-written")).toHaveText("Monday");
});

test("the last standings lose the name of a player who leaves while they are loading", async ({
  page,
  site,
}) => {
  const party = await hostParty(site, { rounds: 1 });
  await joinRace(page, party.path, "Bo");
  await seatBots(site, party.id, ["Cy", "Di"]);
  for (const step of ["/start", "/end", "/rematch"]) await party.ask("POST", step);
  await expect(button(page, "Last standings")).toBeVisible();
  const fetched = Promise.withResolvers<() => Promise<void>>();
  await page.route(
    "**/api/v1/races/*",
    async (route) => {
      const response = await route.fetch();
      fetched.resolve(() => route.fulfill({ response }));
    },
    { times: 1 },
  );
  await button(page, "Last standings").tap();
  const answerLate = await fetched.promise;
  await party.drop(1);
  await expect(page.locator(".standings")).toContainText("Di");
  await answerLate();
  await expect(page.locator(".standings")).not.toContainText("Cy");
});

test("a late answer to a code does not take a player from the board that they have moved on to", async ({
  page,
  site,
}) => {
  const { code } = await site.api("POST", "/races", { game: "in-and-out", seats: 40, rounds: 2 });
  const held = Promise.withResolvers<Route>();
  await page.route("**/api/v1/codes/*", held.resolve);
  await page.goto(`/join/${code}`);
  const request = await held.promise;
  await page.getByRole("link", { name: "Jumble" }).tap();
  await expect(page.locator(".tray")).toBeVisible();
  const answered = page.waitForEvent("requestfinished", (each) => each === request.request());
  await request.continue();
  await answered;
  await button(page, "Clue").tap();
  await expect(page.locator(".note")).toContainText("Clue:");
  await expect(page).toHaveURL(/\/jumble$/);
});
