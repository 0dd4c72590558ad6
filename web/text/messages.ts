import type { Language } from "../../shared/words/alphabets.ts";
import { LOCALE } from "./format.ts";
import type { Part, Parts, Text } from "./translation.ts";

const DOWNLOADS: Record<Language, { [Name in Part]: () => Promise<Parts[Name]> }> = {
  en: {
    first: () => import("./en/first.ts"),
    boards: () => import("./en/boards.ts"),
    rest: () => import("./en/rest.ts"),
  },
  tr: {
    first: () => import("./tr/first.ts"),
    boards: () => import("./tr/boards.ts"),
    rest: () => import("./tr/rest.ts"),
  },
  es: {
    first: () => import("./es/first.ts"),
    boards: () => import("./es/boards.ts"),
    rest: () => import("./es/rest.ts"),
  },
  de: {
    first: () => import("./de/first.ts"),
    boards: () => import("./de/boards.ts"),
    rest: () => import("./de/rest.ts"),
  },
  fr: {
    first: () => import("./fr/first.ts"),
    boards: () => import("./fr/boards.ts"),
    rest: () => import("./fr/rest.ts"),
  },
};

let loaded: Partial<Text> = {};

/** Loads a part of the interface's text, in English if its own language cannot be had. It rejects if neither can. */
export async function loadText<Name extends Part>(part: Name): Promise<void> {
  const subjects = await DOWNLOADS[LOCALE][part]().catch(() => DOWNLOADS.en[part]());
  loaded = { ...loaded, ...subjects };
}

/** Fetches all of a language's text without showing it, so that the app can then start in that language. */
export async function downloadLanguage(language: Language): Promise<void> {
  await Promise.all(Object.values(DOWNLOADS[language]).map((download) => download()));
}

function loadedText<Name extends keyof Text>(name: Name): Text[Name] {
  const messages = loaded[name];
  if (!messages) throw new Error(`The text of "${name}" was used before its part had loaded`);
  return messages;
}

/** Each message is looked up when it is used, since modules are imported before any text has loaded. */
function lookUp<Messages extends object>(find: () => Messages): Messages {
  return new Proxy({} as Messages, { get: (_, message) => Reflect.get(find(), message) });
}

function subject<Name extends keyof Text>(name: Name): Text[Name] {
  return lookUp(() => loadedText(name));
}

/** What that game's board says. */
export function boardText<Name extends keyof Text["boards"]>(game: Name): Text["boards"][Name] {
  return lookUp(() => loadedText("boards")[game]);
}

export const backup = subject("backup");
export const choice = subject("choice");
export const coach = subject("coach");
export const controls = subject("controls");
export const day = subject("day");
export const devices = subject("devices");
export const embed = subject("embed");
export const groups = subject("groups");
export const help = subject("help");
export const inAndOut = subject("inAndOut");
export const install = subject("install");
export const licences = subject("licences");
export const listEditor = subject("listEditor");
export const lists = subject("lists");
export const make = subject("make");
export const menu = subject("menu");
export const play = subject("play");
export const practice = subject("practice");
export const print = subject("print");
export const privacy = subject("privacy");
export const progress = subject("progress");
export const pupils = subject("pupils");
export const race = subject("race");
export const reasons = subject("reasons");
export const results = subject("results");
export const review = subject("review");
export const rows = subject("rows");
export const runs = subject("runs");
export const sealed = subject("sealed");
export const settings = subject("settings");
export const sharing = subject("sharing");
export const shell = subject("shell");
export const solo = subject("solo");
export const teaching = subject("teaching");
export const together = subject("together");
