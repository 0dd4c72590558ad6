import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Stored, Unreadable } from "../../web/storage/transaction.ts";
import { sampleJson } from "../formats/samples.ts";

class FakeStorage {
  items = {};
  listeners = [];
  /** What reading or writing a key throws. */
  readErrors = {};
  writeErrors = {};

  getItem(key) {
    if (this.readErrors[key]) throw this.readErrors[key];
    return this.items[key] ?? null;
  }

  setItem(key, text) {
    if (this.writeErrors[key]) throw this.writeErrors[key];
    this.items[key] = text;
  }

  json(key) {
    return JSON.parse(this.items[key]);
  }

  writeInOtherTab(key, value) {
    this.items[key] = JSON.stringify(value);
    for (const listener of this.listeners) listener({ key });
  }
}

const BROKEN = new DOMException("Broken", "UnknownError");
const FULL = new DOMException("Full", "QuotaExceededError");
const REFUSED = new DOMException("Refused", "SecurityError");

let storage: FakeStorage;

beforeEach(() => {
  storage = new FakeStorage();
  vi.stubGlobal("localStorage", storage);
  vi.stubGlobal("addEventListener", (_type, listener) => storage.listeners.push(listener));
});

afterEach(() => vi.unstubAllGlobals());

describe("a stored value", () => {
  const KEY = "pocketword-test";
  const open = () => new Stored("-test", { names: [] });
  const add = (stored, name) => stored.update((value) => ({ ...value, names: [...value.names, name] }));

  test("follows another tab, and keeps the fields that it does not know", () => {
    const stored = open();
    storage.writeInOtherTab(KEY, { names: ["a"], newer: true });
    expect(stored.value.names).toEqual(["a"]);
    expect(add(stored, "b")).toBe(true);
    expect(storage.json(KEY)).toEqual({ names: ["a", "b"], newer: true });
  });

  test("is changed as it now stands, before word of another tab's write has come", () => {
    const stored = open();
    storage.items[KEY] = '{"names":["a"]}';
    add(stored, "b");
    expect(storage.json(KEY).names).toEqual(["a", "b"]);
  });

  test("that cannot be read is not overwritten, and does not pass for the initial value", () => {
    storage.items[KEY] = '{"names":["a"]}';
    storage.readErrors[KEY] = BROKEN;
    const stored = open();
    expect(add(stored, "b")).toBe(false);
    expect(() => stored.read()).toThrow(Unreadable);
    expect(storage.json(KEY).names).toEqual(["a"]);
  });

  test.each([
    ["read", "readErrors", BROKEN],
    ["write", "writeErrors", FULL],
  ])("loses neither its own change nor another tab's to a failed %s", (_name, errors, error) => {
    const stored = open();
    storage[errors][KEY] = error;
    expect([add(stored, "mine"), stored.value.names]).toEqual([false, ["mine"]]);
    storage[errors] = {};
    storage.writeInOtherTab(KEY, { names: ["theirs"] });
    expect(add(stored, "next")).toBe(true);
    add(stored, "last");
    expect(storage.json(KEY).names).toEqual(["theirs", "mine", "next", "last"]);
  });

  test("lasts as long as the tab where the site is refused storage", () => {
    storage.readErrors[KEY] = storage.writeErrors[KEY] = REFUSED;
    const stored = open();
    expect([add(stored, "a"), add(stored, "b")]).toEqual([false, false]);
    expect(stored.read().names).toEqual(["a", "b"]);
  });

  test("whose text is damaged starts again", () => {
    storage.items[KEY] = '{"names":["a';
    expect(add(open(), "b")).toBe(true);
    expect(storage.json(KEY).names).toEqual(["b"]);
  });
});

async function launch() {
  vi.resetModules();
  storage.listeners = [];
  return {
    ...(await import("../../web/storage/preferences.ts")),
    ...(await import("../../web/storage/seats.ts")),
    ...(await import("../../web/storage/upcoming.ts")),
  };
}

describe.each([
  ["seats", "races", "race-preferences.json", { "another-race": { token: "kept", seat: 0 } }],
  ["upcoming", "games", "local-storage.json", { jumble: { level: "easy", puzzle: { word: "kept" } } }],
])("version 1's %s", (field, list, sample, others) => {
  const KEY = `pocketword-${field}`;
  const version1 = JSON.parse(sampleJson(sample).pocketword);
  const moved = version1[field];

  beforeEach(() => {
    storage.items.pocketword = JSON.stringify(version1);
    storage.items[KEY] = JSON.stringify({ format: 1, [list]: others });
  });

  function expectMoved() {
    const { seats: _, upcoming: __, ...rest } = version1;
    expect(storage.json(KEY)[list]).toEqual({ ...others, ...moved });
    expect(storage.json("pocketword")).toEqual({ ...rest, language: "en", wordLanguage: "en" });
  }

  test("leave the preferences for a key of their own", async () => {
    expect((await launch())[field].value[list]).toEqual({ ...others, ...moved });
    expectMoved();
  });

  test("move again when a tab of that build puts them back", async () => {
    storage.items.pocketword = "{}";
    await launch();
    storage.writeInOtherTab("pocketword", version1);
    expectMoved();
  });

  test.each([
    ["their key cannot be read", "readErrors", KEY, BROKEN],
    ["their key cannot be written", "writeErrors", KEY, FULL],
  ])("are in use but stay where they were while %s", async (_name, errors, key, error) => {
    storage[errors][key] = error;
    const app = await launch();
    app.prefer({ level: "normal" });
    expect(app[field].value[list]).toMatchObject(moved);
    expect([storage.json("pocketword")[field], storage.json(KEY)[list]]).toEqual([moved, others]);
    storage[errors] = {};
    await launch();
    expectMoved();
  });

  test.each([
    ["read", "readErrors", BROKEN],
    ["written", "writeErrors", FULL],
  ])("are not lost while the preferences cannot be %s", async (_name, errors, error) => {
    storage[errors].pocketword = error;
    (await launch()).prefer({ level: "hard" });
    expect(storage.json("pocketword")).toEqual(version1);
    storage[errors] = {};
    await launch();
    expectMoved();
  });
});

test("a seat that has been taken is not replaced by an earlier build's unanswered join", async () => {
  const { seats, keepSeat } = await launch();
  keepSeat("race", { token: "mine", seat: 1 });
  storage.writeInOtherTab("pocketword", { format: 1, seats: { race: { token: "mine" } } });
  expect(seats.read().races).toEqual({ race: { token: "mine", seat: 1 } });
});
