import type { Language } from "../../shared/words/alphabets.ts";
import { LOCALE } from "./format.ts";
import type { Part, Parts, Text } from "./translation.ts";

const DOWNLOADS: Record<Language, { [Name in Part]: () => Promise<Parts[Name]> }> = {
  en: { board: () => import("./en/board.ts"), rest: () => import("./en/rest.ts") },
  tr: { board: () => import("./tr/board.ts"), rest: () => import("./tr/rest.ts") },
  es: { board: () => import("./es/board.ts"), rest: () => import("./es/rest.ts") },
  de: { board: () => import("./de/board.ts"), rest: () => import("./de/rest.ts") },
  fr: { board: () => import("./fr/board.ts"), rest: () => import("./fr/rest.ts") },
};

let loaded: Partial<Text> = {};

/** Loads a part of the interface's text, in English if its own language cannot be had. It rejects if neither can. */
export async function loadText<Name extends Part>(part: Name): Promise<void> {
  const subjects = await DOWNLOADS[LOCALE][part]().catch(() => DOWNLOADS.en[part]());
  loaded = { ...loaded, ...subjects };
}

/** Fetches all of a language's text without showing it, so that the app can then start in that language. */
export async function downloadLanguage(language: Language): Promise<void> {
  await Promise.all(Object.values(DOWNLOADS[language]).map((download) => download()));
}

export function loadedText<Name extends keyof Text>(name: Name): Text[Name] {
  const messages = loaded[name];
  if (!messages) throw new Error(`The text of "${name}" was used before its part had loaded`);
  return messages;
}
