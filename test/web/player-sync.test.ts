import { afterEach, beforeEach, expect, test } from "vitest";
import { MAX_ENTRIES } from "../../shared/lists/list.ts";
import { OFFER_MINUTES } from "../../shared/people/player.ts";
import { saveGame } from "../../web/storage/games.ts";
import { LISTS } from "../../web/storage/made.ts";
import { statsOf } from "../../web/storage/stats.ts";
import { MAX_BODY_BYTES } from "../../worker/http/body.ts";
import { LOSS, played, playedDaily, WIN } from "./records.ts";
import { Clock } from "./simulation/clock.ts";
import { begun, CAR, ID, letters, listOf, savedList } from "./simulation/fixtures.ts";
import { press } from "./simulation/input.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";
import { OUTAGES, ScriptedNetwork } from "./simulation/network.ts";
import type { Players } from "./simulation/players.ts";
import { problem, response } from "./simulation/responses.ts";
import { Server } from "./simulation/server.ts";
import { Tab } from "./simulation/tab.ts";

const PLAYER = "the-player-of-both";
const DAILY = { source: "daily", date: "2026-03-09" };

let clock: Clock;
let players: Players;
let server: Server;

beforeEach(() => {
  clock = new Clock();
  server = new Server();
  players = server.players;
});

afterEach(() => clock.restore());

let made = 0;

function device(records = []) {
  const disk = new MemoryDisk(records);
  const network = new ScriptedNetwork(server);
  const tab = new Tab(disk, network.api);
  const name = `the-device-number-${made++}`;
  return {
    disk,
    network,
    tab,
    sync: tab.sync,
    ids: () =>
      disk
        .rows("games")
        .map(({ id }) => id)
        .sort(),
    lists: () => disk.rows("lists").toSorted((one, other) => (one.id < other.id ? -1 : 1)),
    keep: (...lists) =>
      tab.database.write(async (transaction) => {
        for (const list of lists) await LISTS.put(transaction, list);
      }),
    syncs: () => network.requests.filter(({ kind }) => kind === "players"),
    async join(player = PLAYER) {
      await tab.sync.link(player, name);
      await clock.runUntilQuiet();
    },
    async play(text) {
      for (const letter of text) tab.session.play(press(letter));
      await clock.advance(100);
    },
  };
}

async function linked(...histories) {
  const devices = histories.map(device);
  for (const each of devices) await each.join();
  await wake(...devices);
  return devices;
}

async function wake(...devices) {
  for (const { tab } of devices) {
    tab.wake();
    await clock.runUntilQuiet();
  }
}

const wins = (count, name) => Array.from({ length: count }, (_, index) => played(`${name}-${index}`, WIN));

test("a device that is not linked sends nothing to a player", async () => {
  const phone = device(wins(2, "old"));
  await phone.tab.open(ID, CAR);
  await phone.play(WIN);
  await wake(phone);
  expect(phone.network.requests).not.toEqual([]);
  expect(phone.syncs()).toEqual([]);
});

test("two long histories are merged in pages, with progress that only grows", async () => {
  const [phone, laptop] = [device(wins(450, "phone")), device(wins(250, "laptop"))];
  await phone.join();
  const shares = [];
  laptop.sync.player.progress.subscribe(
    (progress) => progress && shares.push(progress.done / progress.total),
  );
  await laptop.join();
  await wake(phone);
  expect(phone.ids()).toHaveLength(700);
  expect(laptop.ids()).toEqual(phone.ids());
  expect(shares.length).toBeGreaterThan(1);
  expect(shares).toEqual(shares.toSorted());
  expect(laptop.sync.player.progress.value).toBeUndefined();
});

test("a day's sync reads and sends the same after 1,000 games as after 10", async () => {
  const costs = [];
  for (const games of [10, 1000]) {
    const phone = device(wins(games, "old"));
    await phone.join(`the-player-of-${games}-games`);
    phone.disk.reads = phone.network.requests.length = 0;
    await phone.tab.open(`a-game-after-${games}-games`, CAR);
    await phone.play(WIN);
    await wake(phone);
    costs.push([phone.disk.reads, phone.syncs().map(({ body }) => body.games?.length ?? 0)]);
  }
  expect(costs[1]).toEqual(costs[0]);
  expect(costs[0][1]).toEqual([1, 0]);
});

