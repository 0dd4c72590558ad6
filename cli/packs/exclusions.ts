import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cuss } from "cuss";
import { OFFENSIVE_FRAGMENTS } from "../../shared/lists/offensive.ts";

const require = createRequire(import.meta.url);
const EXCLUDED = new URL("excluded/", import.meta.url);

/** Reads words that are separated by white space. `#` starts a comment. */
function readList(file: URL): string[] {
  return readFileSync(file, "utf8").replace(/#.*/g, "").match(/\S+/g) ?? [];
}

const naughtyWords: string[] = require("naughty-words/en.json");
const profanity = [...Object.keys(cuss), ...naughtyWords];
const labelled = readdirSync(EXCLUDED).flatMap((name) => readList(new URL(name, EXCLUDED)));
const excluded = new Set([...profanity, ...labelled]);

// The fragments do not include `excluded/`, so that excluding a word never changes another word's scramble.
const fragments = new Set([...profanity, ...OFFENSIVE_FRAGMENTS]);
const MIN_FRAGMENT = 3;

export function isExcluded(word: string): boolean {
  return excluded.has(word);
}

export function containsOffense(letters: string): boolean {
  return containsAny(letters, fragments);
}

export function containsAny(letters: string, among: ReadonlySet<string>): boolean {
  for (let start = 0; start < letters.length; start++) {
    for (let end = start + MIN_FRAGMENT; end <= letters.length; end++) {
      if (among.has(letters.slice(start, end))) return true;
    }
  }
  return false;
}
