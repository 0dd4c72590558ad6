import type { Route, WebSocketRoute } from "@playwright/test";
import { stored } from "./database.ts";
import { expect, test } from "./fixtures.ts";
import { crowding, outOfSight, resize } from "./geometry.ts";
import { button, expectTried, key, open, sheet } from "./player.ts";
import { fullRace, hostRace, joinRace, seatBots } from "./racer.ts";
import { inAndOut } from "./screens.ts";

const title = (page) => page.getByRole("heading", { level: 1 });

async function giveUpRace(page) {
  await button(page, "Give up").tap();
  await button(sheet(page), "Give up").tap();
}

test("a race of the usual settings takes two taps, and its Start button stays in view as players join", async ({
  page,
  site,
}) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await open(page, "/jumble");
  await resize(page, 320, 568);
  await button(page, "Menu").tap();
  await page.getByRole("button", { name: "Race your friends" }).waitFor();
  expect(scripts.filter((url) => url.includes("/screens-"))).toEqual([]);
  await page.getByRole("button", { name: "Race your friends" }).tap();
  await page.getByLabel("Your name").fill("Ada");
  await expect(button(page, "Create the race")).toBeInViewport();
  await button(page, "Create the race").tap();
  await expect(page.locator(".race-plan")).toContainText("5 rounds of 1 min 30 sec · Normal");
  await button(page, "Start the race").tap();
  await expect(page.getByText("takes two players")).toBeVisible();
  await seatBots(site, page.url().split("/").at(-1), ["<b>Cy</b>", ..."BCDEFG"]);
  await expect(page.locator(".players bdi")).toHaveText(["Ada", "<b>Cy</b>", ..."BCDEFG"]);
  await expect(page.getByText("takes two players")).toHaveCount(0);
  await expect(button(page, "Start the race")).toBeInViewport({ ratio: 1 });
});

test("a race says that time ran out, who is away and who stands in, and when a rematch has begun", async ({
  page,
  site,
}) => {
  const race = await hostRace(site);
  await joinRace(page, race.url, "Bo");
  const { players, ...waiting } = await race.snapshot();
  const past = new Date(Date.now() - 5000).toISOString();
  const playing = { ...waiting, status: "playing", startsAt: past, endsAt: past, places: 3 };
  const [ada, bo] = players;
  let live: WebSocketRoute;
  await page.routeWebSocket(/\/live$/, (socket) => {
    socket.onMessage(() => socket.send("pong"));
    if (socket.url().includes(waiting.id)) live = socket;
    else socket.send(JSON.stringify({ ...playing, players, now: "2099-01-01T00:00:00.000Z" }));
  });
  await page.reload();
  await expect.poll(() => !!live).toBe(true);
  const show = (snapshot) => live.send(JSON.stringify({ ...snapshot, now: "2099-01-01T00:00:00.000Z" }));

  show({ ...waiting, players, host: 1, standIn: true });
  await expect(page.getByText("The host is away, so you may start")).toBeVisible();
  show({
    ...playing,
    players: [
      { ...ada, away: true },
      { ...bo, status: "won", filled: 3, seconds: 12 },
    ],
  });
  await expect(page.locator(".standings li")).toHaveText([/^Ada away/, /Solved in 12 sec/]);
  await expect(button(page, "The rest are away: end the round")).toBeInViewport();
  const next = (await (await hostRace(site)).snapshot()).id;
  const cutOff = players.map((player) => ({ ...player, status: "lost", cutOff: true, rank: 1 }));
  show({ ...playing, status: "over", players: cutOff, puzzle: inAndOut("car"), next });
  await expect(title(page)).toHaveText("Time ran out");
  await expect(page.getByRole("link", { name: "Watch the rematch" })).toBeInViewport();
});

test("a socket that goes silent without closing is replaced", async ({ page, site }) => {
  const race = await hostRace(site);
  let sockets = 0;
  // The first is connected to nothing, and never closes.
  await page.routeWebSocket(/\/live$/, (socket) => sockets++ > 0 && socket.connectToServer());
  await page.goto(race.url);
  await expect(page.locator(".players bdi")).toHaveText(["Ada"]);
  await expect.poll(() => sockets).toBeGreaterThan(1);
  await site.api("POST", `${new URL(race.url).pathname}/players`, { name: "Bo" });
  await expect(page.locator(".players bdi")).toHaveText(["Ada", "Bo"]);
});

test("a socket that answers pings but brings no snapshot does not freeze the race", async ({
  page,
  site,
}) => {
  const race = await hostRace(site);
  await page.routeWebSocket(/\/live$/, (socket) => socket.onMessage(() => socket.send("pong")));
  await page.goto(race.url);
  await expect(page.locator(".players bdi")).toHaveText(["Ada"]);
  await site.api("POST", `${new URL(race.url).pathname}/players`, { name: "Bo" });
  await expect(page.locator(".players bdi")).toHaveText(["Ada", "Bo"]);
});

