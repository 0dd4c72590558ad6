import { FIRST_LIST, type Mark } from "../../shared/people/class.ts";
import type { Score } from "../../shared/people/group.ts";
import { type StoredScore, shownScores } from "../groups/first-finish.ts";
import { scoresKey, type Tally, tallyKey, type WordScores } from "./rows.ts";

/** Results by word. A plain object would not do, since it seems to have a result for the word "constructor". */
export type Scores = Map<string, StoredScore>;

function markOf(scores: WordScores): Mark {
  const all = Object.values(scores);
  return { done: all.length, points: all.reduce((sum, { points }) => sum + points, 0) };
}

/** Each pupil's results on each list. They last as long as the pupil, the word and the class. */
export class MarkBook {
  readonly #storage: SyncKvStorage;
  /**
   * The results of the list that was last shown, by seat. They are cached, since a teacher's open page reads them all
   * after each new result.
   */
  readonly #shown = new Map<number, { list: string; results: Record<string, Score> }>();

  constructor(storage: SyncKvStorage) {
    this.#storage = storage;
  }

  scores(seat: number, list: string): WordScores {
    return this.#storage.get<WordScores>(scoresKey(seat, list)) ?? {};
  }

  /** The results as a table shows them. */
  shown(seat: number, list: string): Record<string, Score> {
    const held = this.#shown.get(seat);
    if (held?.list === list) return held.results;
    const results = shownScores(this.scores(seat, list));
    this.#shown.set(seat, { list, results });
    return results;
  }

  /** A pupil's marks by list. Finding them reads only two rows. */
  marks(seat: number): Map<string, Mark> {
    const { current, others } = this.#tally(seat);
    return new Map([...others, [current, markOf(this.scores(seat, current))]]);
  }

  /** Stores what `edit` makes of a pupil's results on a list, if that differs. */
  change(seat: number, list: string, edit: (scores: Scores) => void): void {
    const held = this.scores(seat, list);
    const scores = new Map(Object.entries(held));
    edit(scores);
    const next = Object.fromEntries(scores);
    if (JSON.stringify(next) === JSON.stringify(held)) return;
    this.#shown.delete(seat);
    if (this.#tally(seat).current !== list) {
      const others = [...this.marks(seat)].filter(([id, { done }]) => id !== list && done > 0);
      this.#storage.put<Tally>(tallyKey(seat), { current: list, others });
    }
    if (scores.size > 0) this.#storage.put(scoresKey(seat, list), next);
    else this.#storage.delete(scoresKey(seat, list));
  }

  erase(seat: number): void {
    for (const list of this.marks(seat).keys()) this.#storage.delete(scoresKey(seat, list));
    this.#storage.delete(tallyKey(seat));
    this.#shown.delete(seat);
  }

  #tally(seat: number): Tally {
    return this.#storage.get<Tally>(tallyKey(seat)) ?? { current: FIRST_LIST, others: [] };
  }
}
