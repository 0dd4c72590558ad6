import { readdirSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { LANGUAGES } from "../../shared/words/alphabets.ts";

const [ENGLISH, GERMAN] = ["../../web/text/en/first.ts", "../../web/text/de/first.ts"];

/** The text's modules as a German page gets them, with nothing loaded yet and those files out of reach. */
async function startInGerman(...unreachable) {
  vi.resetModules();
  vi.stubGlobal("document", { documentElement: { lang: "de" } });
  for (const path of unreachable) vi.doMock(path, () => Promise.reject(new Error("offline")));
  return import("../../web/text/messages.ts");
}

afterEach(() => {
  vi.unstubAllGlobals();
  for (const path of [ENGLISH, GERMAN]) vi.doUnmock(path);
});

test("a translation needs no English", async () => {
  const { loadText, shell } = await startInGerman(ENGLISH);
  await loadText("first");
  expect(shell.menu).toBe("Menü");
});

test("a part that cannot be had is shown in English, and the other part stays translated", async () => {
  const { loadText, shell, menu } = await startInGerman(GERMAN);
  await Promise.all([loadText("first"), loadText("rest")]);
  expect([shell.menu, menu.back]).toEqual(["Menu", "Zurück"]);
});

test("loading fails when English cannot be had either, and a message then names its subject", async () => {
  const { loadText, shell } = await startInGerman(GERMAN, ENGLISH);
  await expect(loadText("first")).rejects.toThrow();
  expect(() => shell.menu).toThrow('"shell" was used before');
});

test.each(LANGUAGES.filter((each) => each !== "en"))("%s has the same text files as English", (language) => {
  const files = (code) =>
    readdirSync(new URL(`../../web/text/${code}`, import.meta.url)).filter((name) => name !== "grammar.ts");
  expect(files(language)).toEqual(files("en"));
});

test.each(LANGUAGES)("in %s, the first board's dates and plurals agree with Intl", async (language) => {
  vi.resetModules();
  vi.stubGlobal("document", { documentElement: { lang: language } });
  const { count, dateName } = await import("../../web/text/format.ts");
  const { loadText, play } = await import("../../web/text/messages.ts");
  await loadText("first");
  for (const year of [2001, new Date().getFullYear()])
    for (let month = 1; month <= 12; month++) {
      const date = `${year}-${`${month}`.padStart(2, "0")}-09`;
      expect(play.daily(date).slice(-dateName(date).length - 1)).toBe(` ${dateName(date)}`);
    }
  for (const number of [0, 1, 2, 11, 21, 101])
    expect(count(number, "one", "other")).toBe(`${number} ${new Intl.PluralRules(language).select(number)}`);
});
