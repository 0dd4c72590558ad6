import type { MeaningOf } from "../shared/engine/model.ts";
import { LANGUAGES, type Language } from "../shared/words/alphabets.ts";
import { loadMeanings } from "../shared/words/meanings.ts";

/** Loaded as the Worker starts, since an object judges and answers a move without awaiting anything. */
export const MEANINGS = Object.fromEntries(
  await Promise.all(LANGUAGES.map(async (language) => [language, await loadMeanings(language)])),
) as Record<Language, MeaningOf>;
