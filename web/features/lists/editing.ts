import { computed, type Signal, signal } from "@preact/signals";
import type { Result } from "../../../shared/api/failure.ts";
import { fnv128 } from "../../../shared/hash.ts";
import { sameJson } from "../../../shared/json.ts";
import { languageOf, problemsOf } from "../../../shared/lists/check.ts";
import { readListFile } from "../../../shared/lists/file.ts";
import { MAX_ENTRIES, parseEntry, parseList, type WordList } from "../../../shared/lists/list.ts";
import { type Reading, readList } from "../../../shared/lists/read.ts";
import { parseTitle } from "../../../shared/people/title.ts";
import { today } from "../../browser/clock.ts";
import { listPath } from "../../navigation/links.ts";
import { go, goBackTo, hasScreenBehind } from "../../navigation/navigation.ts";
import { randomId } from "../../session/new-game.ts";
import { noticeOnNextScreen } from "../../session/notices.ts";
import { database, writeIfPossible } from "../../storage/device.ts";
import { keepList } from "../../storage/lists.ts";
import { wordLanguage } from "../../storage/preferences.ts";
import { Note } from "../../storage/transaction.ts";
import { lists, listEditor as text, together } from "../../text/messages.ts";
import { explain } from "../../text/reasons.ts";
import { type Draft, draftOf, isBlank, withReading } from "./draft.ts";

const MAX_DRAFTS = 5;
/** Twice a full list. */
const MAX_DRAFT_LENGTH = 120_000;

/** So that a reload, or a look at something else, loses no work. Each is under a hash of what it began from. */
const DRAFTS = new Note<{ from: string; draft: Draft }[]>("list drafts", []);

interface Failure {
  at: "source" | "title" | "save";
  line: string;
}

/** Somewhere other than the player's own lists that a list is saved to, such as a class. */
export interface Destination {
  /** Its drafts are kept under this. */
  key: string;
  /** What a new list starts with. */
  defaults: Partial<Pick<WordList, "game" | "language" | "showClues">>;
  /** The title of a list that is given none. */
  untitled: string | undefined;
  /** It leaves the editor, or gives what to tell the player. */
  save(list: WordList): Promise<string | undefined>;
}

interface Start {
  list?: WordList;
  /** Whether saving leaves that list as it is, and makes another. */
  isCopy?: boolean;
  destination?: Destination;
}

/** One list in the editor. */
export class Editing {
  readonly draft: Signal<Draft>;
  readonly isNew: boolean;
  readonly destination: Destination | undefined;
  readonly language = computed(() => {
    const { language, rows } = this.draft.value;
    return (
      language ??
      languageOf(
        rows.map(({ word }) => word),
        navigator.languages,
        wordLanguage.value,
      )
    );
  });
  /** By a row's key. */
  readonly problems = computed(() => {
    const { game, rows } = this.draft.value;
    const filled = rows.filter((row) => !isBlank(row));
    const found = problemsOf(filled, { game, language: this.language.value });
    return new Map(filled.flatMap(({ key }, index) => (found[index] ? [[key, found[index]]] : [])));
  });
  /** The rows that can be played, as a list would keep them. */
  readonly entries = computed(() => {
    const { game, rows } = this.draft.value;
    return rows.flatMap(({ word, clue }) => {
      const parsed = parseEntry({ word, clue }, { game, language: this.language.value });
      return parsed.ok ? [parsed.entry] : [];
    });
  });
  /** Why the last text or file could not be read, or the list could not be saved. */
  readonly failure = signal<Failure | undefined>(undefined);

  readonly #from: string;
  readonly #first: Draft;
  readonly #replaced: WordList | undefined;
  #isSaving = false;

