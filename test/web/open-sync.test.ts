import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { addGame } from "../../web/storage/games.ts";
import { Clock } from "./simulation/clock.ts";
import { begun, CAR, ID, letters } from "./simulation/fixtures.ts";
import { press } from "./simulation/input.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";
import { OUTAGES, ScriptedNetwork } from "./simulation/network.ts";
import { problem, response } from "./simulation/responses.ts";
import { Server } from "./simulation/server.ts";
import { Tab } from "./simulation/tab.ts";

let clock: Clock;
let server: Server;
let network: ScriptedNetwork;
let disk: MemoryDisk;
let tab: Tab;

beforeEach(async () => {
  clock = new Clock();
  server = new Server();
  network = new ScriptedNetwork(server);
  disk = new MemoryDisk();
  tab = new Tab(disk, network.api);
  await tab.open(ID, CAR);
});

afterEach(() => clock.restore());

const leaveUnsent = (on, record) => on.prepare((transaction) => addGame(transaction, record));

async function play(text) {
  for (const letter of text) tab.session.play(press(letter));
  await clock.advance(100);
}

test("nothing is sent before the first move", async () => {
  tab.wake();
  await clock.runUntilQuiet();
  expect(network.requests).toEqual([]);
});

test("a move is on screen before any request is answered", () => {
  tab.session.play(press("C"));
  expect(tab.session.game.value.moves).toEqual([{ letter: "c", result: "hit" }]);
});

test("quick moves during an outage do not lengthen the wait for the next try", async () => {
  const requests = [];
  const offline = new Tab(new MemoryDisk(), async (method) => {
    requests.push(method);
    return { kind: "away", retryAfterMs: 0 };
  });
  await offline.open(ID, CAR);
  for (const letter of "cxxayy") {
    offline.session.play(press(letter));
    await clock.advance(10);
  }
  const sent = requests.length;
  await clock.advance(1000);
  expect(requests.length).toBeGreaterThan(sent);
});

describe("a 200", () => {
  test("clears the outbox, and each request holds the whole log at base 0", async () => {
    await play("c");
    await play("ar");
    await clock.runUntilQuiet();
    expect(network.requests.map(({ method, body }) => [method, body])).toEqual([
      ["PUT", { puzzle: CAR, keepDays: 21 }],
      ["POST", { base: 0, moves: letters("c") }],
      ["POST", { base: 0, moves: letters("car"), finished: tab.record.finished }],
    ]);
    expect(disk.waiting).toEqual([]);
  });

  test("is followed by the moves made meanwhile, without putting the game again", async () => {
    tab.session.play(press("c"));
    await clock.advance(5);
    await play("ar");
    await clock.runUntilQuiet();
    expect(server.moves(ID)).toEqual(letters("car"));
    expect(network.methods).toEqual(["PUT", "POST", "POST"]);
  });

  test("brings in a longer log, finished at the time of its last move", async () => {
    server.create(ID, CAR, { moves: letters("car") });
    const headers = { "last-modified": "Mon, 09 Mar 2026 12:00:00 GMT" };
    network.intercept = () => response(200, JSON.stringify(server.describe(ID)), headers);
    await play("c");
    expect(tab.session.game.value.status).toBe("won");
    expect(tab.record).toMatchObject({
      id: ID,
      finished: { at: "2026-03-09T12:00:00.000Z" },
    });
  });
});

describe("a game that only this device knows", () => {
  test("goes at its first move, and at its end", async () => {
    await play("c");
    expect(server.moves(ID)).toEqual(letters("c"));
    await play("a");
    await clock.runUntilQuiet();
    expect(server.moves(ID)).toEqual(letters("c"));
    await play("r");
    expect(server.moves(ID)).toEqual(letters("car"));
    await clock.runUntilQuiet();
    expect(network.methods).toEqual(["PUT", "POST", "POST"]);
  });

  test("goes from a page that closes, even behind a request that has had no answer", async () => {
    await play("c");
    network.intercept = () => "lost";
    tab.wake();
    await play("xy");
    await tab.open("some-other-game-id", CAR);
    network.intercept = () => undefined;
    await tab.unload();
    await clock.advance(100);
    expect(server.moves(ID)).toEqual(letters("cxy"));
  });

  test("does not go from a page that closes while data is being deleted", async () => {
    await play("c");
    await play("x");
    await tab.sync.sender.pause(new Promise(() => {}));
    await tab.unload();
    await clock.advance(100);
    expect(server.moves(ID)).toEqual(letters("c"));
  });

  test("is not sent at all if it is from a list", async () => {
    await tab.open("a-word-from-a-list", CAR, { source: "list" });
    await play("car");
    await clock.runUntilQuiet();
    expect([network.requests, disk.waiting]).toEqual([[], []]);
  });

  test("goes when the page is hidden, also with a move that is stored just after", async () => {
    await play("c");
    await play("x");
    tab.isHidden.value = true;
    await clock.advance(100);
    expect(server.moves(ID)).toEqual(letters("cx"));
    await play("y");
    expect(server.moves(ID)).toEqual(letters("cxy"));
    expect(network.methods).toEqual(["PUT", "POST", "POST", "POST"]);
  });

  // These are the figures behind "Cost" in docs/hosting.md.
  test.each([10, 56])("of %i moves, 5 seconds apart, is sent twice", async (moves) => {
    const id = "a-jumble-of-wrong-moves";
    await tab.open(id, { game: "jumble", language: "en", word: "at", scramble: "ta" });
    for (let move = 1; move < moves; move++) {
      tab.session.play({ kind: "drop", row: 0, key: 0, slot: 0 });
      await clock.advance(5001);
    }
    tab.session.play({ action: "give-up" });
    await clock.runUntilQuiet();
    expect(server.moves(id)).toHaveLength(moves);
    expect(network.methods).toEqual(["PUT", "POST", "POST"]);
  });

  test("goes at once from when another device has moved in it", async () => {
    server.create(ID, CAR, { moves: letters("cx") });
    await play("c");
    await play("y");
    expect(server.moves(ID)).toEqual(letters("cxy"));
  });
});

