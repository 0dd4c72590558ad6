import { afterAll, expect, test, vi } from "vitest";
import { listOf } from "./simulation/fixtures.ts";

// It would bring in the whole tab.
vi.mock("../../web/session/new-game.ts", () => ({ randomId: () => crypto.randomUUID() }));

const items = new Map();
vi.stubGlobal("localStorage", {
  getItem: (key) => items.get(key),
  setItem: (key, text) => items.set(key, text),
});
vi.stubGlobal("addEventListener", () => {});
afterAll(() => vi.unstubAllGlobals());
const { dropList, importLists, keepList, myLists } = await import("../../web/session/my-lists.ts");

test("an import of too many lists takes the newest that fit, and more once there is room", () => {
  const entries = Array(200).fill({ word: "car", clue: "x".repeat(200) });
  const lists = Array.from({ length: 25 }, (_, week) => listOf(`Week ${week}`, entries));
  expect(importLists([listOf("Short"), ...lists])).toEqual({ added: 23, leftOut: 3, isSaved: true });
  const titles = myLists.value.map(({ title }) => title);
  expect([titles[0], ...titles.slice(-2)]).toEqual(["Week 24", "Week 3", "Short"]);
  expect(keepList(lists[0])).toBe("full");
  expect(importLists(lists)).toMatchObject({ added: 0, leftOut: 3 });
  dropList(lists[24]);
  expect(importLists(lists.slice(0, 24))).toMatchObject({ added: 1, leftOut: 2 });
});