test("moves wait while no other device is awake, and go at once while one is", async () => {
  const [phone] = await linked([], []);
  await phone.tab.open(ID, CAR);
  const sent = () => phone.syncs().findLast(({ body }) => body.games?.length > 0).body.games[0].moves;
  await phone.play("c");
  await phone.play("x");
  expect(sent()).toEqual(letters("c"));
  players.isWatched = () => true;
  phone.sync.syncPlayer();
  await clock.advance(100);
  await phone.play("y");
  expect([sent(), server.moves(ID)]).toEqual([letters("cxy"), letters("c")]);
});

test("four moves on a tab that then closes are all on the other device", async () => {
  const [phone, laptop] = await linked([], []);
  await phone.tab.open(ID, CAR, DAILY);
  for (const letter of "cxya") await phone.play(letter);
  await phone.tab.unload();
  await wake(laptop);
  expect(laptop.disk.row("games", ID).moves).toEqual(letters("cxya"));
});

test("hiding the page in mid-game costs one request to the player, and one to the game", async () => {
  const [phone] = await linked([], []);
  await phone.tab.open(ID, CAR);
  for (const letter of "cx") await phone.play(letter);
  phone.network.requests.length = 0;
  phone.tab.isHidden.value = true;
  await clock.runUntilQuiet();
  expect([phone.network.requests.map(({ kind }) => kind), phone.disk.waiting]).toEqual([
    ["players", "games"],
    [],
  ]);
});

// These are the figures behind "Cost" in docs/hosting.md.
test.each([12, 56])("a game of %i moves, 5 seconds apart, goes to the player twice", async (moves) => {
  const [phone] = await linked([], []);
  phone.network.requests.length = 0;
  await phone.tab.open(ID, { game: "jumble", language: "en", word: "at", scramble: "ta" });
  for (let move = 1; move < moves; move++) {
    phone.tab.session.play({ kind: "drop", row: 0, key: 0, slot: 0 });
    await clock.advance(5001);
  }
  phone.tab.session.play({ action: "give-up" });
  await clock.runUntilQuiet();
  expect(phone.syncs()).toHaveLength(2);
});

test("a daily that is won on one and then lost on the other, offline, is on both twice and counts as won", async () => {
  const [phone, laptop] = await linked([], []);
  for (const [each, moves] of [
    [phone, WIN],
    [laptop, LOSS],
  ]) {
    each.network.intercept = () => "lost";
    await each.tab.open(ID, CAR, DAILY);
    await each.play(moves);
  }
  for (const each of [laptop, phone]) {
    each.network.intercept = () => undefined;
    await clock.advance(120_000);
  }
  await wake(laptop, phone);
  for (const { disk } of [phone, laptop]) {
    const records = disk.rows("games");
    expect(records.map(({ moves }) => moves.length).sort()).toEqual([WIN.length, LOSS.length]);
    expect(statsOf(records, "in-and-out", DAILY.date)).toMatchObject({ played: 1, won: 1, currentStreak: 1 });
  }
});

test("an untouched daily takes up the other device's as soon as that has a move", async () => {
  const [phone, laptop] = await linked([], []);
  await phone.tab.open(ID, CAR, DAILY);
  await laptop.tab.open("the-laptops-own-daily", CAR, DAILY);
  await phone.play("c");
  laptop.sync.syncPlayer();
  await clock.advance(100);
  expect(laptop.tab.record).toMatchObject({ id: ID, moves: letters("c") });
});

test.each([
  ["sorts first", "a-second-player-id"],
  ["sorts last", "z-second-player-id"],
])("linking to a player that %s brings both players' devices and games together", async (_, second) => {
  const [phone, tablet] = await linked(wins(1, "phone"), wins(1, "tablet"));
  const [laptop, lost] = [device(wins(1, "laptop")), device(wins(1, "lost"))];
  for (const each of [laptop, lost]) await each.join(second);
  await phone.join(second);
  await wake(tablet, laptop, phone, tablet);
  for (const each of [phone, tablet, laptop]) {
    expect(each.ids()).toHaveLength(4);
    expect(each.disk.link).toMatchObject({ players: [[PLAYER, second].sort()[0]], devices: 4 });
  }
});

test("unlinking the others takes their last games first, and they keep theirs and upload nothing", async () => {
  const [phone, lost] = await linked([], []);
  await lost.tab.open(ID, CAR);
  await lost.play(WIN);
  const unlinking = phone.sync.unlinkOthers();
  await clock.runUntilQuiet();
  expect(await unlinking).toBe("done");
  await wake(lost);
  lost.network.requests.length = 0;
  await wake(lost);
  expect([phone.ids(), lost.ids(), lost.syncs()]).toEqual([[ID], [ID], []]);
  expect([phone, lost].map(({ disk }) => disk.link.players)).toEqual([[], []]);
});

