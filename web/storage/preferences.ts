// The one key of `localStorage`. The first board needs it before the database has opened.
import { computed, signal } from "@preact/signals";
import type { Level } from "../../shared/engine/rules.ts";
import { dealtLanguage } from "../../shared/games/dealers.ts";
import type { GameName } from "../../shared/games/registry.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import { LOCALE } from "../text/format.ts";
import type { GameRecord } from "./records.ts";
import { Unreadable } from "./transaction.ts";

export const PREFERENCES_KEY = "pocketword";
export const THEMES = ["system", "light", "dark"] as const;

/** What an unfinished game has gained since its last move: a hand, such as a word half typed, and time. */
export interface LeftBoard {
  id: string;
  hand: object;
  seconds: number;
}

export interface Preferences {
  format: 1;
  lastGame: GameName;
  /** For each game, the id of the one last on screen. */
  current: Partial<Record<GameName, string>>;
  level: Level;
  /** The language of the interface. `early.ts` also reads this and `wordLanguage`, before the app has loaded. */
  language: Language;
  wordLanguage: Language;
  theme: (typeof THEMES)[number];
  haptics: boolean;
  sounds?: boolean;
  seenTips: string[];
  /** For each game, the board that was last left unfinished. `session/leaving.ts` says why these two are here. */
  boards?: Partial<Record<GameName, LeftBoard>>;
  /** A game that was left while its last move was still being stored. */
  unstored?: GameRecord | undefined;
  askedToPersist?: true;
  answeredInstallOffer?: true;
  toldAboutHttps?: true;
}

const DEFAULTS: Preferences = {
  format: 1,
  lastGame: "in-and-out",
  current: {},
  level: "normal",
  language: LOCALE,
  wordLanguage: LOCALE,
  theme: "system",
  haptics: true,
  seenTips: [],
};

/** All tabs share the preferences. */
export const preferences = signal(DEFAULTS);

/** What storage held when it was last read or written. */
let storedText: string | undefined;
/** Choices that storage has not taken. They last as long as the tab. */
let unsaved: Partial<Preferences> = {};

/** Whether the browser's settings give this site no storage at all. */
export function isRefusal(error: unknown): boolean {
  return error instanceof DOMException && error.name === "SecurityError";
}

/** Reads the preferences again, and returns whether storage could be read. */
function reload(): boolean {
  try {
    const text = localStorage.getItem(PREFERENCES_KEY) ?? "{}";
    if (text !== storedText) preferences.value = { ...DEFAULTS, ...JSON.parse(text), ...unsaved };
    storedText = text;
    return true;
  } catch (error) {
    // Damaged text will never read, and a site that is refused storage has none.
    return error instanceof SyntaxError || isRefusal(error);
  }
}
reload();
addEventListener("storage", ({ key }) => key === PREFERENCES_KEY && reload());

/** Returns the stored preferences, for a caller that must not mistake the defaults for them. Throws `Unreadable`. */
export function readPreferences(): Preferences {
  if (!reload()) throw new Unreadable();
  return preferences.peek();
}

/**
 * Changes the preferences, and returns whether they were saved. Preferences that could not be read are never
 * overwritten.
 */
export function prefer(change: Partial<Preferences>): boolean {
  const isKnown = reload();
  const changed = { ...preferences.peek(), ...change };
  const isSaved = isKnown && store(JSON.stringify(changed));
  unsaved = isSaved ? {} : { ...unsaved, ...change };
  preferences.value = changed;
  return isSaved;
}

function store(text: string): boolean {
  try {
    if (text !== storedText) localStorage.setItem(PREFERENCES_KEY, text);
    storedText = text;
    return true;
  } catch {
    return false;
  }
}

export const wordLanguage = computed(() => preferences.value.wordLanguage);

/**
 * Returns the language in which the player gets that game. It reads a signal, so a component that calls it renders
 * again.
 */
export function languageFor(game: GameName): Language {
  return dealtLanguage(game, wordLanguage.value);
}

export function forgetPreferences(): void {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFERENCES_KEY)) localStorage.removeItem(key);
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
}
