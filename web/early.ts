// The build puts this script in the page itself. Only the device knows which text and which daily its first board needs,
// so this asks for those files while the app's own script is still on its way.
import { localDate } from "../shared/dates.ts";
import { dailiesBefore } from "../shared/words/word-source.ts";
import type { Preferences } from "./storage/preferences.ts";

/** See `firstFiles` in build-early.ts. */
declare const FIRST_FILES: {
  /** For each language, its first board's text, and In And Out's table of dailies in parts of equal length. */
  byLanguage: Record<string, { text?: string; dailies: string[] }>;
  /** The length of a table that has several parts. */
  days: number;
  /** The code that reads IndexedDB, which the board of any later visit waits for. */
  disk: string[];
};

const { byLanguage, days, disk } = FIRST_FILES;

function storedPreferences(): Partial<Preferences> | undefined {
  try {
    return JSON.parse(localStorage.getItem("pocketword") ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

function firstKnown(codes: (string | undefined)[]): string | undefined {
  return codes.find((code = "") => Object.hasOwn(byLanguage, code));
}

function todaysDailies(language: string): string | undefined {
  const parts = byLanguage[language]?.dailies ?? [];
  const line = dailiesBefore(localDate(new Date())) % days;
  return parts[Math.floor(line / Math.ceil(days / parts.length))];
}

function preload(href: string | undefined): void {
  if (href)
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
}

const stored = storedPreferences();
// A device that played before there were languages has preferences without one, and stays English.
const wanted = stored ? [stored.language] : navigator.languages.map((tag) => tag.split("-")[0]);
const language = firstKnown(wanted) ?? "en";
document.documentElement.lang = language;
preload(byLanguage[language]?.text);
preload(todaysDailies(firstKnown([stored?.wordLanguage]) ?? language));
if (stored) disk.forEach(preload);
