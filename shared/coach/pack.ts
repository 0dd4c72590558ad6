import { LEVELS } from "../engine/rules.ts";
import type { Language } from "../words/alphabets.ts";
import { sourceOf } from "../words/sources.ts";

/** The words that the coach knows in a language. */
export async function coachsPack(language: Language): Promise<string[]> {
  const levels = await sourceOf("in-and-out", language).pack();
  return LEVELS.flatMap((level) => levels[level]);
}