test("with the server away the others stay linked, and that is reported", async () => {
  const [phone] = await linked([], []);
  phone.network.intercept = () => problem("unavailable");
  const unlinking = phone.sync.unlinkOthers();
  await clock.advance(100);
  expect([await unlinking, phone.disk.link.players]).toEqual(["unreached", [PLAYER]]);
});

test("a device that the other has left takes its last games, and then deletes the player", async () => {
  const [phone, laptop] = await linked([], []);
  await laptop.tab.open(ID, CAR);
  await laptop.play("c");
  await laptop.play("a");
  void laptop.sync.unlink();
  await clock.runUntilQuiet();
  await wake(phone);
  expect(phone.disk.row("games", ID).moves).toEqual(letters("ca"));
  expect([phone.disk.link.players, players.held.get(PLAYER).record.gone]).toEqual([[], {}]);
});

test("after a restore, a device that was closed through it all finds out, and both hold all", async () => {
  const [phone, laptop] = await linked([], []);
  const restore = players.backUp();
  const win = async (on, names) => {
    for (const name of names) {
      await on.tab.open(`a-game-with-the-name-${name}`, CAR);
      await on.play(WIN);
    }
  };
  await win(laptop, "ab");
  restore();
  await win(phone, "cde");
  await wake(laptop, phone);
  expect([phone.ids().length, laptop.ids()]).toEqual([5, phone.ids()]);
});

test("a code that nobody uses leaves nothing on the server", async () => {
  const phone = device(wins(1, "old"));
  players.visit(PLAYER, (player) => player.expectDevice());
  await phone.sync.link(PLAYER, "the-only-device-id");
  await clock.advance(OFFER_MINUTES * 60_000 - 1000);
  expect(players.held.get(PLAYER).record.bytes).toBeGreaterThan(0);
  await clock.advance(2000);
  await wake(phone);
  expect([phone.disk.link.players, players.held.get(PLAYER).record.bytes]).toEqual([[], 0]);
});

test("a device that finds its player forgotten uploads again", async () => {
  const [phone] = await linked(wins(3, "old"), []);
  players.forget(PLAYER);
  await wake(phone);
  const newcomer = device();
  await newcomer.join();
  expect(newcomer.ids()).toEqual(phone.ids());
});

test("a damaged game and one too large for a request do not hold up the rest", async () => {
  const damaged = { ...played("damaged", WIN), finished: undefined };
  const huge = { ...played("huge", "c"), moves: Array(20_000).fill({ letter: "c" }) };
  const [, laptop] = await linked([damaged, huge, ...wins(2, "good")], []);
  expect(laptop.ids()).toEqual(wins(2, "good").map(({ id }) => id));
});

test("many lists, and the longest, travel beside games in requests that the server takes", async () => {
  const entries = Array.from({ length: MAX_ENTRIES }, (_, index) => ({
    word: `${1000 + index}`.replace(/\d/g, (digit) => "çğıöşüabcd"[digit]).padEnd(45, "ş"),
    clue: "😀".repeat(200),
  }));
  const longest = { ...listOf("Longest", entries), game: "in-and-out", language: "tr" };
  const [phone, laptop] = [device(wins(250, "old")), device()];
  await phone.keep(...Array.from({ length: 500 }, (_, index) => savedList(`short-${index}`)));
  await phone.keep(...["a", "b", "c", "d", "e", "f", "g", "h", "i", "j"].map((id) => savedList(id, longest)));
  for (const each of [phone, laptop]) await each.join();
  expect([laptop.lists(), laptop.ids()]).toEqual([phone.lists(), phone.ids()]);
  const largest = Math.max(...phone.syncs().map(({ body }) => Buffer.byteLength(JSON.stringify(body))));
  expect(largest).toBeGreaterThan(160_000);
  expect(largest).toBeLessThan(MAX_BODY_BYTES);
});

