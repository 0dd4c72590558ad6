import { signal } from "@preact/signals";
import type { Puzzle } from "../../shared/engine.ts";
import type { GameName } from "../../shared/registry.ts";
import type { Level } from "../../shared/rules.ts";

/** A place in a race. `seat` is missing while the request to join is unanswered. */
export interface Seat {
  token: string;
  seat?: number;
}

export interface Preferences {
  format: 1;
  lastGame: GameName;
  /** For each game, the id of the one last on screen. */
  current: Partial<Record<GameName, string>>;
  /** For each game, a puzzle dealt ahead. */
  upcoming: Partial<Record<GameName, { level: Level; puzzle: Puzzle }>>;
  level: Level;
  theme: "system" | "light" | "dark";
  haptics: boolean;
  seenTips: string[];
  /** The name last used in a race. */
  name?: string;
  /** By the race's id. */
  seats?: Record<string, Seat>;
  askedToPersist?: true;
  answeredInstallOffer?: true;
  toldAboutHttps?: true;
}

const KEY = "pocketword";

function read(fallback: Preferences): Preferences {
  try {
    return { ...fallback, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return fallback;
  }
}

/** Whether this origin has surely never shown a board. Storage that cannot be read proves nothing. */
export function isFirstVisit(): boolean {
  try {
    return localStorage.getItem(KEY) === null && Object.keys(preferences.peek().current).length === 0;
  } catch {
    return false;
  }
}

export const preferences = signal(
  read({
    format: 1,
    lastGame: "in-and-out",
    current: {},
    upcoming: {},
    level: "normal",
    theme: "system",
    haptics: true,
    seenTips: [],
  }),
);

export function prefer(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.peek(), ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences.peek()));
  } catch {
    // They last as long as the tab then. The notice about unsaved games covers it.
  }
}

export function forgetPreferences(): void {
  try {
    localStorage.removeItem(KEY);
  } catch {
    // Storage that cannot be reached holds nothing.
  }
}

addEventListener("storage", () => {
  preferences.value = read(preferences.peek());
});
