import { Note, type Transaction } from "./transaction.ts";

const MAX_DRAFTS = 5;

/** An editor's latest drafts, stored so that a reload loses no work. `from` names what a draft began from. */
export class Drafts<Draft> {
  readonly #note: Note<{ from: string; draft: Draft }[]>;

  constructor(name: string) {
    this.#note = new Note<{ from: string; draft: Draft }[]>(name, []);
  }

  async read(transaction: Transaction, from: string): Promise<Draft | undefined> {
    return (await this.#note.read(transaction)).find((each) => each.from === from)?.draft;
  }

  /** Without a draft, it deletes the stored one. */
  put(transaction: Transaction, from: string, draft?: Draft): Promise<void> {
    return this.#note.change(transaction, (drafts) => {
      const others = drafts.filter((each) => each.from !== from);
      return draft ? [{ from, draft }, ...others].slice(0, MAX_DRAFTS) : others;
    });
  }
}
