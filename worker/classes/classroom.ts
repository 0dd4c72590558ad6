import type { ResultInput } from "../../shared/api/operations.ts";
import type { WordList } from "../../shared/lists/list.ts";
import type { Mend, Schedule } from "../../shared/people/class.ts";
import type { Right } from "../groups/members.ts";
import type { ClassLists } from "./lists.ts";
import { MarkBook } from "./mark-book.ts";
import { droppedBy, followEdit, formerAfter, keepFirst } from "./mends.ts";
import type { ListHead } from "./rows.ts";
import { scoreWords } from "./score.ts";

/** A list as its owner sets it, once it has been checked. */
export interface Homework {
  list: WordList;
  schedule: Schedule;
  mends: Mend[];
}

/** Keeps a class's lists and its results in step. Its callers have checked who may do what. */
export class Classroom {
  readonly lists: ClassLists;
  readonly book: MarkBook;

  constructor(storage: SyncKvStorage, lists: ClassLists) {
    this.lists = lists;
    this.book = new MarkBook(storage);
  }

  addResults({ seat, isShared }: Right, head: ListHead, results: ResultInput[]): void {
    const scored = scoreWords(results, this.lists.words(head), this.lists.former(head));
    this.book.change(seat, head.id, (scores) => {
      // Anyone can type a name, so that must not replace a result by claiming to have finished earlier.
      for (const { word, score } of scored)
        if (!isShared || !scores.has(word)) keepFirst(scores, word, score);
    });
  }

  putList(id: string, { list, schedule, mends }: Homework, seats: number[], now: number): void {
    const held = this.lists.head(id);
    const before = held && this.lists.words(held);
    const head = this.lists.put(id, list, schedule, now);
    if (!before || held.version === head.version) return;
    const dropped = droppedBy(before, list, mends);
    this.lists.putFormer(head, formerAfter(this.lists.former(head), dropped, list));
    const words = new Set(list.entries.map(({ word }) => word));
    for (const seat of seats) this.book.change(seat, id, (scores) => followEdit(scores, dropped, words));
  }

  deleteList(head: ListHead, seats: number[]): void {
    for (const seat of seats) this.book.change(seat, head.id, (scores) => scores.clear());
    this.lists.delete(head);
  }

  moveResults(from: number, into: number): void {
    for (const list of this.book.marks(from).keys())
      this.book.change(into, list, (scores) => {
        for (const [word, score] of Object.entries(this.book.scores(from, list)))
          keepFirst(scores, word, score);
      });
    this.book.erase(from);
  }
}
