import { expect, test } from "vitest";
import { Database } from "../../web/storage/database.ts";
import { LISTS } from "../../web/storage/made.ts";
import { listOf, savedList } from "./simulation/fixtures.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";

const titlesIn = async (database) => (await database.read(LISTS.read)).map(({ title }) => title);

test("lists that are saved in two tabs at the same instant are both kept", async () => {
  const disk = new MemoryDisk();
  const tabs = [new Database(disk), new Database(disk)];
  await Promise.all(
    tabs.map((tab, index) => tab.write((transaction) => LISTS.keep(transaction, savedList(`${index}`)))),
  );
  for (const tab of tabs) expect(await titlesIn(tab)).toEqual(["0", "1"]);
});

test("an import of too many lists takes the newest that fit, and more once there is room", async () => {
  const database = new Database(new MemoryDisk());
  const change = (act, input) => database.write((transaction) => LISTS[act](transaction, input));
  const entries = Array(200).fill({ word: "car", clue: "x".repeat(200) });
  const lists = Array.from({ length: 25 }, (_, week) =>
    savedList(`${week}`, listOf(`Week ${week}`, entries)),
  );
  expect(await change("add", [savedList("Short"), ...lists])).toEqual({ added: 23, leftOut: 3 });
  expect(new Set(await titlesIn(database))).toEqual(
    new Set(["Short", ...lists.slice(3).map(({ list }) => list.title)]),
  );
  expect(await change("keep", lists[0])).toBe(false);
  expect(await change("add", lists)).toEqual({ added: 0, leftOut: 3 });
  await change("drop", lists[24].list);
  expect(await change("add", lists.slice(0, 24))).toEqual({ added: 1, leftOut: 2 });
});
