import { LEVELS } from "../engine/rules.ts";
import { sourceOf } from "../games/dealers.ts";
import type { Language } from "../words/alphabets.ts";

/** The words that the coach knows in a language. */
export async function coachsPack(language: Language): Promise<string[]> {
  const levels = await sourceOf("in-and-out", language).pack();
  return LEVELS.flatMap((level) => levels[level]);
}
