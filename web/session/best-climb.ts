import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { live } from "../storage/queries.ts";
import type { GameRecord } from "../storage/records.ts";
import { type BestClimb, bestClimbOf, climbKindOf } from "../storage/totals.ts";

/** The climb on screen, as it was when it was opened. */
const shownClimb = signal<GameRecord | undefined>(undefined);

const stored = live<{ id: string; best: BestClimb | undefined } | undefined>(async (transaction) => {
  const record = shownClimb.peek();
  const kind = record && climbKindOf(record);
  return kind && { id: record.id, best: await bestClimbOf(record.puzzle.language, kind).read(transaction) };
}, undefined);

/** The best climb of the same kind and language as the one on screen, once that is known. */
export const bestClimb = computed(() => {
  const id = shownClimb.value?.id;
  return id && stored.value?.id === id ? stored.value.best : undefined;
});

export function followBestClimb(shown: ReadonlySignal<GameRecord | undefined>): void {
  computed(() => shown.value?.puzzle.game === "climb" && shown.value.id).subscribe((id) => {
    shownClimb.value = id ? shown.peek() : undefined;
    if (id) stored.refresh();
  });
}
