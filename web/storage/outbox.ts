// What the server has yet to hear. Each entry is written in the transaction that makes its change.
import type { Kind } from "../../shared/people/kinds.ts";
import type { Destination, OutboxEntry } from "./records.ts";
import { Note, startingWith, type Transaction } from "./transaction.ts";

export const PLAYER: Destination = "player/";

/** As an item for a game or a farewell, it has that game's object or that player deleted. */
export const DELETION = "deletion";

/** How this device is linked. */
export interface Link {
  /**
   * The player that it syncs with, then any that this one is still to be merged into. They are in falling order,
   * which is the only way that the server lets a player move.
   */
  players: string[];
  /** How far it has read the first of them. */
  cursor?: string | undefined;
  /** Random, so that the player can count its devices. */
  device?: string | undefined;
  /** That count, as it was last heard. */
  devices?: number | undefined;
  /** It has asked to unlink, and has yet to hear whether another device remains. */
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
