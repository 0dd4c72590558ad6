import { fail, type Result } from "../api/failure.ts";
import { ID_PATTERN } from "../engine/game.ts";
import { type Fields, isObject, misfit } from "../engine/shape.ts";
import { parseList, type WordList } from "./list.ts";

/**
 * One of a player's lists. It never changes, and can only end: an edit ends it and makes another. So linked devices
 * need no clock to merge, and two that edit one list at once both keep their work.
 */
export interface SavedList {
  id: string;
  /** When it was made, in ISO 8601. It only orders the lists on screen. */
  made: string;
  /** Missing once it has ended. */
  list?: WordList;
}

export function mergeList(host: SavedList | undefined, guest: SavedList): SavedList {
  return host && !guest.list ? { id: host.id, made: host.made } : (host ?? guest);
}

const HEAD: Fields = { id: "string", made: "string" };

/** Lists are ordered by comparing `made` as text, so it has one spelling. */
function isInstant(text: string): boolean {
  return /^\d{4}-/.test(text) && new Date(text).toJSON() === text;
}

export function parseSavedList(input: unknown): Result<{ saved: SavedList }> {
  if (!isObject(input))
    return fail("invalid-request", { code: "wrong-type", path: "saved", wanted: "object" });
  const { list, ...head } = input;
  const problem = misfit(HEAD, head, "saved");
  if (problem) return fail("invalid-request", problem);
  const { id, made } = head as Omit<SavedList, "list">;
  if (!ID_PATTERN.test(id) || !isInstant(made)) return fail("invalid-request", { code: "bad-saved-list" });
  if (list === undefined) return { ok: true, saved: { id, made } };
  const parsed = parseList(list);
  return parsed.ok ? { ok: true, saved: { id, made, list: parsed.list } } : parsed;
}
