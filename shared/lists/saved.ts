import type { Result } from "../api/failure.ts";
import { type Kept, parseKept } from "../saved/kept.ts";
import { parseList, type WordList } from "./list.ts";

/** One of a player's lists. */
export interface SavedList extends Kept {
  /** Missing once it has ended. */
  list?: WordList;
}

export function mergeList(host: SavedList | undefined, guest: SavedList): SavedList {
  return host && !guest.list ? { id: host.id, made: host.made } : (host ?? guest);
}

export function parseSavedList(input: unknown): Result<{ saved: SavedList }> {
  const kept = parseKept(input, "list");
  if (!kept.ok) return kept;
  if (kept.content === undefined) return { ok: true, saved: kept.head };
  const parsed = parseList(kept.content);
  return parsed.ok ? { ok: true, saved: { ...kept.head, list: parsed.list } } : parsed;
}
