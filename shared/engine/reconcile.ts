import { fnv128 } from "../hash.ts";
import { sameJson } from "../json.ts";
import type { Move } from "./model.ts";

export interface Reconciled {
  /** The log that stands under the id. */
  moves: Move[];
  /** Set when the logs diverge: the id under which the guest's log goes on. */
  forkId?: string;
}

/** Logs cannot be merged, since a move's meaning depends on the ones before it. So none is: the guest forks. */
export function reconcile(id: string, host: Move[], guest: Move[]): Reconciled {
  const difference = guest.findIndex((move, index) => index < host.length && !sameJson(move, host[index]));
  if (difference < 0) return { moves: guest.length > host.length ? guest : host };
  return { moves: host, forkId: fnv128(`${id}:${JSON.stringify(guest.slice(0, difference + 1))}`) };
}
