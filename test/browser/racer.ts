// Racing, by API and by page.
import { expect } from "@playwright/test";
import { button } from "./player.ts";

export async function hostRace(site, game = "in-and-out", rivals = []) {
  const race = await site.api("POST", "/races", { game, name: "Ada" });
  const tokens = [race.token];
  for (const name of rivals)
    tokens.push((await site.api("POST", `/races/${race.id}/players`, { name })).token);
  const post = (path, body?, token = race.token) => site.api("POST", `/races/${race.id}${path}`, body, token);
  return {
    url: `${site.url}/races/${race.id}`,
    snapshot: () => site.api("GET", `/races/${race.id}`),
    start: () => post("/start"),
    end: () => post("/end"),
    giveUpAll: () =>
      Promise.all(tokens.map((token) => post("/moves", { moves: [{ action: "give-up" }] }, token))),
  };
}

export async function joinRace(page, url, name) {
  await page.goto(url);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join the race").tap();
  await expect(button(page, "Leave")).toBeVisible();
}

/** Seven rivals with long names, and the page on its board. */
export async function fullRace(page, site, game = "in-and-out") {
  const race = await hostRace(
    site,
    game,
    Array.from({ length: 6 }, (_, index) => `${"W".repeat(23)}${index}`),
  );
  await joinRace(page, race.url, "Bo");
  expect(await race.start()).toMatchObject({ status: "playing" });
  await page.locator(".stage").waitFor();
  return race;
}

/** Players who have no browser. `solve` takes a round's id and word, and makes `mistakes(index)` on the way. */
export async function seatBots(site, id, names) {
  const tokens = [];
  for (const name of names) tokens.push((await site.api("POST", `/races/${id}/players`, { name })).token);
  return {
    async solve(round, word, mistakes = (_) => 0) {
      const wrong = word.slice(1) + word[0];
      for (const [index, token] of tokens.entries()) {
        const moves = [...Array(mistakes(index)).fill({ word: wrong }), { word }];
        expect(await site.api("POST", `/races/${round}/moves`, { moves }, token)).toMatchObject({
          status: "won",
        });
      }
    },
  };
}
