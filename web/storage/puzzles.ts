// The puzzles that the player has made. Those that have ended stay, so that a linked device cannot bring them back.
import { sameJson } from "../../shared/json.ts";
import { contentsOf } from "../../shared/saved/kept.ts";
import type { MadePuzzle, SavedPuzzle } from "../../shared/saved/puzzle.ts";
import { enqueueForPlayer } from "./outbox.ts";
import type { Transaction } from "./transaction.ts";

/** Linking may bring more, but a device makes no more. */
export const MAX_PUZZLES = 500;

export async function putPuzzle(transaction: Transaction, saved: SavedPuzzle): Promise<void> {
  if (sameJson(saved, await transaction.get("puzzles", saved.id))) return;
  transaction.put("puzzles", saved.id, saved);
  await enqueueForPlayer(transaction, "puzzles", saved.id);
}

/** The newest first. */
export async function readPuzzles(transaction: Transaction): Promise<MadePuzzle[]> {
  return contentsOf(await transaction.find("puzzles"), ({ puzzle }) => puzzle);
}

export async function dropPuzzle(transaction: Transaction, gone: MadePuzzle): Promise<void> {
  for (const { id, made, puzzle } of await transaction.find("puzzles"))
    if (sameJson(puzzle, gone)) await putPuzzle(transaction, { id, made });
}

/** Keeps those that are new, as far as there is room. The last, which are the newest, get it first. */
export async function addPuzzles(
  transaction: Transaction,
  offered: SavedPuzzle[],
  freed = 0,
): Promise<{ added: number; leftOut: number }> {
  const known = new Set((await readPuzzles(transaction)).map((puzzle) => JSON.stringify(puzzle)));
  const fresh = offered.filter(({ puzzle }) => !known.has(JSON.stringify(puzzle)));
  const taken = fresh.toReversed().slice(0, Math.max(0, MAX_PUZZLES + freed - known.size));
  for (const saved of taken) await putPuzzle(transaction, saved);
  return { added: taken.length, leftOut: fresh.length - taken.length };
}

/** Keeps a puzzle, in the place of `replaced`. Gives false, and changes nothing, if there is no room. */
export async function keepPuzzle(
  transaction: Transaction,
  saved: SavedPuzzle,
  replaced?: MadePuzzle,
): Promise<boolean> {
  const { leftOut } = await addPuzzles(transaction, [saved], replaced ? 1 : 0);
  if (replaced && leftOut === 0 && !sameJson(replaced, saved.puzzle)) await dropPuzzle(transaction, replaced);
  return leftOut === 0;
}
