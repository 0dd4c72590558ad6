// The player's lists. Those that have ended stay, so that a linked device cannot bring them back.
import { sameJson } from "../../shared/json.ts";
import type { WordList } from "../../shared/lists/list.ts";
import type { SavedList } from "../../shared/lists/saved.ts";
import { contentsOf } from "../../shared/saved/kept.ts";
import { enqueueForPlayer } from "./outbox.ts";
import type { Transaction } from "./transaction.ts";

/** Characters of JSON: about 1,000 lists of 15 words. Linking may bring more, but a device makes no more. */
const MAX_LENGTH = 1_000_000;

export async function putList(transaction: Transaction, saved: SavedList): Promise<void> {
  if (sameJson(saved, await transaction.get("lists", saved.id))) return;
  transaction.put("lists", saved.id, saved);
  await enqueueForPlayer(transaction, "lists", saved.id);
}

/** The newest first. */
export async function readLists(transaction: Transaction): Promise<WordList[]> {
  return contentsOf(await transaction.find("lists"), ({ list }) => list);
}

export async function dropList(transaction: Transaction, gone: WordList): Promise<void> {
  for (const { id, made, list } of await transaction.find("lists"))
    if (sameJson(list, gone)) await putList(transaction, { id, made });
}

/** Keeps those that are new, as far as there is room. The last, which are the newest, get it first. */
export async function addLists(
  transaction: Transaction,
  offered: SavedList[],
  freed = 0,
): Promise<{ added: number; leftOut: number }> {
  const stored = await transaction.find("lists");
  const known = new Set(stored.map(({ list }) => JSON.stringify(list)));
  const fresh = offered.filter(({ list }) => !known.has(JSON.stringify(list)));
  let room = MAX_LENGTH + freed - JSON.stringify(stored).length;
  let added = 0;
  for (const saved of fresh.toReversed()) {
    const length = `${JSON.stringify(saved)},`.length;
    if (length > room) continue;
    room -= length;
    added++;
    await putList(transaction, saved);
  }
  return { added, leftOut: fresh.length - added };
}

/** Keeps a list, in the place of `replaced`. Gives false, and changes nothing, if there is no room. */
export async function keepList(
  transaction: Transaction,
  saved: SavedList,
  replaced?: WordList,
): Promise<boolean> {
  const { leftOut } = await addLists(transaction, [saved], JSON.stringify(replaced ?? "").length);
  if (replaced && leftOut === 0 && !sameJson(replaced, saved.list)) await dropList(transaction, replaced);
  return leftOut === 0;
}
