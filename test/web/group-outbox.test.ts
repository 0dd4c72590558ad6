import { expect, test } from "vitest";
import { Database } from "../../web/storage/database.ts";
import { CHECK, enqueueForGroup, queuedMemberships, queuedWork } from "../../web/storage/group-outbox.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";

test("a group's items are stored as the strings that devices already hold, and are read back", async () => {
  const disk = new MemoryDisk();
  const database = new Database(disk);
  const ada = { id: "class", key: "ada" };
  const results = [
    { kind: "word", gameId: "game", listId: "fetch" },
    { kind: "daily", date: "2026-03-09", gameId: "game" },
  ];
  const lists = [
    { kind: "fetch", listId: "1" },
    { kind: "restore", listId: "w4" },
  ];
  await database.write(async (transaction) => {
    for (const item of [CHECK, ...results, ...lists]) enqueueForGroup(transaction, ada, item);
    enqueueForGroup(transaction, { ...ada, key: "adam" }, lists[0]);
  });
  expect(disk.rows("outbox").map(({ item }) => item)).toEqual([
    "ada",
    "ada  game fetch",
    "ada 2026-03-09 game",
    "ada fetch 1",
    "ada restore w4",
    "adam fetch 1",
  ]);
  expect(await database.read((transaction) => queuedWork(transaction, ada))).toEqual({ results, lists });
  const queued = await database.read((transaction) => queuedMemberships(transaction, "class"));
  expect(Object.fromEntries(queued)).toEqual({ ada: true, adam: false });
});
