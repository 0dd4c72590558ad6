// The build puts this script in the page itself. Only the device knows which files its first board needs,
// so this asks for them while the app's own script is still on its way.
import { localDate } from "../shared/dates.ts";
import { dailiesBefore } from "../shared/words/word-source.ts";
import type { Preferences } from "./storage/preferences.ts";

/** See `firstFiles` in build-early.ts. */
declare const FIRST_FILES: {
  /** For each language, the first text, the other boards' text, and In And Out's table of dailies in parts of equal length. */
  byLanguage: Record<string, { text?: string; boardsText?: string; dailies: string[] }>;
  /** The length of a table that has several parts. */
  days: number;
  /** IndexedDB's code and the other games' rules. Only a first visit to In And Out does without them. */
  disk: string[];
  /** The code and styles of every board but In And Out's. */
  boards: string[];
};

const { byLanguage, days, disk, boards } = FIRST_FILES;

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
  if (!href) return;
  const kind = href.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" };
  document.head.append(Object.assign(document.createElement("link"), kind, { crossOrigin: "", href }));
}

// Without its script or its text, the app could not say so itself.
addEventListener("error", () => document.querySelector(".splash [hidden]")?.removeAttribute("hidden"), true);

const stored = storedPreferences();
// A device that played before there were languages has preferences without one, and stays English.
const wanted = stored ? [stored.language] : navigator.languages.map((tag) => tag.split("-")[0]);
const language = firstKnown(wanted) ?? "en";
document.documentElement.lang = language;
if (stored) document.documentElement.classList.add("returning");
preload(byLanguage[language]?.text);
const opened = location.pathname.slice(1) || stored?.lastGame;
const isInAndOut = !opened || opened.includes("in-and-out");
if (stored || !isInAndOut) disk.forEach(preload);
if (isInAndOut) preload(todaysDailies(firstKnown([stored?.wordLanguage]) ?? language));
else [...boards, byLanguage[language]?.boardsText].forEach(preload);
