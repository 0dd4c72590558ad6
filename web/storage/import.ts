import { fail, type Result } from "../../shared/api/failure.ts";
import type { Puzzle } from "../../shared/engine/model.ts";
import { sameJson } from "../../shared/json.ts";
import type { Database } from "./database.ts";
import { findGame } from "./find-games.ts";
import { addGame } from "./games.ts";
import type { GameRecord } from "./records.ts";
import { type Transaction, Unreadable } from "./transaction.ts";

/** The position in the file of the first game whose id belongs to another puzzle, there or on the device. */
async function findClash(
  database: Database,
  batches: GameRecord[][],
  onProgress: (done: number) => void,
): Promise<number | undefined> {
  const puzzles = new Map<string, Puzzle>();
  let index = 0;
  for (const batch of batches) {
    const stored = await database.read((transaction) =>
      transaction.getMany(
        "games",
        batch.map(({ id }) => id),
      ),
    );
    for (const { id, puzzle } of stored) puzzles.set(id, puzzle);
    for (const { id, puzzle } of batch) {
      if (!sameJson(puzzles.get(id) ?? puzzle, puzzle)) return index;
      puzzles.set(id, puzzle);
      index++;
    }
    onProgress(index);
  }
  return undefined;
}

/**
 * Returns the ids of the written games that have a move. A game that is imported finished is not sent to an object of
 * its own.
 */
async function mergeBatch(transaction: Transaction, batch: GameRecord[]): Promise<string[]> {
  // The transaction keeps what it has read, and reading all at once is much faster than reading each game in turn.
  await Promise.all(batch.map(({ id }) => findGame(transaction, id)));
  for (const record of batch) await addGame(transaction, record, !!record.finished);
  return transaction.written("games").flatMap(({ id, moves }) => (moves.length > 0 ? id : []));
}

/**
 * Checks all the games, and then merges them as sync does, with one transaction for each batch. Returns how many
 * games were new or longer. An interrupted import can safely be repeated.
 */
export async function importRecords(
  database: Database,
  batches: GameRecord[][],
  onProgress: (step: "comparing" | "storing", done: number) => void = () => {},
): Promise<Result<{ added: number }>> {
  const added = new Set<string>();
  try {
    const index = await findClash(database, batches, (done) => onProgress("comparing", done));
    if (index !== undefined)
      return fail("conflict", { code: "in-exported-game", index, cause: { code: "id-of-another-puzzle" } });
    let done = 0;
    for (const waiting = [...batches]; waiting.length > 0; ) {
      // While the disk is full, each transaction replays all unsaved changes. So the remaining batches then share
      // one.
      const batch = waiting.splice(0, database.isDurable.peek() ? 1 : waiting.length).flat();
      for (const id of await database.write((transaction) => mergeBatch(transaction, batch))) added.add(id);
      done += batch.length;
      onProgress("storing", done);
    }
    return { ok: true, added: added.size };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return fail(
      "conflict",
      added.size > 0 ? { code: "import-cut-short", added: added.size } : { code: "games-unreadable" },
    );
  }
}
