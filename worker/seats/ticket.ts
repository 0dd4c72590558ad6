import type { Ticket } from "../../shared/api/operations.ts";
import { makeId } from "../../shared/engine/game.ts";
import type { Refusal } from "../http/problem.ts";

/** The part of a ticket that the object keeps, so that a repeated request gets the first one's reply. */
export type Receipt = Pick<Ticket, "code" | "seat">;

/** A group gives no receipt for a token that has been replaced, nor once it has been deleted. */
export type Answer = Receipt | { refusal: Refusal };

/**
 * The id of the race or group that a token makes. The same token always finds the same object, and the id, which is
 * public, tells nothing of the token.
 */
export async function digestOf(kind: "race" | "group", token: string): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`${kind}:${token}`));
  return makeId(new Uint8Array(hash, 0, 16));
}
