// A group remembers the tokens that it has revoked, so that a client can tell a revoked token from one that the server
// lost when a backup was restored.

import type { Revocation } from "../../shared/api/reasons.ts";
import { fnv128 } from "../../shared/hash.ts";

export const MAX_REVOKED = 500;

/** The latest last. */
export type Revoked = [digest: string, cause: Revocation][];

/** Half of the hash, which is too little to rebuild a random token from. */
function digestOf(token: string): string {
  return fnv128(token).slice(0, 16);
}

export function withRevoked(revoked: Revoked | undefined, token: string, cause: Revocation): Revoked {
  return [...(revoked ?? []).slice(1 - MAX_REVOKED), [digestOf(token), cause]];
}

export function causeIn(revoked: Revoked | undefined, token: string): Revocation | undefined {
  const wanted = digestOf(token);
  return revoked?.find(([digest]) => digest === wanted)?.[1];
}
