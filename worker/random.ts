import { makeId } from "../shared/engine/game.ts";
import type { Random } from "../shared/random.ts";

/** Sealed words are drawn with this, so it must not be predictable. */
export const secureRandom: Random = () => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) / 2 ** 32;

export function newId(): string {
  return makeId(crypto.getRandomValues(new Uint8Array(16)));
}
