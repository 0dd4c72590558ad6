// The ways to the translations, and to every daily but today's English one. The first script leaves them out, and the page
// asks for them ahead unless it opens on that daily.
import type { Language } from "../../shared/words/alphabets.ts";

export { daily } from "../../shared/words/daily.ts";

/** A translation's files: for the first board, for the other boards, and for the rest. */
export const PARTS = ["board", "rows", "app"] as const;
export type Part = (typeof PARTS)[number];

const TRANSLATIONS = import.meta.glob<{ translation: object }>("../text/*/{board,rows,app}.tsx");

/** English has none, since it is in the code itself. */
export async function loadTranslation(language: Language, part: Part): Promise<object> {
  return (await TRANSLATIONS[`../text/${language}/${part}.tsx`]?.())?.translation ?? {};
}
