import type { MeaningOf } from "../engine/model.ts";
import type { Language } from "./alphabets.ts";
import { packsOf } from "./language-packs.ts";

/** The model-written clues of a language's dealt words. */
export async function loadMeanings(language: Language): Promise<MeaningOf> {
  const { meanings } = await (language === "en"
    ? import("../packs/meanings.ts")
    : (await packsOf(language)).meanings());
  return (word) => meaningIn(meanings, word);
}

/** The lines are sorted, and each starts with its word. */
function meaningIn(lines: readonly string[], word: string): string | undefined {
  const start = `${word} `;
  let [low, high] = [0, lines.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((lines[middle] ?? "") < start) low = middle + 1;
    else high = middle;
  }
  const line = lines[low];
  return line?.startsWith(start) ? line.slice(start.length) : undefined;
}
