// These functions queue finished games for groups and classes. The server keeps the result that finished first, so
// sending one twice is harmless.

import { DEALT_GAMES } from "../../shared/games/dealers.ts";
import type { ListKind } from "../../shared/lists/list.ts";
import { isListPuzzle } from "../../shared/lists/ways.ts";
import { FIRST_LIST } from "../../shared/people/class.ts";
import { openListsNote } from "./class-notes.ts";
import { findDailies } from "./find-games.ts";
import { enqueueForGroup } from "./group-outbox.ts";
import type { GameRecord, Membership } from "./records.ts";
import { isOnTime, isPupil } from "./records.ts";
import { gameIdOf, homeworkOf, homeworkSeed, presentSteps, runsOfPupil } from "./runs.ts";
import { LAST, type Transaction } from "./transaction.ts";

/** With `anyDate`, a daily goes to a group even if it is from before the date of joining. */
export function offerDaily(
  transaction: Transaction,
  membership: Membership,
  record: GameRecord,
  anyDate = false,
): void {
  const { kind, state, since = "" } = membership;
  const { id: gameId, date = "" } = record;
  if (kind === "group" && state === "active" && isOnTime(record) && (anyDate || date >= since))
    enqueueForGroup(transaction, membership, { kind: "daily", date, gameId });
}

/** Queues the game if it is the pupil's finished first attempt at a word of that list. */
export function offerWord(
  transaction: Transaction,
  pupil: Membership,
  { id, forkOf = id, puzzle, finished }: GameRecord,
  listId: string,
): void {
  if (pupil.state !== "active" || !finished || !isListPuzzle(puzzle)) return;
  const isFirstGo = (kind?: ListKind): boolean =>
    forkOf === gameIdOf(puzzle.word, homeworkSeed(pupil.key, listId, kind));
  if (isFirstGo() || isFirstGo(puzzle))
    enqueueForGroup(transaction, pupil, { kind: "word", gameId: id, listId });
}

/** Queues a finished game for each membership that it is a result for. */
export async function enqueueResult(
  transaction: Transaction,
  record: GameRecord,
  anyDate = false,
): Promise<void> {
  if (!record.date && record.source !== "list") return;
  for (const membership of await transaction.find("memberships")) {
    offerDaily(transaction, membership, record, anyDate);
    if (record.date || !isPupil(membership)) continue;
    const lists = await openListsNote(`${membership.id}`).read(transaction);
    for (const listId of [FIRST_LIST, ...lists.map(({ id }) => id)])
      offerWord(transaction, membership, record, listId);
  }
}

/** Queues the games that were finished before this device learnt that the membership is active. */
export async function enqueueEarlierResults(transaction: Transaction, membership: Membership): Promise<void> {
  const { kind, key, since = "" } = membership;
  for (const game of kind === "group" ? DEALT_GAMES : [])
    for (const record of await findDailies(transaction, { game, from: since, to: LAST }))
      offerDaily(transaction, membership, record);
  for (const run of isPupil(membership) ? await runsOfPupil(transaction, key) : []) {
    const ids = presentSteps({ ...run, retry: undefined }).map(({ id }) => id);
    for (const record of await transaction.getMany("games", ids))
      offerWord(transaction, membership, record, homeworkOf(run).listId);
  }
}
