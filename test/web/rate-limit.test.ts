import { afterEach, beforeEach, expect, test } from "vitest";
import { addGame } from "../../web/storage/games.ts";
import { Clock } from "./simulation/clock.ts";
import { begun, letters } from "./simulation/fixtures.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";
import { ScriptedNetwork } from "./simulation/network.ts";
import { problem } from "./simulation/responses.ts";
import { Server } from "./simulation/server.ts";
import { Tab } from "./simulation/tab.ts";

let clock: Clock;

beforeEach(() => {
  clock = new Clock();
});
afterEach(() => clock.restore());

test("500 offline games all sync under the rate limit, and nothing is sent during Retry-After", async () => {
  const [server, disk] = [new Server(), new MemoryDisk()];
  const ids = Array.from({ length: 500 }, (_, index) => `an-offline-game-${index}`);
  for (const id of ids) await disk.prepare((transaction) => addGame(transaction, begun("cx", id)));
  const network = new ScriptedNetwork(server);
  const putsByMinute = [];
  let refused = 0;
  network.intercept = ({ method }) => {
    if (method !== "PUT") return undefined;
    const minute = Math.floor(clock.now / 60_000);
    putsByMinute[minute] = (putsByMinute[minute] ?? 0) + 1;
    if (putsByMinute[minute] <= 300) return undefined;
    refused++;
    return problem("rate-limited", { headers: { "retry-after": "60" } });
  };
  const tab = new Tab(disk, network.api);

  await clock.advance(10_000);
  expect(server.games.size).toBe(300);
  // Only those that were already on their way.
  expect(refused).toBeLessThanOrEqual(4);
  const sent = network.requests.length;
  tab.wake();
  await clock.advance(49_000);
  expect(network.requests).toHaveLength(sent);

  await clock.runUntilQuiet();
  for (const id of ids) expect(server.moves(id)).toEqual(letters("cx"));
  expect(disk.waiting).toEqual([]);
});
