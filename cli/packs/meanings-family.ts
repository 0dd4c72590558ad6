import { readFileSync } from "node:fs";
import { isExcluded } from "./exclusions.ts";

const source = readFileSync(new URL("meanings-harmless.txt", import.meta.url), "utf8");
const HARMLESS = new Set(source.replace(/#.*/g, "").match(/\S+/g));
/** Forms that the lists lack, as they hold only what could otherwise be dealt. */
const COARSE =
  /^(?:sex(?!t)|erotic|copulat|genital|obscen|excrement|fec[ae]|urin|prostitut|disparag|derogat)/;

function isUnfit(word: string): boolean {
  if (HARMLESS.has(word)) return false;
  return COARSE.test(word) || isExcluded(word) || isExcluded(word.replace(/s$/, ""));
}

export function isUnfitToRead(text: string): boolean {
  return (text.toLowerCase().match(/[a-z]+/g) ?? []).some(isUnfit);
}
