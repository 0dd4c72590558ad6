// One puzzle may be finished twice, on linked devices that were offline. The first to finish counts, whichever arrives first.
import type { Score } from "../../shared/people/group.ts";

export interface StoredScore extends Score {
  /** The instant at which the game ended, by its device's clock. No table shows it. */
  finishedAt?: string;
}

/** Whether a new score replaces the stored one. If either has no time of finishing, the stored one is kept. */
export function takesPlaceOf({ finishedAt }: StoredScore, held: StoredScore | undefined): boolean {
  return !held || (!!finishedAt && !!held.finishedAt && finishedAt < held.finishedAt);
}

export function shownScores(stored: Record<string, StoredScore> = {}): Record<string, Score> {
  return Object.fromEntries(Object.entries(stored).map(([key, { finishedAt: _, ...score }]) => [key, score]));
}
