import { signal } from "@preact/signals";
import { sameJson } from "../../shared/json.ts";
import type { GameRecord } from "../storage/records.ts";
import { mendAddress } from "./address.ts";

/** Anything may open a sheet by its name. The shell's registry says what each one shows. */
export type SheetName =
  | "menu"
  | "copy"
  | "embed"
  | "settings"
  | "install"
  | "review"
  | "help"
  | "licences"
  | "new-game"
  | "give-up";

/**
 * What a history entry holds beyond its URL. Anyone who has a game's id can play it, so the id stays out of the URL.
 */
interface Entry {
  gameId?: string | undefined;
  /** The sheets opened over the screen, each a history entry of its own so that Back closes it. */
  sheets?: SheetName[];
}

export interface Address {
  path: string;
  fragment: string;
  gameId: string | undefined;
}

function entry(): Entry {
  return history.state ?? {};
}

function readAddress(): Address {
  return { ...mendAddress(location.pathname + location.hash), gameId: entry().gameId };
}

/** The router shows a screen each time this is set. */
export const address = signal(readAddress());
export const sheets = signal(entry().sheets ?? []);

let onScreen = address.peek();
let afterClosing: (() => void) | undefined;

/** Makes the router show the screen for the browser's present address. */
export function follow(): void {
  onScreen = readAddress();
  address.value = onScreen;
}

addEventListener("popstate", () => {
  const next = afterClosing;
  afterClosing = undefined;
  const open = entry().sheets ?? [];
  const isElsewhere = !sameJson(readAddress(), onScreen);
  // The Forward button has reached the entries of sheets whose screen has since been replaced, so they are skipped.
  if (isElsewhere && open.length > 0) return history.go(-open.length);
  sheets.value = open;
  if (next) next();
  else if (isElsewhere) follow();
});

// The router handles links within the app. A click with a modifier key is left to the browser, to open a new tab.
addEventListener("click", (event) => {
  const href = (event.target as Element).closest("a[href^='/']:not([target])")?.getAttribute("href");
  if (!href || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(href, { replace: href === location.pathname });
});

export function go(url: string, { gameId, replace }: { gameId?: string; replace?: boolean } = {}): void {
  closeSheets(() => {
    history[replace ? "replaceState" : "pushState"]({ gameId } satisfies Entry, "", url);
    follow();
  });
}

/** Goes back one history entry, and replaces that entry with this address. */
export function goBackTo(url: string): void {
  afterClosing = () => go(url, { replace: true });
  history.back();
}

export function showGame({ id, puzzle }: GameRecord, replace = false): void {
  go(`/${puzzle.game}`, { gameId: id, replace });
}

/** Rewrites the current history entry to name what is on screen. The router does not run. */
export function settle(url: string, gameId?: string): void {
  history.replaceState({ ...entry(), gameId }, "", url);
  onScreen = readAddress();
}

export function openSheet(name: SheetName): void {
  sheets.value = [...sheets.peek(), name];
  history.pushState({ ...entry(), sheets: sheets.peek() }, "");
}

export function closeSheets(then: () => void = () => {}): void {
  const depth = sheets.peek().length;
  if (depth > 0) {
    sheets.value = [];
    history.go(-depth);
  }
  // Going back takes a moment, and an entry pushed before it ends would be lost.
  if (depth > 0 || afterClosing) afterClosing = then;
  else then();
}

/**
 * Only a history entry that the app pushed has a state, so only such an entry has one of the app's screens before it.
 */
export function hasScreenBehind(): boolean {
  return !!history.state && history.length > 1;
}