test("an answer from the same millisecond does not undo the socket's snapshot", async ({ page, site }) => {
  const race = await hostRace(site);
  const older = await race.snapshot();
  const newer = { ...older, players: [...older.players, { ...older.players[0], seat: 1, name: "Bo" }] };
  await page.routeWebSocket(/\/live$/, (socket) => socket.send(JSON.stringify(newer)));
  const request = new Promise((resolve) => page.route(`**/api/v1/races/${older.id}`, resolve));
  await page.goto(race.url);
  await expect(page.locator(".players bdi")).toHaveText(["Ada", "Bo"]);
  await Promise.all([page.waitForEvent("requestfinished"), (await request).fulfill({ json: older })]);
  await page.waitForTimeout(300);
  await expect(page.locator(".players bdi")).toHaveText(["Ada", "Bo"]);
});

test("a player whom the host removes is left watching, and can join again once the host allows it", async ({
  page,
  device,
}) => {
  await page.goto("/races");
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Create the race").tap();
  await button(page, "Leave").waitFor();
  const guest = await device();
  await joinRace(guest, page.url(), "Bo");
  await button(page, "Remove Bo").tap();
  await expect(guest.getByText("The host has removed you")).toBeVisible();
  await expect(guest.getByText("Nobody can join until the host allows it")).toBeVisible();
  await expect(button(guest, "Join the race")).toHaveCount(0);
  await button(page, "Let people join").tap();
  await button(guest, "Join the race").tap();
  await expect(guest.locator(".players li")).toHaveText(["Adahost", "Boyou"]);
});

test("a party's standings say who hosts once its host has left", async ({ page, site }) => {
  const { id, token } = await site.api("POST", "/races", { game: "jumble", name: "Ada", rounds: 3 });
  await joinRace(page, `${site.url}/races/${id}`, "Bo");
  await seatBots(site, id, ["Cy"]);
  await site.api("POST", `/races/${id}/start`, undefined, token);
  await giveUpRace(page);
  await expect(page.locator(".roles")).toHaveText(["host", "you", ""]);
  await page.request.delete(`/api/v1/races/${id}/players/0`, {
    headers: { authorization: `Bearer ${token}` },
  });
  await expect(page.locator("[aria-current=true] .roles")).toHaveText("you, host");
});

test("a join whose answer is lost keeps its one seat, and a name that is too long is refused", async ({
  page,
  site,
}) => {
  const race = await hostRace(site);
  await page.goto(race.url);
  await page.getByLabel("Your name").fill("x".repeat(25));
  await button(page, "Join the race").tap();
  await expect(page.locator("form").getByRole("alert")).toContainText("24");
  await page.route(/\/players$/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByLabel("Your name").fill("Bo");
  await button(page, "Join the race").tap();
  await expect(page.locator("form").getByRole("alert")).toContainText("did not answer");
  await page.reload();
  await expect(page.locator(".players li")).toHaveText(["Adahost", "Boyou"]);
});

test("a full race's board fits every screen, and a latecomer watches, then joins the rematch", async ({
  page,
  device,
  site,
}) => {
  const race = await fullRace(page, site);
  await expect(button(page, "Clue")).toHaveCount(0);
  await key(page, "e").tap();
  await expectTried(page, "e");
  for (const [width, height] of [
    [320, 568],
    [740, 360],
  ]) {
    await resize(page, width, height);
    expect.soft([...(await outOfSight(page)), ...(await crowding(page))], `${width}x${height}`).toEqual([]);
  }

  const late = await device();
  await late.goto(race.url);
  await expect(title(late)).toHaveText("The race is on");
  await race.giveUpAll();
  await giveUpRace(page);
  await expect(title(late)).toHaveText("Nobody solved it");
  await button(page, "Rematch").tap();
  await late.getByRole("link", { name: "Join the rematch" }).tap();
  await late.getByLabel("Your name").fill("Di");
  await button(late, "Join the race").tap();
  await expect(page.locator(".players bdi")).toHaveText(["Bo", "Di"]);
});

test("a race is gone only if our own server says so, and not when a proxy refuses", async ({
  page,
  site,
}) => {
  const race = await hostRace(site);
  await page.routeWebSocket(/\/live$/, (socket) => socket.close());
  await page.route("**/api/v1/races/*", (route) => route.fulfill({ status: 403, json: { code: 403 } }));
  await page.goto(race.url);
  await expect(title(page)).toHaveText("The race is out of reach");
  await page.unroute("**/api/v1/races/*");
  await expect(page.getByLabel("Your name")).toBeVisible();
  for (const id of ["0".repeat(32), "cut-off"]) {
    await page.goto(`${site.url}/races/${id}`);
    await expect(title(page)).toHaveText("No such race");
  }
});

for (const [label, path, states] of [
  ["Leave", /\/players\/1\?/, ["ended"]],
  ["Rematch", /\/rematch$/, ["active", "active"]],
] as const)
  test(`a late answer to ${label} does not take a player from the screen that they have moved on to`, async ({
    page,
    site,
  }) => {
    const race = await hostRace(site);
    await joinRace(page, race.url, "Bo");
    if (label === "Rematch") {
      await race.start();
      await race.end();
    }
    const held = Promise.withResolvers<Route>();
    await page.route(path, held.resolve);
    await button(page, label).tap();
    const request = await held.promise;
    await button(page, "Menu").tap();
    await page.getByRole("button", { name: "Race your friends" }).tap();
    await expect(button(page, "Create the race")).toBeVisible();
    await request.continue();
    await expect
      .poll(async () => (await stored(page, "memberships")).map(({ state }) => state))
      .toEqual(states);
    await expect(page).toHaveURL(/\/races$/);
  });
