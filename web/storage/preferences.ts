import { computed } from "@preact/signals";
import type { Level } from "../../shared/engine/rules.ts";
import { dealtLanguage } from "../../shared/games/dealers.ts";
import type { GameName } from "../../shared/games/registry.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import { LOCALE } from "../text/format.ts";
import { Stored } from "./stored.ts";

export const THEMES = ["system", "light", "dark"] as const;

export interface Preferences {
  format: 1;
  lastGame: GameName;
  /** For each game, the id of the one last on screen. */
  current: Partial<Record<GameName, string>>;
  level: Level;
  /** The interface's. The page reads these two itself: see `chooseLanguages` in build-languages.ts. */
  language: Language;
  wordLanguage: Language;
  theme: (typeof THEMES)[number];
  haptics: boolean;
  sounds?: boolean;
  seenTips: string[];
  /** The name last used in a race or a group. */
  name?: string;
  askedToPersist?: true;
  answeredInstallOffer?: true;
  toldAboutHttps?: true;
  toldAboutWipe?: true;
}

export const preferences = new Stored<Preferences>("", {
  format: 1,
  lastGame: "in-and-out",
  current: {},
  level: "normal",
  language: LOCALE,
  wordLanguage: LOCALE,
  theme: "system",
  haptics: true,
  seenTips: [],
});

export const wordLanguage = computed(() => preferences.value.wordLanguage);

/** The language in which the player gets that game. A component that asks follows it. */
export function languageFor(game: GameName): Language {
  return dealtLanguage(game, wordLanguage.value);
}

export function prefer(change: Partial<Preferences>): void {
  preferences.update((stored) => ({ ...stored, ...change }));
}
