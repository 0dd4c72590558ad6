import type { Result } from "../api/failure.ts";
import { type Kept, parseKept } from "../saved/kept.ts";
import { parseList, type WordList } from "./list.ts";

/** One of a player's lists. */
export interface SavedList extends Kept {
  /** This is missing in the tombstone of a deleted list. */
  list?: WordList;
}

export function parseSavedList(input: unknown): Result<{ entry: SavedList }> {
  const kept = parseKept(input, "list");
  if (!kept.ok) return kept;
  if (kept.content === undefined) return { ok: true, entry: kept.head };
  const parsed = parseList(kept.content);
  return parsed.ok ? { ok: true, entry: { ...kept.head, list: parsed.list } } : parsed;
}
