import { entryOf } from "./memberships.ts";
import { DELETION, dequeueAll, enqueueForPlayer, LINK, type Link, NO_LINK, PLAYER } from "./outbox.ts";
import { startingWith, type Transaction } from "./transaction.ts";

/**
 * Resets the cursor and queues everything, so that the next sync fetches all of the player's entries and sends all of
 * the device's.
 */
export async function startAfresh(transaction: Transaction): Promise<void> {
  await LINK.change(transaction, (link) => ({ ...link, cursor: undefined }));
  for (const kind of ["games", "lists", "puzzles"] as const)
    for (const key of await transaction.keys(kind)) await enqueueForPlayer(transaction, kind, key);
  for (const membership of await transaction.find("memberships")) {
    const { kind } = entryOf(membership) ?? {};
    if (kind) await enqueueForPlayer(transaction, kind, membership.key);
  }
}

async function changePlayers(transaction: Transaction, players: string[], device?: string): Promise<void> {
  const before = await LINK.read(transaction);
  const sorted = [...new Set(players)].sort().reverse();
  const after: Link =
    sorted.length > 0 ? { ...before, players: sorted, device: before.device ?? device } : NO_LINK;
  await LINK.change(transaction, () => after);
  if (sorted.length === 0) await dequeueAll(transaction, PLAYER);
  else if (sorted[0] !== before.players[0]) await startAfresh(transaction);
}

export async function addPlayer(transaction: Transaction, id: string, device: string): Promise<void> {
  // A device that was unlinking needs a new id, because its player will never count the old id again.
  await LINK.change(transaction, (link) =>
    link.isLeaving ? { ...link, isLeaving: undefined, device } : link,
  );
  await changePlayers(transaction, [...(await LINK.read(transaction)).players, id], device);
}

/** Forgets a player that has been deleted, or follows one that has been merged `into` another. */
export async function dropPlayer(transaction: Transaction, id: string, into?: string): Promise<void> {
  const { players } = await LINK.read(transaction);
  if (players.includes(id))
    await changePlayers(transaction, [...players.filter((each) => each !== id), ...(into ? [into] : [])]);
}

/** The players that this device has left, and has yet to delete. */
export async function playersToDelete(transaction: Transaction): Promise<string[]> {
  const entries = await transaction.find("outbox", startingWith("farewell/"));
  return entries.flatMap(({ to, item }) => (item === DELETION ? to.slice("farewell/".length) : []));
}
