import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { isAmbiguous } from "../../cli/packs/ambiguity.ts";
import { containsOffense } from "../../cli/packs/exclusions.ts";
import { looksInflected } from "../../cli/packs/inflection.ts";
import { moduleSource } from "../../cli/packs/module-source.ts";
import { packModules } from "../../cli/packs/packs.ts";
import { fairScramble } from "../../cli/packs/scramble.ts";
import { easy } from "../../shared/packs/jumble.ts";

describe("the pack generator", () => {
  it("makes exactly the committed packs (if not, run `npm run packs`)", { timeout: 60_000 }, () => {
    const modules = packModules();
    expect(Object.keys(modules)).toEqual(["in-and-out.ts", "jumble.ts"]);
    for (const [name, source] of Object.entries(modules)) {
      expect(readFileSync(new URL(`../../shared/packs/${name}`, import.meta.url), "utf8")).toBe(source);
    }
  });

  it("scrambles a word the same way whatever was scrambled before", () => {
    const entries = easy.slice(0, 50).reverse();
    const words = entries.map((entry) => entry.split(" ")[0]);
    expect(words.map((word) => `${word} ${fairScramble(word)}`)).toEqual(entries);
  });

  it("gives no scramble when each would give the word away", () => {
    expect(fairScramble("noon")).toBeUndefined();
  });

  it("calls a word ambiguous only when an anagram shares its vowel outline", () => {
    expect(["late", "tale", "listen", "ocean", "zebra"].filter(isAmbiguous)).toEqual([
      "late",
      "tale",
      "listen",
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
