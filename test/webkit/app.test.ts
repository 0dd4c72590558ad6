// The built app, from outside: nothing here imports its code.
import { randomUUID } from "node:crypto";
import { appendFile, cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { SANDBOX, snippet, startHost } from "../browser/host.ts";
import { test } from "./fixtures.ts";
import { button, key, slot, tile } from "./player.ts";

const OTHER_GAMES = { css: ".choice label", name: "^Other games" };

const RIDDLE = {
  game: "riddle",
  question: "Where did the horse buy its saddle?",
  answer: "on e-bay",
  rows: [
    { word: "stone", scramble: "netos", circled: [2, 3] },
    { word: "earth", scramble: "thare", circled: [0] },
    { word: "bridge", scramble: "gidreb", circled: [0] },
    { word: "daily", scramble: "lydia", circled: [1, 4] },
  ],
};

async function openGame(player, site, puzzle) {
  const id = randomUUID();
  expect(await site.api("PUT", `/games/${id}`, { puzzle })).toMatchObject({ status: "playing" });
  await player.open(`${site.url}/games/${id}`);
  await player.see(".heading", "From a link");
  return id;
}

/** Waits until the server has the game as won, and gives its moves. */
async function expectWin(player, site, id) {
  await player.see("#result", "You won");
  await expect.poll(() => site.api("GET", `/games/${id}`)).toMatchObject({ status: "won" });
  await player.shoot("won");
  return (await site.api("GET", `/games/${id}`)).moves;
}

const results = (moves) => moves.map(({ result }) => result).join(" ");

test("in-and-out: won by clicks and typing, through a miss, a hint and a reload", async ({
  site,
  player,
}) => {
  const id = await openGame(player, site, { game: "in-and-out", word: "planet" });
  await player.shoot("new");
  await player.click(key("p"), key("z"));
  await player.see(".stage", "4 guesses left");
  await player.shoot("out");
  await player.type("q");
  await player.click(button("Reveal"));
  await player.see(".word", /^PL/);
  await player.reload();
  await player.see(".word", /^PL/);
  await player.shoot("reloaded");
  await player.type("ane");
  await player.click(key("t"));
  expect(results(await expectWin(player, site, id))).toBe("hit miss clear revealed hit hit hit hit");
});

test("jumble: won by clicks, a drag and typing, through a mistake, a hint and a reload", async ({
  site,
  player,
}) => {
  const id = await openGame(player, site, {
    game: "jumble",
    word: "yeast",
    scramble: "styea",
    clue: "It makes bread rise",
  });
  await player.click(tile("t"));
  await player.click(button("Guess it"));
  await player.type("ye");
  await player.shoot("guessing");
  await player.click(button("Back to tiles"));
  await player.drag(tile("y"), slot(0));
  await player.see(".word", /^Y/);
  await player.click(button("Clue"));
  await player.see(".note", "Clue: It makes bread rise");
  await player.shoot("clue");
  await player.reload();
  await player.see(".word", /^Y/);
  await player.shoot("reloaded");
  await player.click(slot(4), tile("t"));
  await player.type("eas");
  expect(results(await expectWin(player, site, id))).toBe("incorrect correct clue correct correct");
});

test("riddle: won by clicks, a drag and typing, through a mistake, a hint and a reload", async ({
  site,
  player,
}) => {
  const id = await openGame(player, site, RIDDLE);
  await player.shoot("new");
  await player.click(tile("e"), button("Reveal"));
  await player.drag(tile("t"), slot(1));
  await player.click(tile("o"));
  await player.see('[data-row="0"]', /^STO/);
  await player.reload();
  await player.see('[data-row="0"]', /^STO/);
  await player.shoot("reloaded");
  await player.type("neearthbridgedaily");
  await player.see(".collected", "ONEBAY");
  await player.shoot("answer");
  await player.type("onebay");
  expect(results(await expectWin(player, site, id))).toBe(`incorrect revealed${" correct".repeat(7)}`);
});

test("upgrade: a tab of a build with an older database is reloaded onto its game", async ({
  site,
  player,
  onTestFinished,
}) => {
  await player.open(`${site.url}/riddle`);
  await expect.poll(() => player.run(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  await player.click({ css: ".tabs a", name: "^In And Out" }, key("s"));
  const place = () => player.run(() => [location.pathname, history.state?.gameId, "isOld" in window]);
  const [path, id] = await place();
  await expect.poll(async () => (await site.api("GET", `/games/${id}`)).moves).toHaveLength(1);

  const next = await mkdtemp(join(tmpdir(), "pocketword-next-"));
  onTestFinished(() => rm(next, { recursive: true }));
  await cp("dist/web", next, { recursive: true });
  await appendFile(join(next, "sw.js"), "\n// The next build.");
  await site.restart(next);
  await player.run(async () => {
    window.isOld = true;
    // This note is all that tells the installed build from one with an older database.
    await (await caches.open("notes")).delete("/database-version");
    void (await navigator.serviceWorker.ready).update();
  });
  await expect.poll(place).toEqual([path, id, false]);
  await player.see(".stage", "guesses left");
});

test("offline: a daily is won with the server stopped, which then gets every move", async ({
  site,
  player,
}) => {
  await player.open(`${site.url}/in-and-out/2026-01-02`);
  await expect.poll(() => player.run(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  await player.click(key("s"));
  const id = await player.run(() => history.state.gameId);
  await expect.poll(async () => (await site.api("GET", `/games/${id}`)).moves).toHaveLength(1);

  await site.stop();
  await player.click(key("z"));
  await player.see(".stage", "4 guesses left");
  await player.shoot("out");
  await player.reload();
  await player.see(".stage", "4 guesses left");
  await player.shoot("reloaded");
  await player.type("qtone");
  await player.see("#result", "You won");
  await player.shoot("unsent");

  await site.restart();
  await expect
    .poll(() => site.api("GET", `/games/${id}`), { timeout: 60_000 })
    .toMatchObject({ status: "won" });
  const moves = await expectWin(player, site, id);
  expect(moves.map(({ letter }) => letter).join("")).toBe("szqtone");
});

test("race: a rival arrives over the socket, and a win leads to the standings", async ({ site, player }) => {
  const host = await site.api("POST", "/races", { game: "jumble", level: "easy", name: "Ada" });
  const race = `/races/${host.id}`;
  await player.open(site.url + race);
  await player.click({ css: "form input" });
  await player.type("Bo");
  await player.shoot("invitation");
  await player.click(button("Join the race"));
  await player.see("button", "Leave");

  // The app falls back on fetching the snapshot, which would hide a socket that does not work.
  await player.run(() => {
    window.realFetch = fetch;
    window.fetch = () => new Promise(() => {});
  });
  const rival = await site.api("POST", `${race}/players`, { name: "Cy" });
  await player.see(".players bdi", "AdaBoCy");
  await player.run(() => void Object.assign(window, { fetch: realFetch }));
  await player.shoot("lobby");

  await site.api("POST", `${race}/start`, undefined, host.token);
  await player.see("body", "Get ready");
  await player.shoot("countdown");
  await player.see(".tray", /\w/);
  await player.shoot("board");

  // Nobody knows the word, so each tile is tried in the next slot until one fits.
  const tray = () => player.texts(".tray .tile");
  const shown = async () => `${await player.texts(".score, .tray .tile")}`;
  for (let letters = await tray(); letters.length > 1; letters = await tray()) {
    for (const letter of new Set(letters)) {
      const before = await shown();
      await player.click(tile(letter.toLowerCase()));
      await expect.poll(shown).not.toBe(before);
      if ((await tray()).length < letters.length) break;
    }
  }
  await player.click({ css: ".tray .tile" });
  await player.see("h1", "Solved");
  await player.shoot("solved");

  for (const { token } of [host, rival])
    await site.api("POST", `${race}/moves`, { moves: [{ action: "give-up" }] }, token);
  await player.see("h1", "You won the race");
  await player.see(".standings li", /^1Bo/);
  await player.see(".race-word .example", (await site.api("GET", race)).puzzle.word.toUpperCase());
  await player.shoot("standings");
});

test("together: a linked device's move arrives over the socket, and a daily reaches a group", async ({
  site,
  player,
}) => {
  await player.open(`${site.url}/link`);
  await player.see(".code", /^\w{4}-\w{4}$/);
  await player.shoot("code");
  const { id } = await site.api("POST", `/codes/${await player.texts(".code")}`);
  await site.api("POST", `/players/${id}/sync`, {});
  await player.see("h1", "Linked");
  await player.click({ css: "a", name: "^Play$" });
  await player.see(".indicator", "Linked");

  const date = await player.run(() => new Date().toLocaleDateString("sv"));
  const { puzzle } = await site.api(
    "POST",
    `/games/${(await site.api("POST", "/games", { game: "in-and-out", date })).id}/moves`,
    {
      moves: [{ action: "give-up" }],
    },
  );
  const [letter, ...rest] = new Set(puzzle.word);
  const started = { date, at: new Date().toISOString() };
  const game = { id: randomUUID(), puzzle, moves: [{ letter }], source: "daily", date, started };
  await site.api("POST", `/players/${id}/sync`, { games: [game] });
  await player.see(".word", letter.toUpperCase());
  await player.shoot("move");
  await player.type(rest.join(""));
  await player.see("#result", "You won");

  const group = await site.api("POST", "/groups", { title: "Family", name: "Ada" });
  await player.open(`${site.url}/groups/${group.id}`);
  await player.click({ css: "form input" });
  await player.type("Bo");
  await player.click(button("Join the group"));
  await player.see(".group-table tbody", /^1Bo you66/);
  await player.shoot("table");
});

test("backup: a win comes back by the cookie after the site's storage is erased", async ({
  site,
  player,
}) => {
  const id = await openGame(player, site, { game: "in-and-out", word: "planet" });
  await player.type("planet");
  await expectWin(player, site, id);
  const backedUp = async () => {
    const { link } = await player.run(() => fetch("/api/v1/cookie").then((reply) => reply.json()));
    const body = { device: link?.device };
    return link && (await site.api("POST", `/players/${link.player}/sync`, body)).games;
  };
  await expect.poll(backedUp).toMatchObject([{ id, finished: {} }]);

  // The app does not run on this page, so nothing stores anything again.
  await player.open(`${site.url}/api/docs`);
  const left = await player.run(async () => {
    localStorage.clear();
    await new Promise((resolve) => {
      indexedDB.deleteDatabase("pocketword").onsuccess = resolve;
    });
    return [document.cookie, await indexedDB.databases()];
  });
  expect(left).toEqual(["", []]);
  await player.open(`${site.url}/`);
  await player.click(button("Menu"));
  await player.click(button("Progress"));
  await player.click(OTHER_GAMES);
  await player.see(".game-list", /planet/i);
  await player.shoot("back");
});

test("class: a pupil comes in by their code and spells a word, and the teacher's table shows it", async ({
  site,
  player,
}) => {
  const list = { title: "Week 1", game: "spell", entries: [{ word: "island" }] };
  const { id, token } = await site.api("POST", "/groups", { title: "3B", list });
  const asTeacher = (path, body?) => site.api("POST", `/groups/${id}${path}`, body, token);
  const { members } = await asTeacher("/roster", { names: ["Ada", "Ben"] });
  await player.open(`${site.url}/join/${members[0].code}`);
  await player.see("main", "Hello, Ada!");
  await player.click(button("Week 1"));
  await player.click(key("i"));
  await player.type("land");
  await player.click(button("Check"));
  await player.see(".score", "2 tries left");
  await player.type("isl");
  await player.shoot("spelling");
  await player.type("and");
  await player.click(button("Check"));
  await player.see("#result", "You won");
  await expect
    .poll(() => site.api("GET", `/groups/${id}/marks`, undefined, token))
    .toMatchObject({ members: [{ done: 1 }, { done: 0 }] });

  await player.open(`${site.url}/join/${(await asTeacher("/key")).key}`);
  await player.see("main", "2 pupils · 1 finished");
  await player.click({ css: ".mark-book button", name: "Ada" });
  await player.see(".pupil-details", /5 points.*island.*iland/i);
  await player.shoot("table");
});

test("sheets: a review from a Web Worker, the menu, an import and Progress", async ({ site, player }) => {
  const close = async () => {
    await player.click(button("Close"));
    await expect.poll(() => player.texts("dialog[open]")).toEqual([]);
  };
  const id = await openGame(player, site, { game: "in-and-out", word: "planet" });
  await player.type("ezqplant");
  await expectWin(player, site, id);
  await player.click(button("Review"));
  await player.see("dialog", /The coach (won|lost) this word/, 60_000);
  await player.click(button("Next move"));
  await player.see(".step h3", "2. Z while IN: a miss");
  await player.shoot("review");
  await close();

  await player.click(button("Menu"));
  await player.see("dialog", "Devices and data");
  await player.shoot("menu");
  await player.click(button("Devices and data"));
  await player.see("main label", "Import");
  await player.chooseFile(join(import.meta.dirname, "export.json"));
  await player.see("main", "Imported 1 game.");
  await player.shoot("imported");

  await player.click(button("Menu"), button("Progress"));
  await player.click(OTHER_GAMES);
  // Played and won.
  await expect.poll(() => player.texts(".figures dd")).toEqual(["2", "1"]);
  await player.shoot("progress");
});

describe("in a Turkish browser", () => {
  test.override({ locale: "tr_TR" });

  test("language: a first visit is Turkish throughout, and plays with the server stopped", async ({
    site,
    player,
  }) => {
    await player.open(site.url);
    await player.see(".key", /Ğ.*İ/);
    await player.see(".stage", "5 hak kaldı");
    await player.shoot("first");
    await expect.poll(() => player.run(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    await site.stop();
    // Unlike a reload, this leaves the first page frozen for Back, where it must not hold the database.
    await player.open(`${site.url}/jumble`);
    await player.click(button("İpucu"));
    await player.see(".note", /İpucu: \p{Lu}/u);
    await player.shoot("clue");
  });
});

test.for(["", SANDBOX])(
  "embed: another site's frames play, and leave that site alone %s",
  async (sandbox, { site, player, onTestFinished }) => {
    const host = await startHost();
    onTestFinished(host.stop);
    const frames = ["/embed/in-and-out/2026-01-02", "/embed/riddle/2026-07-21", "/privacy"];
    const [word, riddle, app] = frames.map((path) => snippet(site.url + path, sandbox));
    // The driver clicks by the page's coordinates, so the frame that is played lies at its corner.
    await player.open(
      host.publish(`${word}<input autofocus><div style="height:1000px"></div>${riddle}${app}`),
    );
    const hostState = () => player.run(() => [document.activeElement.tagName, scrollY, history.length]);
    const [, , length] = await hostState();
    await player.enter(1);
    await player.see(".question", /\w/);
    await player.enter(null);
    expect(await hostState()).toEqual(["INPUT", 0, length]);
    await player.enter(2);
    expect(await player.run(() => document.title)).toBe("");
    await player.enter(null);

    await player.enter(0);
    const point = await player.locate(key("s"));
    // From outside, since the driver itself gives the keyboard to a frame that it enters.
    await player.enter(null);
    await player.click({ css: "input" });
    await player.clickAt(point);
    await player.type("z");
    expect(await player.run(() => document.querySelector("input").value)).toBe("");
    await player.enter(0);
    await player.see(".stage", "4 guesses left");
    await player.enter(null);
    await player.reload();
    await player.enter(0);
    await player.see(".stage", "4 guesses left");
    await player.click(button("Give up"));
    await player.shoot("asking");
    await player.click(button("Give up"));
    await player.see("#result", "You gave up");
    await player.shoot("over");
    await player.enter(null);
    await expect
      .poll(() => player.run(() => window.heard))
      .toMatchObject([{ source: "pocketword", status: "lost" }]);
    expect((await hostState()).slice(1)).toEqual([0, length]);
  },
);
