import type { Language } from "../../words/alphabets.ts";
import type { GameName } from "../names.ts";
import { type Accents, LOOSE_LANGUAGES } from "./keys.ts";

/** What a puzzle has when it is dealt, comes from a list or is made in the app. */
export function usualAccents(game: GameName, language: Language): Accents {
  return game === "in-and-out" && LOOSE_LANGUAGES.includes(language) ? { accents: "loose" } : {};
}
