import { createRequire } from "node:module";
import { cuss } from "cuss";
import { describe, expect, it } from "vitest";
import { meaningLines, parseClues } from "../../cli/packs/clues.ts";
import { sourceOf } from "../../shared/games/dealers.ts";
import * as inAndOut from "../../shared/packs/in-and-out.ts";
import * as jumble from "../../shared/packs/jumble.ts";
import { meanings } from "../../shared/packs/meanings.ts";
import { loadMeanings } from "../../shared/words/meanings.ts";

const meaningOf = await loadMeanings("en");
const inAndOutDailies = await sourceOf("in-and-out").dailies();
const jumbleDailies = await sourceOf("jumble").dailies();
const riddles = await sourceOf("riddle").dailies();

const entries = meanings.map((line) => [line.split(" ")[0], line.slice(line.indexOf(" ") + 1)]);
const failing = (isBad) => entries.filter(([word, clue]) => isBad(clue, word));
const wordsOf = (text) => text.toLowerCase().match(/[a-z]+/g);

const SUFFIX = /(?:s|es|ed|ing|er|or|est|ly|y|al|ion|ation|ive|ous|ful|less|ness|ment|ity|ance|ence|able)$/;

/** The word with and without a suffix, spelled so that `happy` meets `happi(ness)` and `bake` meets `bak(ing)`. */
function stemsOf(word) {
  return [word, word.replace(SUFFIX, "")]
    .map((stem) => stem.replace(/(.)\1$/, "$1").replace(/(?<=...)[eiy]$/, ""))
    .filter(({ length }) => length >= 3);
}

function holdsForm(clue, word) {
  const stems = stemsOf(word);
  return wordsOf(clue).some(
    (other) => other.includes(word) || stemsOf(other).some((stem) => stems.includes(stem)),
  );
}

/** cuss rates these as maybe profane, and the clues use their plain sense. */
const HARMLESS = ["crack", "cracker", "god", "screw", "swallow", "trap"];
const profanity = [
  ...Object.keys(cuss).filter((word) => cuss[word] > 0 && !HARMLESS.includes(word)),
  ...createRequire(import.meta.url)("naughty-words").en,
].map((phrase) => ` ${phrase} `);

function isProfane(clue) {
  const text = ` ${wordsOf(clue).join(" ")} `;
  return profanity.some((phrase) => text.includes(phrase));
}

describe("the shipped clues", () => {
  it("cover each dealt word once, and no other", () => {
    const lines = [inAndOut, inAndOutDailies, jumble, jumbleDailies].flatMap(Object.values).flat();
    const rows = riddles.flatMap((entry) =>
      sourceOf("riddle")
        .unpack(entry)
        .rows.map(({ word }) => word),
    );
    const dealt = new Set([...lines.map((line) => line.split(" ")[0]), ...rows]);
    expect(entries.map(([word]) => word)).toEqual([...dealt].sort());
  });

  it("are each found by their word, and not by its start", () => {
    expect(failing((clue, word) => meaningOf(word) !== clue)).toEqual([]);
    expect(meaningOf("aband")).toBeUndefined();
  });

  it("have under 80 characters, and no blank", () => {
    expect(failing((clue) => clue.length >= 80 || /…|\.\.|_|--| {2}|^ | $/.test(clue))).toEqual([]);
  });

  it("hold no form of their word", () => {
    expect(holdsForm("Being happy", "happiness")).toBe(true);
    expect(holdsForm("One who is baking", "baker")).toBe(true);
    expect(failing(holdsForm)).toEqual([]);
  });

  it("hold no profanity", () => {
    expect(isProfane("A load of crap")).toBe(true);
    expect(failing(isProfane)).toEqual([]);
  });

  it("are each of one word only", () => {
    const byClue = Object.groupBy(entries, ([, clue]) => clue);
    expect(Object.values(byClue).filter(({ length }) => length > 1)).toEqual([]);
  });
});

describe("the generator of clues", () => {
  const clues = parseClues("# Two\r\nzebra|e|A striped horse\r\nabide|h|To put up with\r\n");

  it("ships the clues of dealt words only, and names each dealt word that has none", () => {
    expect(meaningLines(["zebra", "zebra"], clues)).toEqual(["zebra A striped horse"]);
    expect(() => meaningLines(["zebra", "otter", "llama"], clues)).toThrow("no clue for: llama, otter");
  });

  it.each([
    ["zebra|e|", 'Not "word|level|clue"'],
    ["zebra|x|A striped horse", 'Not "word|level|clue"'],
    ["zebra|e|A horse\nzebra|e|A striped horse", "two clues"],
  ])("refuses %j", (source, cause) => {
    expect(() => parseClues(source)).toThrow(cause);
  });
});
