import { dateAt } from "../../shared/dates.ts";
import { fnv128 } from "../../shared/hash.ts";
import type { WordList } from "../../shared/lists/list.ts";
import { FIRST_LIST, MAX_CLASS_LISTS, type Schedule } from "../../shared/people/class.ts";
import { ProblemError } from "../http/problem.ts";
import { type FormerEntry, formerKey, HEADS_KEY, type ListHead, listKey } from "./rows.ts";

function headOf(id: string, list: WordList): ListHead {
  const version = fnv128(JSON.stringify(list)).slice(0, 16);
  return { id, title: list.title, game: list.game, words: list.entries.length, version };
}

function startOf({ opens, added }: ListHead): string {
  return opens ?? added ?? "";
}

export function hasOpened({ opens, utcOffset = 0 }: Schedule, now: number): boolean {
  return opens === undefined || opens <= dateAt(now, utcOffset);
}

/**
 * A class's lists. Their titles and dates (their heads) are read once, and their words only when they are asked for.
 */
export class ClassLists {
  readonly #storage: SyncKvStorage;
  #heads: ListHead[];

  private constructor(storage: SyncKvStorage, heads: ListHead[]) {
    this.#storage = storage;
    this.#heads = heads;
  }

  /** Returns undefined for a group that is not a class. */
  static load(storage: SyncKvStorage): ClassLists | undefined {
    const heads = storage.get<ListHead[]>(HEADS_KEY);
    if (heads) return new ClassLists(storage, heads);
    const first = storage.get<WordList>(listKey(FIRST_LIST));
    return first && new ClassLists(storage, [headOf(FIRST_LIST, first)]);
  }

  /** Makes the group a class. */
  static start(storage: SyncKvStorage, first?: WordList): ClassLists {
    if (first) storage.put(listKey(FIRST_LIST), first);
    else storage.put(HEADS_KEY, []);
    return new ClassLists(storage, first ? [headOf(FIRST_LIST, first)] : []);
  }

  /** The oldest first. */
  get all(): ListHead[] {
    return this.#heads;
  }

  head(id: string): ListHead | undefined {
    return this.#heads.find((head) => head.id === id);
  }

  /** The list of that id, or else the newest that has opened. Only the owner finds an unopened list. */
  choose(id: string | undefined, isOwner: boolean, now: number): ListHead | undefined {
    if (id === undefined) return this.#heads.findLast((head) => hasOpened(head, now));
    const head = this.head(id);
    if (head && (isOwner || hasOpened(head, now))) return head;
    throw new ProblemError("not-found", { code: "no-such-list" });
  }

  words({ id }: ListHead): WordList {
    return this.#storage.get(listKey(id)) as WordList;
  }

  former({ id }: ListHead): FormerEntry[] {
    return this.#storage.get<FormerEntry[]>(formerKey(id)) ?? [];
  }

  put(id: string, list: WordList, schedule: Schedule, now: number): ListHead {
    const held = this.head(id);
    if (!held && this.#heads.length >= MAX_CLASS_LISTS)
      throw new ProblemError("conflict", { code: "class-full", max: MAX_CLASS_LISTS });
    const added = held ? held.added : dateAt(now, schedule.utcOffset ?? 0);
    const head = { ...headOf(id, list), ...schedule, added };
    if (head.version !== held?.version) this.#storage.put(listKey(id), list);
    const heads = held ? this.#heads.map((each) => (each === held ? head : each)) : [...this.#heads, head];
    this.#putHeads(heads.toSorted((one, other) => startOf(one).localeCompare(startOf(other), "en")));
    return head;
  }

  putFormer({ id }: ListHead, former: FormerEntry[]): void {
    if (former.length > 0) this.#storage.put(formerKey(id), former);
    else this.#storage.delete(formerKey(id));
  }

  delete({ id }: ListHead): void {
    this.#storage.delete(listKey(id));
    this.#storage.delete(formerKey(id));
    this.#putHeads(this.#heads.filter((head) => head.id !== id));
  }

  #putHeads(heads: ListHead[]): void {
    this.#storage.put(HEADS_KEY, heads);
    this.#heads = heads;
  }
}
