// A pupil's progress in one of the class's lists is worked out from the class's results and this device's games.
import { type ListKind, MAX_ENTRIES, type WordList } from "../../shared/lists/list.ts";
import type { GroupTable } from "../../shared/people/group.ts";
import { type DoneWord, doneNote, keptListIds, keptListNote, openListsNote } from "./class-notes.ts";
import type { GameRecord, Membership, Run } from "./records.ts";
import { gameIdOf, homeworkSeed, pupilRunId } from "./runs.ts";
import type { Transaction } from "./transaction.ts";

export interface Homework {
  list: WordList;
  seed: string;
  /** The games of the pupil's first attempt at the list that were finished on this device. */
  finished: GameRecord[];
  done: DoneWord[];
  /** The words that neither the class nor this device has a result for. */
  left: string[];
}

function isOfKind({ puzzle }: GameRecord, { game, language }: ListKind): boolean {
  return puzzle.game === game && puzzle.language === language;
}

/** Returns undefined if the device has not fetched that list's words. */
export async function readHomework(
  transaction: Transaction,
  { id = "", key }: Membership,
  listId: string,
): Promise<Homework | undefined> {
  const list = (await keptListNote(id, listId).read(transaction))?.list;
  if (!list) return undefined;
  const words = list.entries.map(({ word }) => word);
  const gamesOf = (seed: string): Promise<GameRecord[]> =>
    transaction.getMany(
      "games",
      words.map((word) => gameIdOf(word, seed)),
    );
  const isSameKind = (await gamesOf(homeworkSeed(key, listId))).every((game) => isOfKind(game, list));
  const seed = homeworkSeed(key, listId, isSameKind ? undefined : list);
  const finished = (await gamesOf(seed)).filter((game) => game.finished);
  const done = (await doneNote(key, listId).read(transaction)) ?? [];
  const isLeft = (word: string): boolean =>
    !done.some((each) => each.word === word) && !finished.some((game) => game.id === gameIdOf(word, seed));
  return { list, seed, finished, done, left: words.filter(isLeft) };
}

/** Returns the pupil's stored run of that list brought up to date, or else a new run. */
export async function readHomeworkRun(
  transaction: Transaction,
  pupil: Membership,
  listId: string,
): Promise<Run | undefined> {
  const homework = await readHomework(transaction, pupil, listId);
  if (!homework) return undefined;
  const { list, seed, finished, done, left } = homework;
  const id = pupilRunId(homeworkSeed(pupil.key, listId));
  const stored = await transaction.get("runs", id);
  const credited = done
    .filter(({ word, score }) => score?.mended || !finished.some((game) => game.id === gameIdOf(word, seed)))
    .map(({ word, score }) => ({ word, mended: score?.mended }));
  // A word that the teacher has added since interrupts a retry, and is played first.
  const isRetrying =
    left.length === 0 &&
    stored?.seed === seed &&
    list.entries.some(({ word }) => stored.retry?.words.includes(word));
  return {
    done: 0,
    ...stored,
    id,
    list,
    seed,
    retry: isRetrying ? stored.retry : undefined,
    pupil: { group: `${pupil.id}`, name: `${pupil.name}`, credited },
  };
}

/** Stores the list that a class's table shows, and the summaries of its other lists. */
export async function keepLists(
  transaction: Transaction,
  { id, lists, listId, list, you, deletedLists = [] }: GroupTable,
): Promise<void> {
  if (!lists) return;
  // The teacher's table also names the lists that have not opened.
  if (!you?.isOwner)
    await openListsNote(id).change(transaction, () => lists.map((each) => ({ ...each, done: undefined })));
  for (const each of await keptListIds(transaction, id)) {
    const note = keptListNote(id, each);
    const summary = lists.find((other) => other.id === each);
    if (summary)
      await note.change(transaction, (kept) => kept && { ...kept, opens: summary.opens, due: summary.due });
    else if (deletedLists.includes(each)) note.forget(transaction);
  }
  const shown = lists.find((each) => each.id === listId);
  if (!shown || !list) return;
  const { version, opens, due } = shown;
  await keptListNote(id, shown.id).change(transaction, (kept) => {
    const former = new Set([...(kept?.former ?? []), ...(kept?.list.entries ?? []).map(({ word }) => word)]);
    for (const { word } of list.entries) former.delete(word);
    return { version, list, opens, due, former: [...former].slice(-MAX_ENTRIES) };
  });
}
