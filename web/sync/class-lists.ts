// These functions store what a class's table says about its lists, and queue whatever the device or the class lacks.
import { sameJson } from "../../shared/json.ts";
import type { ListSummary } from "../../shared/people/class.ts";
import type { GroupTable } from "../../shared/people/group.ts";
import { countsNote, doneNote, keptListIds, keptListNote } from "../storage/class-notes.ts";
import { enqueueForGroup } from "../storage/group-outbox.ts";
import { readHomework, readHomeworkRun } from "../storage/homework.ts";
import { isPupil, type Membership } from "../storage/records.ts";
import { offerWord } from "../storage/results.ts";
import { gameIdOf, homeworkSeed, pupilRunId } from "../storage/runs.ts";
import type { Transaction } from "../storage/transaction.ts";

/** This many of the newest lists are downloaded for a pupil before they are opened. */
const FETCHED_AHEAD = 6;

/**
 * Stores which words the table says that the pupil has done, and updates the pupil's run. The caller has already
 * stored the table's list.
 */
export async function followPupil(
  transaction: Transaction,
  pupil: Membership,
  { lists = [], listId, list, done = [], members, date }: GroupTable,
): Promise<void> {
  await countsNote(pupil.key).change(transaction, () => lists.map(({ id, done = 0 }) => [id, done]));
  if (!listId || !list) return;
  const scores = new Map(Object.entries(members.find(({ seat }) => seat === pupil.seat)?.results ?? {}));
  const note = doneNote(pupil.key, listId);
  const before = (await note.read(transaction)) ?? [];
  await note.change(transaction, () =>
    done.map((word) => {
      const score = scores.get(word);
      return {
        word,
        on: before.find((each) => each.word === word)?.on ?? date,
        score: score && {
          status: score.status,
          mistakes: score.mistakes,
          hints: score.hints,
          mended: score.mended,
        },
      };
    }),
  );
  const run = await readHomeworkRun(transaction, pupil, listId);
  const stored = run && (await transaction.get("runs", run.id));
  if (stored && !sameJson(run, stored)) transaction.put("runs", run.id, run);
  // The server has lost results, as after a restored backup. Some may have been for words that the teacher has since
  // corrected, so those games are sent again too.
  if (run && before.some(({ word }) => !done.includes(word))) {
    const { former = [] } = (await keptListNote(`${pupil.id}`, listId).read(transaction)) ?? {};
    const ids = former.map((word) => gameIdOf(word, run.seed));
    for (const record of await transaction.getMany("games", ids))
      offerWord(transaction, pupil, record, listId);
  }
}

/** Queues this device's finished games of that list which the class has no result for. */
export async function enqueueLackingWords(
  transaction: Transaction,
  pupil: Membership,
  listId: string,
): Promise<void> {
  const { seed = "", finished = [], done = [] } = (await readHomework(transaction, pupil, listId)) ?? {};
  const arrived = new Set(done.map(({ word }) => gameIdOf(word, seed)));
  for (const record of finished) if (!arrived.has(record.id)) offerWord(transaction, pupil, record, listId);
}

/**
 * Whether the device should download that list again. A teacher's device keeps every list, in case the server loses
 * them.
 */
async function isStale(
  transaction: Transaction,
  held: Membership,
  { id, version, done = 0 }: ListSummary,
  isNew: boolean,
): Promise<boolean> {
  const hasChanged = (await keptListNote(`${held.id}`, id).read(transaction))?.version !== version;
  if (!isPupil(held)) return hasChanged;
  const known = await doneNote(held.key, id).read(transaction);
  const isFollowed =
    isNew || known || (await transaction.get("runs", pupilRunId(homeworkSeed(held.key, id))));
  return !!isFollowed && (hasChanged || (known?.length ?? 0) !== done);
}

/** Queues whatever makes the device and the class agree on each list. */
export async function enqueueLackingLists(
  transaction: Transaction,
  held: Membership,
  { id, lists = [] }: GroupTable,
): Promise<void> {
  for (const [index, summary] of lists.entries())
    if (await isStale(transaction, held, summary, index >= lists.length - FETCHED_AHEAD))
      enqueueForGroup(transaction, held, { kind: "fetch", listId: summary.id });
    else if (isPupil(held) && summary.done !== summary.words)
      await enqueueLackingWords(transaction, held, summary.id);
  if (isPupil(held)) return;
  // A list that the device has and the class lacks was lost by the server, since the device forgets those that the
  // teacher deletes.
  for (const listId of await keptListIds(transaction, id))
    if (!lists.some((each) => each.id === listId))
      enqueueForGroup(transaction, held, { kind: "restore", listId });
}
