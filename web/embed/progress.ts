// Embeds store their progress under a key that the app never reads. If storage is blocked, they play without it.
import type { Move } from "../../shared/engine/model.ts";
import { fnv128 } from "../../shared/hash.ts";

/** The key begins with the app's name, so "Delete my data" removes it too. */
const KEY = "pocketword.embeds";
const MAX_EMBEDS = 20;
/** The limit on everything stored, in characters of JSON. */
const MAX_LENGTH = 100_000;

export interface Progress {
  seed: string;
  /** The moves of each puzzle so far. The last is the one on screen. */
  logs: Move[][];
  hand?: object;
}

/** Returns the frame's index in each page that encloses it. Browsers expose these indexes across origins. */
function placeOf(frame: Window): string {
  const { parent } = frame;
  if (parent === frame) return "";
  const siblings = Array.from({ length: parent.length }, (_, index) => parent[index]);
  return `${placeOf(parent)}/${siblings.indexOf(frame)}`;
}

/** The position keeps apart two frames of one puzzle. It is read once, since the host may add frames later. */
const PLACE = placeOf(window);

function idOf(path: string): string {
  return fnv128(`${PLACE} ${path}`);
}

/** The most recently played embed comes first. */
function readAll(): [id: string, progress: Progress][] {
  try {
    return [...new Map<string, Progress>(JSON.parse(localStorage.getItem(KEY) ?? "[]"))];
  } catch {
    return [];
  }
}

export function readProgress(path: string): Progress | undefined {
  const progress = new Map(readAll()).get(idOf(path));
  const isWhole = typeof progress?.seed === "string" && Array.isArray(progress.logs);
  return isWhole && progress.logs.every(Array.isArray) ? progress : undefined;
}

/** When storage is over its limits, the least recently played embeds are dropped. */
export function keepProgress(path: string, progress: Progress): void {
  const id = idOf(path);
  const kept = [[id, progress], ...readAll().filter(([other]) => other !== id)].slice(0, MAX_EMBEDS);
  while (JSON.stringify(kept).length > MAX_LENGTH) kept.pop();
  try {
    localStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // The game goes on until the host page is left.
  }
}
