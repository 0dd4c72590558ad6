import { fail, type Result } from "../api/failure.ts";
import { ID_PATTERN } from "../engine/game.ts";
import { type Fields, isObject, misfit } from "../engine/shape.ts";
import { parseList } from "./list.ts";
import type { SavedList } from "./saved.ts";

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
