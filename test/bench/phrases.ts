import { readFileSync } from "node:fs";

/** 500 model-written sayings, greetings, puns and titles, as people would type them for a riddle's answer. */
export const phrasesIn = (language) =>
  readFileSync(new URL(`phrases/${language}.txt`, import.meta.url), "utf8")
    .trim()
    .split("\n");
