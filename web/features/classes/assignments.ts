// Where a pupil stands with each of the class's lists.
import type { ListSummary } from "../../../shared/people/class.ts";
import { countsNote, openListsNote } from "../../storage/class-notes.ts";
import { readHomework } from "../../storage/homework.ts";
import type { Membership } from "../../storage/records.ts";
import type { Transaction } from "../../storage/transaction.ts";

export const STAGES = ["open", "late", "done"] as const;
export type Stage = (typeof STAGES)[number];

export type Assignment = ListSummary & { done: number };

/** The newest list comes first. A word is done as soon as the server or this device has its result. */
export async function readAssignments(transaction: Transaction, pupil: Membership): Promise<Assignment[]> {
  const counts = new Map(await countsNote(pupil.key).read(transaction));
  const lists = await openListsNote(`${pupil.id}`).read(transaction);
  return Promise.all(
    lists.toReversed().map(async (summary) => {
      const counted = counts.get(summary.id) ?? 0;
      const here = counted < summary.words && (await readHomework(transaction, pupil, summary.id));
      return { ...summary, done: Math.max(counted, here ? here.list.entries.length - here.left.length : 0) };
    }),
  );
}

/** What is still to do comes in the order in which it is due, ahead of the lists that have no date. */
export function inStage(assignments: Assignment[], stage: Stage, today: string): Assignment[] {
  const found = assignments.filter((each) => stageOf(each, today) === stage);
  if (stage !== "open") return found;
  return found.sort(({ due: one = "9999" }, { due: other = "9999" }) => one.localeCompare(other));
}

export function stageOf({ done, words, due }: Assignment, today: string): Stage {
  if (done >= words) return "done";
  return due && due < today ? "late" : "open";
}
