// Unlinking changes the device's ids and tokens, so that no device keeps access to what another goes on using.
import { savedFields } from "../../shared/saved/game.ts";
import { movedTo } from "./find-games.ts";
import { hasObject, putGame } from "./games.ts";
import { LEFT } from "./left-games.ts";
import { dropPlayer } from "./link.ts";
import { entryOf, forgetMembership, replaceToken } from "./memberships.ts";
import { DELETION, dequeue, enqueue, itemsFor, LINK, PLAYER, waitingDestinations } from "./outbox.ts";
import type { GameRecord } from "./records.ts";
import { Note, type Transaction } from "./transaction.ts";

/**
 * Returns the random id that replaces an id or a token. The same input gives the same id again, since a write may run
 * twice.
 */
export type Renamer = (old: string) => string;

export function renamerOf(randomId: () => string): Renamer {
  const names = new Map<string, string>();
  return (old) => {
    const name = names.get(old) ?? randomId();
    names.set(old, name);
    return name;
  };
}

/**
 * Anyone who has a game's id can play it, so each unfinished game gets a new id. Returns those games with their old
 * ids.
 */
async function moveGames(
  transaction: Transaction,
  games: GameRecord[],
  rename: Renamer,
): Promise<GameRecord[]> {
  const moving = games.filter((game) => !game.finished && hasObject(game));
  const moved = new Set(moving.map(({ id }) => id));
  const present = (id: string): string => (moved.has(id) ? rename(id) : id);
  for (const game of games) {
    const { id, forkOf } = game;
    if (moved.has(id)) {
      transaction.delete("games", id);
      dequeue(transaction, `game/${id}`);
      await movedTo(id).change(transaction, () => rename(id));
      await putGame(transaction, { ...savedFields(game), id: rename(id), forkOf: forkOf && present(forkOf) });
    } else if (forkOf && moved.has(forkOf)) await putGame(transaction, { ...game, forkOf: rename(forkOf) });
  }
  await LEFT.change(transaction, (left) => left.map(({ id, on }) => ({ id: present(id), on })));
  return moving;
}

/**
 * Keeps the device's copy of the history. It marks the games that other devices sent, so that this device never
 * deletes them from the server.
 */
async function keepCopy(transaction: Transaction, rename: Renamer): Promise<GameRecord[]> {
  const [games, waiting] = await Promise.all([transaction.find("games"), waitingDestinations(transaction)]);
  const marked = games.map((game): GameRecord => {
    if (!game.finished || game.onServer || waiting.has(`game/${game.id}`)) return game;
    const copy = { ...game, isOthers: true } as const;
    transaction.put("games", game.id, copy);
    return copy;
  });
  return moveGames(transaction, marked, rename);
}

const MAX_FORMER_PLAYERS = 10;

/** The players that this device has deleted, the latest first. A restored backup may bring one back. */
export const FORMER_PLAYERS = new Note<string[]>("former players", []);

async function deletePlayers(transaction: Transaction): Promise<void> {
  for (const id of (await LINK.read(transaction)).players) {
    await dropPlayer(transaction, id);
    enqueue(transaction, `farewell/${id}`, DELETION);
    await FORMER_PLAYERS.change(transaction, (ids) => [id, ...ids].slice(0, MAX_FORMER_PLAYERS));
  }
}

/**
 * Revokes the access of all other devices. The link is dropped first, so that no new id or token is queued for the
 * player that they share.
 */
export async function unlinkOthers(transaction: Transaction, rename: Renamer): Promise<void> {
  await deletePlayers(transaction);
  for (const { key, token } of await transaction.find("memberships"))
    await replaceToken(transaction, key, rename(token));
  for (const { id, moves } of await moveGames(transaction, await transaction.find("games"), rename))
    if (moves.length > 0) enqueue(transaction, `game/${id}`, DELETION);
}

/**
 * Completes this device's unlinking, once its player has said whether other devices remain. The last device keeps its
 * memberships.
 */
export async function finishLeaving(
  transaction: Transaction,
  isLast: boolean,
  rename: Renamer,
): Promise<void> {
  if (isLast) return deletePlayers(transaction);
  const unsent = new Set(await itemsFor(transaction, PLAYER));
  for (const id of (await LINK.read(transaction)).players) await dropPlayer(transaction, id);
  for (const membership of await transaction.find("memberships")) {
    const { kind } = entryOf(membership) ?? {};
    // A membership that has not reached the player stays here, since no other device has it.
    if (kind && !unsent.has(`${kind} ${membership.key}`)) await forgetMembership(transaction, membership);
  }
  await keepCopy(transaction, rename);
}

/**
 * Handles a player that another device has deleted. A lost phone also knows this device's game ids, so those are
 * replaced too.
 */
export async function followDeletion(transaction: Transaction, id: string, rename: Renamer): Promise<void> {
  const { players, devices = 0, isLeaving } = await LINK.read(transaction);
  if (!players.includes(id)) return;
  if (isLeaving) return finishLeaving(transaction, false, rename);
  await dropPlayer(transaction, id);
  if (devices < 2) return;
  for (const game of await keepCopy(transaction, rename))
    if (game.onServer) enqueue(transaction, `game/${game.id}`, DELETION);
}