describe("a finish", () => {
  test("is the playing device's own on the other, however late it is uploaded", async () => {
    const other = new Tab(new MemoryDisk([{ ...begun("c"), onServer: true }]), network.api);
    await play("c");
    await other.open(ID);
    network.intercept = () => "lost";
    await play("ar");
    await clock.advance(1_800_000);
    network.intercept = () => undefined;
    await clock.runUntilQuiet();
    other.wake();
    await clock.runUntilQuiet();
    expect(tab.record.finished.at).toMatch(/^2026-03-09T12:00:00/);
    expect(other.record.finished).toEqual(tab.record.finished);
  });

  test("gives way to an earlier finish of the same log", async () => {
    const finished = { date: "2026-03-08", at: "2026-03-08T23:00:00.000Z" };
    server.create(ID, CAR, { moves: letters("car") });
    server.games.get(ID).finished = finished;
    await play("car");
    expect(tab.record.finished).toEqual(finished);
  });
});

test("a 409 with the game keeps the server's log under the id, and the screen goes on in a fork", async () => {
  server.create(ID, CAR, { moves: letters("ca") });
  await play("cr");
  expect(tab.record).toMatchObject({ forkOf: ID, moves: letters("cr") });
  expect([disk.rows("games").map(({ id }) => id), disk.waiting]).toEqual([[ID, tab.record.id], []]);
  expect(server.moves(tab.record.id)).toEqual(letters("cr"));
  expect(server.moves(ID)).toEqual(letters("ca"));
  expect(disk.row("games", ID).moves).toEqual(letters("ca"));
});

test("a 404 has the game put again", async () => {
  await play("c");
  server.games.clear();
  await play("ar");
  await clock.runUntilQuiet();
  expect(network.methods.slice(2)).toEqual(["POST", "PUT", "POST"]);
  expect(server.moves(ID)).toEqual(letters("car"));
});

describe("while the server is away", () => {
  test.each(Object.entries(OUTAGES))("%s is tried again", async (_, outage) => {
    network.intercept = () => outage;
    await play("c");
    await clock.advance(60_000);
    expect(disk.waiting).toEqual([`game/${ID}`]);
    network.intercept = () => undefined;
    await clock.runUntilQuiet();
    expect(disk.waiting).toEqual([]);
    expect(server.moves(ID)).toEqual(letters("c"));
  });

  test("the pauses grow to between 15 and 30 seconds, and differ", async () => {
    const times = [];
    network.intercept = () => times.push(clock.now) && problem("unavailable");
    await play("c");
    await clock.advance(300_000);
    const pauses = times.slice(1).map((time, index) => time - times[index] - 10);
    const longest = pauses.slice(6);
    expect(pauses[0]).toBeLessThanOrEqual(500);
    expect(Math.min(...longest)).toBeGreaterThanOrEqual(15_000);
    expect(Math.max(...longest)).toBeLessThanOrEqual(30_000);
    expect(new Set(longest.map(Math.round)).size).toBeGreaterThan(5);
  });

  test("a retry waits for Retry-After", async () => {
    network.intercept = () => problem("rate-limited", { headers: { "retry-after": "60" } });
    await play("c");
    await clock.advance(59_000);
    expect(network.requests).toHaveLength(1);
    await clock.advance(2000);
    expect(network.requests).toHaveLength(2);
  });
});

describe("the game plays on, on this device only, and is offered again only with a new move", () => {
  const refuse = (code) => () => (network.intercept = () => problem(code));
  test.each([
    ["after a 400", refuse("invalid-word")],
    ["after a 413", refuse("too-large")],
    ["after a 422", refuse("move-refused")],
    ["when its id is another puzzle's", () => server.create(ID, { ...CAR, word: "bus" })],
    ["when its id is a sealed game's", () => server.create(ID, CAR, { sealed: true })],
  ])("%s", async (_, arrange) => {
    arrange();
    await play("c");
    tab.wake();
    await clock.runUntilQuiet();
    await play("ar");
    await clock.runUntilQuiet();
    expect([disk.row("games", ID).moves, disk.waiting]).toEqual([letters("car"), []]);
    expect(network.methods).toEqual(["PUT", "PUT"]);
  });
});

