import { afterEach, beforeEach, expect, test, vi } from "vitest";

const KEY = "pocketword";
const BROKEN = new DOMException("Broken", "UnknownError");
const FULL = new DOMException("Full", "QuotaExceededError");
const REFUSED = new DOMException("Refused", "SecurityError");

let text: string | null;
/** What reading or writing throws. */
let errors: { read?: Error; write?: Error };
let tellTab: (event) => void;

beforeEach(() => {
  [text, errors] = [null, {}];
  vi.resetModules();
  vi.stubGlobal("localStorage", {
    getItem() {
      if (errors.read) throw errors.read;
      return text;
    },
    setItem(_key, value) {
      if (errors.write) throw errors.write;
      text = value;
    },
  });
  vi.stubGlobal("addEventListener", (_type, listener) => {
    tellTab = listener;
  });
});

afterEach(() => vi.unstubAllGlobals());

const launch = () => import("../../web/storage/preferences.ts");

test("they follow another tab, and keep the fields that they do not know", async () => {
  const { preferences, prefer } = await launch();
  text = '{"theme":"dark","newer":true}';
  tellTab({ key: KEY });
  expect([preferences.value.theme, prefer({ level: "hard" })]).toEqual(["dark", true]);
  expect(JSON.parse(text)).toMatchObject({ theme: "dark", level: "hard", newer: true });
});

test.each([
  ["read", BROKEN],
  ["write", FULL],
])(
  "a failed %s loses neither this tab's change nor another tab's that it has not yet heard of",
  async (call, error) => {
    const { preferences, prefer } = await launch();
    errors[call] = error;
    expect([prefer({ level: "hard" }), preferences.value.level, text]).toEqual([false, "hard", null]);
    [text, errors] = ['{"theme":"dark"}', {}];
    expect(prefer({ sounds: true })).toBe(true);
    expect(JSON.parse(text)).toMatchObject({ theme: "dark", level: "hard", sounds: true });
  },
);

test("what cannot be read does not pass for the defaults", async () => {
  errors.read = BROKEN;
  const { readPreferences } = await launch();
  expect(readPreferences).toThrow((await import("../../web/storage/transaction.ts")).Unreadable);
});

test("they last as long as the tab where the site is refused storage", async () => {
  errors = { read: REFUSED, write: REFUSED };
  const { prefer, readPreferences } = await launch();
  expect([prefer({ level: "hard" }), prefer({ theme: "dark" })]).toEqual([false, false]);
  expect(readPreferences()).toMatchObject({ level: "hard", theme: "dark" });
});

test("damaged text starts again", async () => {
  text = '{"theme":"da';
  expect((await launch()).prefer({ level: "hard" })).toBe(true);
  expect(JSON.parse(text)).toMatchObject({ theme: "system", level: "hard" });
});