  private constructor({ list, isCopy, destination }: Start, drafts: { from: string; draft: Draft }[]) {
    this.#from = fnv128(JSON.stringify([list, destination?.key ?? isCopy]));
    this.destination = destination;
    this.#first = { ...draftOf(list), ...(!list && destination?.defaults) };
    this.#replaced = isCopy ? undefined : list;
    this.isNew = !this.#replaced;
    this.draft = signal(drafts.find(({ from }) => from === this.#from)?.draft ?? this.#first);
  }

  /** Throws `Unreadable`. */
  static async open(start: Start): Promise<Editing> {
    return new Editing(start, await database.read(DRAFTS.read));
  }

  /** A component that asks follows the answer. */
  get hasChanged(): boolean {
    return !sameJson(this.draft.value, this.#first);
  }

  change(change: (draft: Draft) => Draft): void {
    this.draft.value = change(this.draft.peek());
    this.failure.value = undefined;
    this.#keep(this.hasChanged ? this.draft.peek() : undefined);
  }

  set(fields: Partial<Draft>): void {
    this.change((draft) => ({ ...draft, ...fields }));
  }

  discard(): void {
    this.change(() => this.#first);
  }

  /** Text that cannot be read stays in the box. */
  readTyped(): void {
    if (this.#take(readList(this.draft.peek().typed))) this.set({ typed: "" });
  }

  async readFile(file: File): Promise<void> {
    const read = await readListFile(file);
    this.#take(read.ok ? { ...read, title: read.title ?? file.name.replace(/\.\w+$/, "") } : read);
  }

  /** Words that are still in the box are read first, to be looked over. */
  async save(): Promise<void> {
    if (this.draft.peek().typed.trim()) return this.readTyped();
    // A second tap may come while the first is being stored.
    if (this.#isSaving) return;
    this.#isSaving = true;
    const failure = await this.#store();
    this.#isSaving = !failure;
    this.failure.value = failure;
  }

  async #store(): Promise<Failure | undefined> {
    const { title: typedTitle, game, showClues, rows } = this.draft.peek();
    const entries = rows.filter((row) => !isBlank(row)).map(({ word, clue }) => ({ word, clue }));
    const titled = parseTitle(typedTitle.trim() || this.destination?.untitled || text.untitled(today.peek()));
    const problems = this.problems.peek().size;
    if (entries.length === 0) return { at: "source", line: text.noWords };
    if (!titled.ok) return { at: "title", line: explain(titled.reason) };
    if (entries.length > MAX_ENTRIES) return { at: "save", line: text.tooMany(MAX_ENTRIES, entries.length) };
    if (problems > 0) return { at: "save", line: text.mendFirst(problems) };
    const parsed = parseList({
      title: titled.title,
      game,
      language: this.language.peek(),
      showClues,
      entries,
    });
    if (!parsed.ok) return { at: "save", line: explain(parsed.reason) };
    if (this.destination) {
      const line = await this.destination.save(parsed.list);
      if (!line) this.#keep(undefined);
      return line ? { at: "save", line } : undefined;
    }
    const saved = { id: randomId(), made: new Date().toISOString(), list: parsed.list };
    const isKept = await database
      .write((transaction) => keepList(transaction, saved, this.#replaced))
      .catch(() => undefined);
    if (!isKept) return { at: "save", line: isKept === false ? lists.full : together.cannotStore };
    if (!database.isDurable.peek()) noticeOnNextScreen(lists.unsaved);
    this.#keep(undefined);
    // The page behind an edit holds the old version in its address.
    if (this.#replaced && hasScreenBehind()) goBackTo(listPath(parsed.list));
    else go(listPath(parsed.list), { replace: true });
    return undefined;
  }

  #take(read: Result<Reading>): boolean {
    if (read.ok) this.change((draft) => withReading(draft, read));
    else this.failure.value = { at: "source", line: explain(read.reason) };
    return read.ok;
  }

  #keep(draft: Draft | undefined): void {
    const from = this.#from;
    const isKept = draft && JSON.stringify(draft).length <= MAX_DRAFT_LENGTH;
    void writeIfPossible((transaction) =>
      DRAFTS.change(transaction, (drafts) =>
        [...(isKept ? [{ from, draft }] : []), ...drafts.filter((each) => each.from !== from)].slice(
          0,
          MAX_DRAFTS,
        ),
      ),
    );
  }
}