describe("bad games do not block the others", () => {
  const bad = Array.from({ length: 6 }, (_, index) => `bad-game-number-${index}`);

  async function launchWith(ids) {
    for (const id of ids) await leaveUnsent(disk, begun("c", id));
    tab.wake();
  }

  test.each([
    ["never answered", "lost"],
    ["always failing", problem("unavailable")],
    ["refused", problem("invalid-request")],
  ])("when they are %s", async (_, reply) => {
    network.intercept = ({ id }) => (bad.includes(id) ? reply : undefined);
    await launchWith([...bad, "the-one-good-game"]);
    await clock.advance(11_000);
    expect(server.moves("the-one-good-game")).toEqual(letters("c"));
  });

  test("and the game on screen does not even wait for them", async () => {
    network.intercept = ({ id }) => (bad.includes(id) ? "lost" : undefined);
    await launchWith(bad);
    await play("c");
    expect(server.moves(ID)).toEqual(letters("c"));
  });
});

test("a synced game is asked about only while it is on screen", async () => {
  await play("c");
  server.create(ID, CAR, { moves: letters("ca") });
  await tab.open("some-other-game-id", CAR);
  tab.wake();
  await clock.runUntilQuiet();
  expect(disk.row("games", ID).moves).toEqual(letters("c"));
  await tab.open(ID);
  await clock.runUntilQuiet();
  expect(tab.record.moves).toEqual(letters("ca"));
});

test("a finished game is not asked about, even on screen", async () => {
  await play("car");
  await clock.runUntilQuiet();
  network.requests.length = 0;
  tab.wake();
  await clock.runUntilQuiet();
  expect(network.requests).toEqual([]);
});

describe("a disk that cannot be read", () => {
  const WAITING = "a-game-from-last-night";

  test("at launch has the backlog looked for again, unasked", async () => {
    const asleep = new MemoryDisk();
    await leaveUnsent(asleep, begun("ca", WAITING));
    asleep.unreadable = true;
    new Tab(asleep, network.api);
    await clock.advance(60_000);
    expect(network.requests).toEqual([]);
    asleep.unreadable = false;
    await clock.runUntilQuiet();
    expect(server.moves(WAITING)).toEqual(letters("ca"));
  });

  test("when an answer arrives has the game sent again", async () => {
    network.intercept = ({ method }) => {
      disk.unreadable = method === "POST";
    };
    await play("c");
    expect(disk.waiting).toEqual([`game/${ID}`]);
    network.intercept = () => undefined;
    disk.unreadable = false;
    await clock.runUntilQuiet();
    expect(disk.waiting).toEqual([]);
  });

  test("does not leave unsent the moves that a shorter log in memory has hidden", async () => {
    await leaveUnsent(disk, begun("ca"));
    disk.unreadable = true;
    tab.wake();
    await clock.advance(100);
    disk.unreadable = false;
    await clock.runUntilQuiet();
    await tab.open("some-other-game-id", CAR);
    await clock.runUntilQuiet();
    expect(server.moves(ID)).toEqual(letters("ca"));
  });
});

describe("a pause", () => {
  function pause() {
    const { promise, resolve, reject } = Promise.withResolvers();
    return { quiet: tab.sync.sender.pause(promise), end: resolve, fail: reject };
  }

  test("holds back even the game on screen, which is sent once it ends", async () => {
    const { end } = pause();
    await play("ca");
    tab.wake();
    await clock.runUntilQuiet();
    expect(network.requests).toEqual([]);
    end();
    await clock.runUntilQuiet();
    expect(server.moves(ID)).toEqual(letters("ca"));
  });

  test("has begun only when the requests under way have been answered", async () => {
    tab.session.play(press("c"));
    await clock.advance(5);
    const heldThen = pause().quiet.then(() => server.moves(ID));
    await play("a");
    await clock.runUntilQuiet();
    expect(await heldThen).toEqual(letters("c"));
    expect(network.methods).toEqual(["PUT", "POST"]);
  });

  test("lasts until the last of several has ended", async () => {
    const [first, second] = [pause(), pause()];
    await play("c");
    first.end();
    await clock.runUntilQuiet();
    expect(network.requests).toEqual([]);
    second.end();
    await clock.runUntilQuiet();
    expect(disk.waiting).toEqual([]);
  });

  test("also ends when what it waits for fails", async () => {
    const { fail } = pause();
    await play("c");
    fail(new Error("It failed"));
    await clock.runUntilQuiet();
    expect(disk.waiting).toEqual([]);
  });
});
