import { readFileSync } from "node:fs";
import type { Language } from "../../shared/words/alphabets.ts";

export interface Clue {
  /** Who knows the word: a beginner or a child of seven, a learner at B1 or a child of ten, or neither. */
  label: "e" | "m" | "h";
  text: string;
}

export type Clues = ReadonlyMap<string, Clue>;

/** Lines of `word|level|clue`; a line that starts with `#` is a comment. */
export function parseClues(source: string): Clues {
  const clues = new Map<string, Clue>();
  for (const line of source.split(/\r?\n/).filter((each) => each && !each.startsWith("#"))) {
    const [, word, level, text] = /^(\p{Ll}+)\|([emh])\|([^|]+)$/u.exec(line) ?? [];
    if (!word || !text) throw new Error(`Not "word|level|clue", with a level of e, m or h: ${line}`);
    if (clues.has(word)) throw new Error(`"${word}" has two clues`);
    clues.set(word, { label: level as Clue["label"], text });
  }
  return clues;
}

export function readClues(language: Language): Clues {
  const file = language === "en" ? "clues.txt" : `${language}/clues.txt`;
  return parseClues(readFileSync(new URL(file, import.meta.url), "utf8"));
}

/** A line of `word clue` for each of the words, sorted so that a reader can halve its way to one. */
export function meaningLines(words: readonly string[], clues: Clues): string[] {
  const sorted = [...new Set(words)].sort();
  const missing = sorted.filter((word) => !clues.has(word));
  if (missing.length > 0) throw new Error(`clues.txt has no clue for: ${missing.join(", ")}`);
  return sorted.map((word) => `${word} ${clues.get(word)?.text}`);
}
