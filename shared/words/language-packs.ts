import type { Level } from "../engine/rules.ts";
import type { Language } from "./alphabets.ts";
import type { WordGame } from "./word-source.ts";

export type OtherLanguage = Exclude<Language, "en">;

export interface GamePacks {
  pack(): Promise<Record<Level, string[]>>;
  /** One entry a day from the first daily's date, and then the same again. */
  dailies(): Promise<{ dailies: string[] }>;
}

/** What `packs/LL/index.ts` exports. It holds the first board's dailies itself, and loads the rest on demand. */
export interface LanguagePacks {
  games: Record<WordGame, GamePacks>;
  meanings(): Promise<{ meanings: string[] }>;
}

/** Bundlers take every folder that fits the template, so a new language needs no line here. */
export function packsOf(language: OtherLanguage): Promise<LanguagePacks> {
  return import(`../packs/${language}/index.ts`);
}
