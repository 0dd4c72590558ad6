import { afterEach, beforeEach, expect, test } from "vitest";
import { MAX_ENTRIES } from "../../shared/lists/list.ts";
import { OFFER_MINUTES } from "../../shared/people/player.ts";
import { withLists } from "../../web/storage/saved-lists.ts";
import { statsOf } from "../../web/storage/stats.ts";
import { MAX_BODY_BYTES } from "../../worker/http/body.ts";
import { LOSS, played, WIN } from "./records.ts";
import { Clock } from "./simulation/clock.ts";
import { CAR, ID, letters, listOf, savedList } from "./simulation/fixtures.ts";
import { press } from "./simulation/input.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";
import { OUTAGES, ScriptedNetwork } from "./simulation/network.ts";
import { Players } from "./simulation/players.ts";
import { problem, response, Server } from "./simulation/server.ts";
import { Tab } from "./simulation/tab.ts";

const PLAYER = "the-player-of-both";
const DAILY = { source: "daily", date: "2026-03-09" };

let clock: Clock;
let players: Players;
let server: Server;

beforeEach(() => {
  clock = new Clock();
  players = new Players();
  server = new Server(players);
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
    sync: tab.playerSync,
    ids: () => [...disk.records.keys()].sort(),
    lists: () => disk.lists.value.lists.toSorted((one, other) => (one.id < other.id ? -1 : 1)),
    keep: (...lists) => disk.lists.update((stored) => withLists(stored, lists)),
    syncs: () => network.requests.filter(({ kind }) => kind === "players"),
    async join(player = PLAYER) {
      tab.playerSync.join(player, name);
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
  laptop.sync.progress.subscribe((progress) => progress && shares.push(progress.done / progress.total));
  await laptop.join();
  await wake(phone);
  expect(phone.ids()).toHaveLength(700);
  expect(laptop.ids()).toEqual(phone.ids());
  expect(shares.length).toBeGreaterThan(1);
  expect(shares).toEqual(shares.toSorted());
  expect(laptop.sync.progress.value).toBeUndefined();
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
    costs.push([phone.disk.reads, phone.syncs().map(({ body }) => body.games.length)]);
  }
  expect(costs[1]).toEqual(costs[0]);
  expect(costs[0][1]).toEqual([1, 0]);
});

test("moves wait while no other device is awake, and go at once while one is", async () => {
  const [phone] = await linked([], []);
  await phone.tab.open(ID, CAR);
  const sent = () => phone.syncs().findLast(({ body }) => body.games.length > 0).body.games[0].moves;
  await phone.play("c");
  await phone.play("x");
  expect(sent()).toEqual(letters("c"));
  players.isWatched = () => true;
  phone.sync.now();
  await clock.advance(100);
  await phone.play("y");
  expect([sent(), server.moves(ID)]).toEqual([letters("cxy"), letters("cxy")]);
});

// These are the figures behind "Cost" in docs/hosting.md.
test.each([
  [12, 3],
  [56, 11],
])("a game of %i moves, 5 seconds apart, goes to the player %i times", async (moves, times) => {
  const [phone] = await linked([], []);
  phone.network.requests.length = 0;
  await phone.tab.open(ID, { game: "jumble", language: "en", word: "at", scramble: "ta" });
  for (let move = 1; move < moves; move++) {
    phone.tab.session.play({ kind: "drop", row: 0, key: 0, slot: 0 });
    await clock.advance(5001);
  }
  phone.tab.session.play({ action: "give-up" });
  await clock.runUntilQuiet();
  expect(phone.syncs()).toHaveLength(times);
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
    const records = [...disk.records.values()];
    expect(records.map(({ moves }) => moves.length).sort()).toEqual([WIN.length, LOSS.length]);
    expect(statsOf(records, "in-and-out", DAILY.date)).toMatchObject({ played: 1, won: 1, currentStreak: 1 });
  }
});

test("an untouched daily takes up the other device's as soon as that has a move", async () => {
  const [phone, laptop] = await linked([], []);
  await phone.tab.open(ID, CAR, DAILY);
  await laptop.tab.open("the-laptops-own-daily", CAR, DAILY);
  await phone.play("c");
  laptop.sync.now();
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
    expect(each.disk.link.value).toMatchObject({ players: [[PLAYER, second].sort()[0]], devices: 4 });
  }
});

test("unlinking the others takes their last games first, and they keep theirs and upload nothing", async () => {
  const [phone, lost] = await linked([], []);
  await lost.tab.open(ID, CAR);
  await lost.play(WIN);
  const unlinking = phone.sync.unlinkOthers();
  await clock.runUntilQuiet();
  expect(await unlinking).toBe(true);
  await wake(lost);
  lost.network.requests.length = 0;
  await wake(lost);
  expect([phone.ids(), lost.ids(), lost.syncs()]).toEqual([[ID], [ID], []]);
  expect([phone, lost].map(({ disk }) => disk.link.value.players)).toEqual([[], []]);
});

