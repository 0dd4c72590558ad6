import type { Move } from "./engine.ts";
import { same } from "./log.ts";

export interface Reconciled {
  /** The log that stands under the id. */
  moves: Move[];
  /** Set when the logs diverge: the id under which the guest's log goes on. */
  forkId?: string;
}

/** Logs cannot be merged, since a move's meaning depends on the ones before it. So none is: the guest forks. */
export function reconcile(id: string, host: Move[], guest: Move[]): Reconciled {
  const difference = guest.findIndex((move, index) => index < host.length && !same(move, host[index]));
  if (difference < 0) return { moves: guest.length > host.length ? guest : host };
  return { moves: host, forkId: fnv128(`${id}:${JSON.stringify(guest.slice(0, difference + 1))}`) };
}

const FNV_OFFSET = 0x6c62272e07bb014262b821756295c58dn;
const FNV_PRIME = 2n ** 88n + 0x13bn;

/** FNV-1a over UTF-16 code units. `crypto.subtle` is no option: it is async, and absent over plain HTTP. */
function fnv128(text: string): string {
  let hash = FNV_OFFSET;
  for (const unit of text.split(""))
    hash = BigInt.asUintN(128, (hash ^ BigInt(unit.charCodeAt(0))) * FNV_PRIME);
  return hash.toString(16).padStart(32, "0");
}
