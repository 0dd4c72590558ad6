import type { GameName } from "../games/registry.ts";
import type { Language } from "../words/alphabets.ts";

/** One with no prefix is English for ever. */
export function dailyPath(game: GameName, language: Language, date: string): string {
  return `${language === "en" ? "" : `/${language}`}/${game}/${date}`;
}
