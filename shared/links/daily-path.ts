import type { GameName } from "../games/registry.ts";
import type { Language } from "../words/alphabets.ts";

/** A path without a language prefix always means the English daily, so that released links keep their puzzle. */
export function dailyPath(game: GameName, language: Language, date: string): string {
  return `${language === "en" ? "" : `/${language}`}/${game}/${date}`;
}