test("an edit sends its two changes at once and only once, and the other device sends nothing back", async () => {
  const [phone, laptop] = await linked([], []);
  const [kept, old, edited] = ["kept", "old", "edited"].map((id) => savedList(id));
  const ended = { id: old.id, made: old.made };
  for (const changes of [
    [kept, old],
    [ended, edited],
  ]) {
    await phone.keep(...changes);
    await clock.runUntilQuiet();
    await wake(laptop);
  }
  await wake(phone, laptop);
  const sent = (each) => each.syncs().flatMap(({ body }) => body.lists ?? []);
  expect([sent(phone), sent(laptop)]).toEqual([[kept, old, edited, ended], []]);
  expect(laptop.lists()).toEqual([edited, kept, ended]);
});

test("a damaged list does not hold up the rest, and stays on its device", async () => {
  const [phone, laptop] = [device(wins(1, "old")), device()];
  await phone.keep(savedList("damaged", listOf("No words", [])), savedList("good"));
  for (const each of [phone, laptop]) await each.join();
  expect([laptop.lists(), laptop.ids()]).toEqual([[savedList("good")], phone.ids()]);
  expect(phone.lists()).toHaveLength(2);
});

test("a full player is reported, and still gives its games", async () => {
  const [laptop] = await linked(wins(1, "laptop"));
  const phone = device(wins(1, "phone"));
  const full = problem("too-large", { reason: { code: "player-full", megabytes: 50 } });
  phone.network.intercept = ({ body }) => (body.games?.length > 0 ? full : undefined);
  await phone.join();
  expect([phone.sync.player.state.value, phone.ids()]).toEqual([
    "full",
    expect.arrayContaining(laptop.ids()),
  ]);
});

test.each([
  ...Object.entries(OUTAGES),
  ["a stranger's 410", response(410, "{}")],
  ["a stranger's 200", response(200, "{}")],
])("%s unlinks nothing, and is tried again", async (_, outage) => {
  const [phone, laptop] = await linked([], []);
  phone.network.intercept = ({ kind }) => (kind === "players" ? outage : undefined);
  await phone.tab.open(ID, CAR);
  await phone.play(WIN);
  await clock.advance(60_000);
  expect(phone.sync.player.state.value).toBe("away");
  phone.network.intercept = () => undefined;
  await clock.runUntilQuiet();
  await wake(laptop);
  expect([phone.sync.player.state.value, laptop.ids()]).toEqual(["reached", [ID]]);
});

test("what came while the disk was full is fetched again after a restart", async () => {
  const [phone, laptop] = await linked([], []);
  await phone.keep(savedList("new"));
  await phone.tab.open(ID, CAR);
  await phone.play(WIN);
  laptop.disk.full = true;
  laptop.tab.wake();
  await clock.advance(100);
  laptop.tab.close();
  laptop.disk.full = false;
  new Tab(laptop.disk, laptop.network.api);
  await clock.advance(1000);
  expect([laptop.ids(), laptop.lists()]).toEqual([[ID], [savedList("new")]]);
});

test("yesterday's daily that was only opened starts no request, and keeps the streak on a linked device", async () => {
  const dates = ["2026-03-05", "2026-03-06", "2026-03-07", DAILY.date];
  const [phone, laptop] = await linked(
    dates.map((date) => playedDaily(date, WIN)),
    [],
  );
  phone.network.requests.length = 0;
  await saveGame(phone.tab.database, playedDaily("2026-03-08", ""));
  await clock.runUntilQuiet();
  expect(phone.network.requests).toEqual([]);
  await wake(phone, laptop);
  expect(statsOf(laptop.disk.rows("games"), "in-and-out", DAILY.date).currentStreak).toBe(4);
});

test.each([
  ["is a one-way copy", {}, "c"],
  ["that was opened by its link brings in others' moves", { isShared: true }, "ca"],
])("for a linked device, a game's own object %s", async (_, known, line) => {
  const [phone] = await linked([], []);
  server.create(ID, CAR, { moves: letters("ca") });
  await saveGame(phone.tab.database, { ...begun("c"), ...known });
  await clock.runUntilQuiet();
  await wake(phone);
  expect([phone.disk.row("games", ID).moves, phone.disk.waiting]).toEqual([letters(line), []]);
});

test("Retry-After from a game's object does not hold up the player", async () => {
  const [phone, laptop] = await linked([], []);
  const limited = problem("rate-limited", { headers: { "retry-after": "60" } });
  phone.network.intercept = ({ kind }) => (kind === "games" ? limited : undefined);
  await phone.tab.open(ID, CAR);
  await phone.play("c");
  await phone.play("ar");
  laptop.tab.wake();
  await clock.advance(100);
  expect([laptop.disk.row("games", ID).moves, server.moves(ID)]).toEqual([letters(WIN), undefined]);
});