test("with the server away the others stay linked, and that is reported", async () => {
  const [phone] = await linked([], []);
  phone.network.intercept = () => problem("unavailable");
  const unlinking = phone.sync.unlinkOthers();
  await clock.advance(100);
  expect([await unlinking, phone.disk.link.value.players]).toEqual([false, [PLAYER]]);
});

test("a device that the other has left takes its last games, and then deletes the player", async () => {
  const [phone, laptop] = await linked([], []);
  await laptop.tab.open(ID, CAR);
  await laptop.play("c");
  await laptop.play("a");
  void laptop.sync.unlink();
  await clock.runUntilQuiet();
  await wake(phone);
  expect(phone.disk.records.get(ID).moves).toEqual(letters("ca"));
  expect([phone.disk.link.value.players, players.held.get(PLAYER).record.gone]).toEqual([[], {}]);
});

test("a device that unlinks offline tells the player once it is back", async () => {
  const [phone, laptop] = await linked([], []);
  laptop.network.intercept = () => problem("unavailable");
  void laptop.sync.unlink();
  await clock.advance(5000);
  expect(laptop.disk.link.value.players).toEqual([]);
  laptop.network.intercept = () => undefined;
  await wake(laptop);
  await wake(phone);
  expect([phone.disk.link.value.players, laptop.disk.link.value.farewells]).toEqual([[], []]);
});

test("a code that nobody uses leaves nothing on the server", async () => {
  const phone = device(wins(1, "old"));
  players.visit(PLAYER, (player) => player.expectDevice());
  phone.sync.join(PLAYER, "the-only-device-id");
  await clock.advance(OFFER_MINUTES * 60_000 - 1000);
  expect(players.held.get(PLAYER).record.bytes).toBeGreaterThan(0);
  await clock.advance(2000);
  await wake(phone);
  expect([phone.disk.link.value.players, players.held.get(PLAYER).record.bytes]).toEqual([[], 0]);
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
  phone.keep(...Array.from({ length: 500 }, (_, index) => savedList(`short-${index}`)));
  phone.keep(...["a", "b", "c", "d", "e", "f", "g", "h", "i", "j"].map((id) => savedList(id, longest)));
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
    phone.keep(...changes);
    await clock.runUntilQuiet();
    await wake(laptop);
  }
  await wake(phone, laptop);
  const sent = (each) => each.syncs().flatMap(({ body }) => body.lists ?? []);
  expect([sent(phone), sent(laptop)]).toEqual([[kept, old, ended, edited], []]);
  expect(laptop.lists()).toEqual([edited, kept, ended]);
});

test("a damaged list does not hold up the rest, and stays on its device", async () => {
  const [phone, laptop] = [device(wins(1, "old")), device()];
  phone.keep(savedList("damaged", listOf("No words", [])), savedList("good"));
  for (const each of [phone, laptop]) await each.join();
  expect([laptop.lists(), laptop.ids()]).toEqual([[savedList("good")], phone.ids()]);
  expect(phone.lists()).toHaveLength(2);
});

test("a list that could not be saved is fetched again", async () => {
  const [phone, laptop] = await linked([], []);
  phone.keep(savedList("new"));
  await clock.runUntilQuiet();
  const { update } = laptop.disk.lists;
  laptop.disk.lists.update = () => false;
  laptop.tab.wake();
  await clock.advance(100);
  expect([laptop.sync.state.value, laptop.lists()]).toEqual(["away", []]);
  laptop.disk.lists.update = update;
  await clock.runUntilQuiet();
  expect(laptop.lists()).toEqual(phone.lists());
});

test("a full player is reported, and still gives its games", async () => {
  const [laptop] = await linked(wins(1, "laptop"));
  const phone = device(wins(1, "phone"));
  const full = problem("too-large", { reason: { code: "player-full", megabytes: 50 } });
  phone.network.intercept = ({ body }) => (body.games?.length > 0 ? full : undefined);
  await phone.join();
  expect([phone.sync.state.value, phone.ids()]).toEqual(["full", expect.arrayContaining(laptop.ids())]);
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
  expect(phone.sync.state.value).toBe("away");
  phone.network.intercept = () => undefined;
  await clock.runUntilQuiet();
  await wake(laptop);
  expect([phone.sync.state.value, laptop.ids()]).toEqual(["reached", [ID]]);
});

test("games that came while the disk was full are fetched again after a restart", async () => {
  const [phone, laptop] = await linked([], []);
  await phone.tab.open(ID, CAR);
  await phone.play(WIN);
  laptop.disk.full = true;
  laptop.tab.wake();
  await clock.advance(100);
  laptop.tab.close();
  laptop.disk.full = false;
  new Tab(laptop.disk, laptop.network.api);
  await clock.advance(1000);
  expect(laptop.ids()).toEqual([ID]);
});
