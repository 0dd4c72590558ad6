// Which finished games go to which groups and classes. The result that finished first stands, so sending one twice is harmless.

import { DEALT_GAMES } from "../../shared/games/dealers.ts";
import { findDailies } from "./find-games.ts";
import { enqueue } from "./outbox.ts";
import type { GameRecord, Membership } from "./records.ts";
import { isOnTime, isPupil } from "./records.ts";
import { gameIdOf, pupilRunId } from "./runs.ts";
import { LAST, type Transaction } from "./transaction.ts";

function isResultFor(membership: Membership, record: GameRecord, anyDate: boolean): boolean {
  const { kind, key, since = "" } = membership;
  const { id, forkOf = id, puzzle, date = "", finished } = record;
  if (kind === "group") return isOnTime(record) && (anyDate || date >= since);
  return isPupil(membership) && !!finished && "word" in puzzle && forkOf === gameIdOf(puzzle.word, key);
}

export function offerResult(
  transaction: Transaction,
  membership: Membership,
  record: GameRecord,
  anyDate = false,
): void {
  const { id, state, key } = membership;
  if (state === "active" && isResultFor(membership, record, anyDate))
    enqueue(transaction, `group/${id}`, `${key} ${record.date ?? ""} ${record.id}`);
}

/** For a game that has ended. With `anyDate`, a daily goes to a group even if it is from before the date of joining. */
export async function enqueueResult(
  transaction: Transaction,
  record: GameRecord,
  anyDate = false,
): Promise<void> {
  if (!record.date && record.source !== "list") return;
  for (const membership of await transaction.find("memberships"))
    offerResult(transaction, membership, record, anyDate);
}

/** For a membership that has begun, on this device or a linked one. */
export async function enqueueEarlierResults(transaction: Transaction, membership: Membership): Promise<void> {
  const { kind, key, since = "" } = membership;
  const run = kind === "class" && (await transaction.get("runs", pupilRunId(key)));
  const words = run ? run.list.entries.map(({ word }) => gameIdOf(word, key)) : [];
  const dailies = (kind === "group" ? DEALT_GAMES : []).map((game) =>
    findDailies(transaction, { game, from: since, to: LAST }),
  );
  const records = (await Promise.all([transaction.getMany("games", words), ...dailies])).flat();
  for (const record of records) offerResult(transaction, membership, record);
}
