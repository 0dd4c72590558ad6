import type { WordList } from "../../shared/lists/list.ts";
import { takesPlaceOf } from "./first-finish.ts";
import { LIST_KEY, WORDS_PREFIX, type WordScores } from "./record.ts";
import type { ScoredWord } from "./score.ts";

/** A class's list, and each member's results on it. They last as long as the class. */
export class ListScores {
  readonly list: WordList;
  readonly #storage: SyncKvStorage;

  private constructor(storage: SyncKvStorage, list: WordList) {
    this.#storage = storage;
    this.list = list;
  }

  /** A group of dailies has none. */
  static load(storage: SyncKvStorage): ListScores | undefined {
    const list = storage.get<WordList>(LIST_KEY);
    return list && new ListScores(storage, list);
  }

  of(seat: number): WordScores {
    return this.#storage.get<WordScores>(WORDS_PREFIX + seat) ?? {};
  }

  add(seat: number, words: ScoredWord[]): void {
    // A map, since every object seems to have the word "constructor".
    const scores = new Map(Object.entries(this.of(seat)));
    let hasChanged = false;
    for (const { word, score } of words) {
      if (!takesPlaceOf(score, scores.get(word))) continue;
      scores.set(word, score);
      hasChanged = true;
    }
    if (hasChanged) this.#storage.put(WORDS_PREFIX + seat, Object.fromEntries(scores));
  }

  erase(seat: number): void {
    this.#storage.delete(WORDS_PREFIX + seat);
  }
}
