import { signal } from "@preact/signals";
import type { SheetName } from "../sheets/index.tsx";

/** What a history entry holds beyond its URL. A game's id is the right to play it, so it stays out of the URL. */
interface Entry {
  gameId?: string;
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
  return { path: location.pathname, fragment: location.hash.slice(1), gameId: entry().gameId };
}

/** Each new value asks for a screen. */
export const address = signal(readAddress());
export const sheets = signal(entry().sheets ?? []);

let onScreen = JSON.stringify(address.peek());
let afterClosing: (() => void) | undefined;

function follow(): void {
  onScreen = JSON.stringify(readAddress());
  address.value = readAddress();
}

addEventListener("popstate", () => {
  const next = afterClosing;
  afterClosing = undefined;
  sheets.value = entry().sheets ?? [];
  if (next) next();
  else if (JSON.stringify(readAddress()) !== onScreen) follow();
});

export function go(url: string, { gameId, replace }: { gameId?: string; replace?: boolean } = {}): void {
  closeSheets(() => {
    history[replace ? "replaceState" : "pushState"]({ gameId } satisfies Entry, "", url);
    follow();
  });
}

/** Rewrites the current entry to name what is on screen, without asking for a screen. */
export function settle(url: string, gameId: string): void {
  history.replaceState({ ...entry(), gameId }, "", url);
  onScreen = JSON.stringify(readAddress());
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
