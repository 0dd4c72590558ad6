import { signal } from "@preact/signals";
import type { MeaningOf } from "../../shared/engine/model.ts";
import type { Language } from "../../shared/words/alphabets.ts";

/** The dictionaries that have loaded. Each is large. */
export const meanings = signal<Partial<Record<Language, MeaningOf>>>({});

export async function fetchMeanings(language: Language): Promise<void> {
  if (meanings.peek()[language]) return;
  const { loadMeanings } = await import("../../shared/words/meanings.ts");
  const meaningOf = await loadMeanings(language);
  meanings.value = { ...meanings.peek(), [language]: meaningOf };
}
