// What a device does to its data when it parts from the others, so that none of them has a hold on what another goes on with.
import { savedFields } from "../../shared/saved/game.ts";
import { movedTo } from "./find-games.ts";
import { hasObject, putGame } from "./games.ts";
import { LEFT } from "./left-games.ts";
import { dropPlayer } from "./link.ts";
import { entryOf, forgetMembership, replaceToken } from "./memberships.ts";
import { DELETION, dequeue, enqueue, itemsFor, LINK, PLAYER, waitingDestinations } from "./outbox.ts";
import type { GameRecord } from "./records.ts";
import { Note, type Transaction } from "./transaction.ts";

/** Gives the random id that replaces an id or a token. It gives the same again, since a write may run twice. */
export type Renamer = (old: string) => string;

export function renamerOf(randomId: () => string): Renamer {
  const names = new Map<string, string>();
  return (old) => {
    const name = names.get(old) ?? randomId();
    names.set(old, name);
    return name;
  };
}

/** A game's id is the right to it. So each unfinished game goes on under a new one. Gives them as they were. */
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

/** The device keeps its copy of the past. The games that others have sent are no longer its to delete from the server. */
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

/** Takes every right from the other devices. The link goes first, so no new id or token is queued for their player. */
export async function unlinkOthers(transaction: Transaction, rename: Renamer): Promise<void> {
  await deletePlayers(transaction);
  for (const { key, token } of await transaction.find("memberships"))
    await replaceToken(transaction, key, rename(token));
  for (const { id, moves } of await moveGames(transaction, await transaction.find("games"), rename))
    if (moves.length > 0) enqueue(transaction, `game/${id}`, DELETION);
}

/** For a device that has asked to leave, once its player has said whether others remain. The last one keeps everything. */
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
    // One that the player lacks would be nobody's.
    if (kind && !unsent.has(`${kind} ${membership.key}`)) await forgetMembership(transaction, membership);
  }
  await keepCopy(transaction, rename);
}

/** For a player that another device has deleted. A lost phone knows this device's games too, so they move as well. */
export async function followDeletion(transaction: Transaction, id: string, rename: Renamer): Promise<void> {
  const { players, devices = 0, isLeaving } = await LINK.read(transaction);
  if (!players.includes(id)) return;
  if (isLeaving) return finishLeaving(transaction, false, rename);
  await dropPlayer(transaction, id);
  if (devices < 2) return;
  for (const game of await keepCopy(transaction, rename))
    if (game.onServer) enqueue(transaction, `game/${game.id}`, DELETION);
}
