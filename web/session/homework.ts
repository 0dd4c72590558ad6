// The ways into a pupil's lists.
import { signal } from "@preact/signals";
import type { ListSummary } from "../../shared/people/class.ts";
import { go } from "../navigation/navigation.ts";

/**
 * The key of the pupil whose lists the class's page shows. It is in no address and lasts only while that page is
 * open, so Back and a reload ask again who is playing.
 */
export const chosenPupil = signal<string | undefined>(undefined);

/** Whether a pupil has anything to choose between, or a date to see. */
export function needsOverview(lists: ListSummary[]): boolean {
  return lists.length !== 1 || lists.some(({ due }) => due);
}

export function showListsOf(key: string, classId: string): void {
  chosenPupil.value = key;
  go(`/groups/${classId}`, { replace: true });
}
