// These are the figures behind "What a game uses" in docs/hosting.md: the app's own sync, against the Worker.
import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, expect, test, vi } from "vitest";
import { createApi } from "../../web/sync/api.ts";
import { app } from "../../worker/app.ts";
import { press } from "../web/simulation/input.ts";
import { MemoryDisk } from "../web/simulation/memory-disk.ts";
import { Tab } from "../web/simulation/tab.ts";
import { contentsOf, NOTHING } from "./objects.ts";
import { rowsUsed } from "./rows-used.ts";

const FREE_A_DAY = 100_000;
const PUZZLE = { game: "in-and-out", language: "en", word: "background" };

afterEach(() => vi.useRealTimers());

function newDevice() {
  const used = { requests: 0, objectRequests: 0 };
  let underWay = 0;
  const counting = (namespace) => ({
    getByName(name) {
      used.objectRequests++;
      return namespace.getByName(name);
    },
  });
  const api = createApi(async (path, init) => {
    used.requests++;
    underWay++;
    const bindings = { GAMES: counting(env.GAMES), PLAYERS: counting(env.PLAYERS) };
    return Promise.resolve(app.request(path, init, bindings)).finally(() => underWay--);
  });
  const disk = new MemoryDisk();
  const tab = new Tab(disk, api);
  /** Waits until the device has sent all that it means to. */
  async function quiet() {
    for (let before = -1; before !== used.requests || underWay > 0; await scheduler.wait(1)) {
      before = used.requests;
      await tab.database.settled();
      await Promise.all([
        tab.sync.sender.inTurn("player/", async () => {}),
        tab.sync.sender.inTurn(`game/${tab.shownId.peek()}`, async () => {}),
      ]);
    }
  }
  return { tab, used, quiet };
}

/** Gives the rows that the game's object has written in its life. */
async function expire(game) {
  vi.setSystemTime((await contentsOf(game)).alarm);
  const rows = await runInDurableObject(game, async (object, { storage }) => {
    const deleteAll = storage.deleteAll.bind(storage);
    let written = 0;
    // The count starts anew with the database.
    storage.deleteAll = () => {
      written = storage.sql.exec("SELECT total_changes() AS rows").one().rows;
      return deleteAll();
    };
    await object.alarm();
    return written;
  });
  expect(await contentsOf(game)).toEqual(NOTHING);
  return rows;
}

test.each([
  ["an unlinked device", { isLinked: false, isHiddenOnce: false }, [3, 4, 4], 15_000],
  ["an unlinked device that is put away once", { isLinked: false, isHiddenOnce: true }, [5, 6, 5], 15_000],
  ["a linked device", { isLinked: true, isHiddenOnce: false }, [5, 6, 10], 6000],
  ["a linked device that is put away once", { isLinked: true, isHiddenOnce: true }, [8, 9, 14], 6000],
])(
  "a game on %s, from its first move to its expiry",
  async (_, { isLinked, isHiddenOnce }, expected, target) => {
    vi.setSystemTime(Date.UTC(2099, 0, 1, 12));
    const { tab, used, quiet } = newDevice();
    const [id, player] = [crypto.randomUUID(), crypto.randomUUID()];
    if (isLinked) {
      await tab.api("syncPlayer", { id: player, body: { device: crypto.randomUUID() } });
      await tab.sync.link(player, crypto.randomUUID());
      await quiet();
      await evictDurableObject(env.PLAYERS.getByName(player));
    }
    Object.assign(used, { requests: 0, objectRequests: 0 });

    const { written } = await rowsUsed(env.PLAYERS.getByName(player), async () => {
      await tab.open(id, PUZZLE);
      for (const letter of PUZZLE.word) {
        vi.setSystemTime(Date.now() + 20_000);
        tab.session.play(press(letter));
        await quiet();
        if (!isHiddenOnce || letter !== "g") continue;
        tab.isHidden.value = true;
        await quiet();
        tab.isHidden.value = false;
        tab.wake();
        await quiet();
      }
    });
    tab.close();
    expect(JSON.parse(await env.GAMES.getByName(id).read()).game.status).toBe("won");
    const alarms = 1;
    const counts = [
      used.requests,
      used.objectRequests + alarms,
      written + (await expire(env.GAMES.getByName(id))),
    ];
    expect(counts).toEqual(expected);
    expect(FREE_A_DAY / Math.max(...counts)).toBeGreaterThanOrEqual(target);
  },
);
