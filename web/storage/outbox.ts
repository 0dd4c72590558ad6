// The outbox is the queue of changes to send to the server. Each entry is written in the transaction that makes its
// change.
import type { Kind } from "../../shared/people/kinds.ts";
import type { Destination, OutboxEntry } from "./records.ts";
import { Note, startingWith, type Transaction } from "./transaction.ts";

export const PLAYER: Destination = "player/";

/** For a `game` or a `farewell` destination, this item asks the server to delete that game's object or that player. */
export const DELETION = "deletion";

/** How this device is linked. */
export interface Link {
  /**
   * The id of the player that the device syncs with, then those of any players that it is still to be merged into.
   * The ids are in descending order, because the server merges a player only into one whose id sorts before its own.
   */
  players: string[];
  /** How far the device has read the first player's changes. */
  cursor?: string | undefined;
  /** A random id, by which the player counts its devices. */
  device?: string | undefined;
  /** The number of the player's devices at the last sync. */
  devices?: number | undefined;
  /** Set from when the device asks to unlink until the server says whether another device remains. */
  isLeaving?: true | undefined;
}

export const NO_LINK: Link = { players: [] };
export const LINK = new Note("link", NO_LINK);

export async function isLinked(transaction: Transaction): Promise<boolean> {
  return (await LINK.read(transaction)).players.length > 0;
}

export function enqueue(
  transaction: Transaction,
  to: Destination,
  item = "",
  due: OutboxEntry["due"] = "now",
): void {
  transaction.put("outbox", `${to} ${item}`, { to, item, due });
}

/** A device that is not linked has no player to tell. */
export async function enqueueForPlayer(
  transaction: Transaction,
  kind: Kind,
  key: string,
  due?: OutboxEntry["due"],
): Promise<void> {
  if (await isLinked(transaction)) enqueue(transaction, PLAYER, `${kind} ${key}`, due);
}

export function dequeue(transaction: Transaction, to: Destination, item = ""): void {
  transaction.delete("outbox", `${to} ${item}`);
}

/** The items that wait for a destination and start with `prefix`, in order. */
export async function itemsFor(
  transaction: Transaction,
  to: Destination,
  prefix = "",
  limit?: number,
): Promise<string[]> {
  const keys = await transaction.keys("outbox", { ...startingWith(`${to} ${prefix}`), limit });
  return keys.map((key) => key.slice(to.length + 1));
}

export async function dequeueAll(transaction: Transaction, to: Destination, prefix?: string): Promise<void> {
  for (const item of await itemsFor(transaction, to, prefix)) dequeue(transaction, to, item);
}

export async function waitingDestinations(transaction: Transaction): Promise<Set<Destination>> {
  return new Set((await transaction.keys("outbox")).map((key) => key.split(" ")[0] as Destination));
}
