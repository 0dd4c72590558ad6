// What a player's own lists and puzzles have in common.
import { fail, type Result } from "../api/failure.ts";
import { ID_PATTERN } from "../engine/game.ts";
import { type Fields, isObject, misfit } from "../engine/shape.ts";

/**
 * A list or a puzzle that a player has made. It never changes, except to be deleted: an edit deletes it and makes
 * another. So linked devices need no clock to merge, and two that edit it at once both keep their work.
 */
export interface Kept {
  id: string;
  /** When it was made, in ISO 8601. This is used only to order the entries on screen. */
  made: string;
}

const HEAD: Fields = { id: "string", made: "string" };

/** Only the canonical form of an instant is accepted, so that instants can be compared as text. */
function isInstant(text: string): boolean {
  return /^\d{4}-/.test(text) && new Date(text).toJSON() === text;
}

/** Checks the id and the time, and returns the named field unchecked as `content`. A tombstone lacks that field. */
export function parseKept(input: unknown, field: string): Result<{ head: Kept; content: unknown }> {
  if (!isObject(input))
    return fail("invalid-request", { code: "wrong-type", path: "saved", wanted: "object" });
  const { [field]: content, ...head } = input;
  const problem = misfit(HEAD, head, "saved");
  if (problem) return fail("invalid-request", problem);
  const { id, made } = head as Record<keyof Kept, string>;
  if (!ID_PATTERN.test(id) || !isInstant(made)) return fail("invalid-request", { code: "bad-saved-list" });
  return { ok: true, head: { id, made }, content };
}

export function tombstoneOf({ id, made }: Kept): Kept {
  return { id, made };
}

/** Merges two copies of one entry. If either is a tombstone, so is the result. */
export function mergeKept(host: Kept, guest: Kept): Kept {
  const { id: _id, made: _made, ...content } = guest;
  return Object.values(content).some(Boolean) ? host : tombstoneOf(host);
}
