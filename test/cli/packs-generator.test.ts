import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { isAmbiguous } from "../../cli/packs/ambiguity.ts";
import { ENGLISH, englishModules } from "../../cli/packs/english.ts";
import { containsOffense } from "../../cli/packs/exclusions.ts";
import { looksInflected } from "../../cli/packs/inflection.ts";
import { moduleSource } from "../../cli/packs/module-source.ts";
import { fillRiddles, parseJokes } from "../../cli/packs/riddles.ts";
import { fairScramble } from "../../cli/packs/scramble.ts";
import { fillDailies } from "../../cli/packs/word-dailies.ts";
import { sourceOf } from "../../shared/games/dealers.ts";
import { easy } from "../../shared/packs/jumble.ts";

const dailies = await sourceOf("in-and-out").dailies();

describe("the pack generator", () => {
  it("makes exactly the committed packs (if not, run `npm run packs`)", async () => {
    const modules = await englishModules();
    expect(Object.keys(modules).sort()).toEqual(
      readdirSync(new URL("../../shared/packs", import.meta.url))
        .filter((name) => name.endsWith(".ts"))
        .sort(),
    );
    for (const [name, source] of Object.entries(modules)) {
      expect(readFileSync(new URL(`../../shared/packs/${name}`, import.meta.url), "utf8")).toBe(source);
    }
  });

  it("scrambles a word the same way whatever was scrambled before", () => {
    const entries = easy.slice(0, 50).reverse();
    const words = entries.map((entry) => entry.split(" ")[0]);
    expect(words.map((word) => `${word} ${fairScramble(word, ENGLISH)}`)).toEqual(entries);
  });

  it("gives no scramble when each would give the word away", () => {
    expect(fairScramble("noon", ENGLISH)).toBeUndefined();
  });

  it("calls a word ambiguous only when an anagram shares its vowel outline", () => {
    expect(["late", "tale", "listen", "bonus", "ocean", "zebra"].filter(isAmbiguous)).toEqual([
      "late",
      "tale",
      "listen",
      "bonus",
    ]);
  });

  it("finds an offense at the start, middle or end of a scramble", () => {
    expect(["kkkeb", "ekkkb", "ebkkk", "ekkbk"].map(containsOffense)).toEqual([true, true, true, false]);
  });

  it("tells regular inflections from base forms that end like them", () => {
    const inflected = [
      "cats",
      "boxes",
      "cities",
      "baked",
      "stopped",
      "lying",
      "bigger",
      "happiest",
      "slowly",
    ];
    const base = ["glass", "cactus", "speed", "shed", "string", "number", "forest", "family", "lonely"];
    expect([...inflected, ...base].filter(looksInflected)).toEqual(inflected);
  });

  it("refuses a list that would not survive as a template literal", () => {
    for (const entry of ["a`b", "a\\b", "a\nb", ["$", "{a}"].join("")]) {
      expect(() => moduleSource({ easy: [entry] })).toThrow("cannot be one line");
    }
    expect(() => moduleSource({ easy: [] })).toThrow("The list easy is empty");
  });
});

describe("the generator of dailies", () => {
  it("keeps a committed table even when all its words have left the pack", () => {
    expect(fillDailies(dailies, ["zebra"], [])).toEqual(dailies);
  });

  it("fills a blank day with the first word of 5 to 8 letters that no table has", () => {
    const pack = ["cake", "xylophone", dailies[0], "quartz", "zither", "zephyr"];
    expect(fillDailies(dailies.with(7, ""), pack, ["quartz zrqtau"])).toEqual(dailies.with(7, "zither"));
    expect(() => fillDailies(dailies.with(7, ""), ["cake"], [])).toThrow("0 words are left");
  });

  it("keeps the rows of a committed riddle, and chooses rows only for a new one", () => {
    const kept = "Who?|a ewe|llama mlaal 2|zebra baerz 1|whale elhwa 0|otter rteot 3";
    const [added, old] = fillRiddles([kept], parseJokes("# Two\r\nWhy? | No Idea\r\n\r\nWho? | a ewe"), easy);
    expect(old).toBe(kept);
    expect(added).toMatch(/^Why\?\|no idea(\|[a-z]{5,6} [a-z]{5,6} \d+){4}$/);
  });

  it.each([
    ["Why?", 'Not "question | answer"'],
    ["Why? | so | so", 'Not "question | answer"'],
    ["Why? | zzzzzzzzzzzzzzzzzzzzzzzz", "letters of the answer: z"],
    ["Why? | plan 9 done", "numbers in the answer as words"],
  ])("refuses the riddle %j", (line, cause) => {
    expect(() => fillRiddles([], parseJokes(line), easy)).toThrow(cause);
  });
});
