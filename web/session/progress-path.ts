import type { Language } from "../../shared/words/alphabets.ts";
import { languageFor, wordLanguage } from "../storage/preferences.ts";
import type { GameRecord } from "../storage/records.ts";

/** The address names the language only if it is not that of the player's words. */
export function pathIn(screen: "progress" | "practice", language: Language): string {
  return language === wordLanguage.peek() ? `/${screen}` : `/${screen}/${language}`;
}

/** A daily in another language leads to that language's figures, so that they agree with its ending. */
export function progressPath(from: GameRecord | undefined): string {
  if (!from?.date || from.puzzle.language === languageFor(from.puzzle.game)) return "/progress";
  return pathIn("progress", from.puzzle.language);
}
