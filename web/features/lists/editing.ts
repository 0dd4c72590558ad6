import { computed, type Signal, signal } from "@preact/signals";
import { fnv128 } from "../../../shared/hash.ts";
import { sameJson } from "../../../shared/json.ts";
import { entryOf, languageOf, problemsOf } from "../../../shared/lists/check.ts";
import { loadEnglishWords } from "../../../shared/lists/english.ts";
import { readListFile } from "../../../shared/lists/file.ts";
import { MAX_ENTRIES, parseEntry, parseList, type WordList } from "../../../shared/lists/list.ts";
import { type Choices, readList } from "../../../shared/lists/read.ts";
import { parseTitle } from "../../../shared/people/title.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { today } from "../../browser/clock.ts";
import { listPath } from "../../navigation/links.ts";
import { go, goBackTo, hasScreenBehind } from "../../navigation/navigation.ts";
import { randomId } from "../../session/new-game.ts";
import { noticeOnNextScreen } from "../../session/notices.ts";
import { database, writeIfPossible } from "../../storage/device.ts";
import { Drafts } from "../../storage/drafts.ts";
import { LISTS } from "../../storage/made.ts";
import { wordLanguage } from "../../storage/preferences.ts";
import { lists, listEditor as text, together } from "../../text/messages.ts";
import { explain } from "../../text/reasons.ts";
import {
  type Draft,
  draftOf,
  filledRows,
  type Intake,
  type Part,
  partsOf,
  revived,
  showing,
  withIntake,
  withoutWords,
  withReading,
} from "./draft.ts";

/** The limit, in characters of JSON, fits a year of weekly lists and the text that they were read from. */
const MAX_DRAFT_LENGTH = 300_000;

const DRAFTS = new Drafts<Draft>("list drafts");

export interface Failure {
  at: "source" | "title" | "save";
  line: string;
}

/** Somewhere other than the player's own lists that a list is saved to, such as a class. */
export interface Destination {
  /** The key under which its drafts are stored. */
  key: string;
  /** What a new list starts with. */
  defaults: Partial<Pick<WordList, "game" | "showClues">>;
  /** The language to assume until the words suggest another. */
  language: Language | undefined;
  /** The dates that the list starts with. */
  dates: Draft["dates"];
  /** The title of a list that is given none. */
  untitled: string | undefined;
  /** The titles that are in use there. */
  titles: string[];
  /** Saves the list and navigates away, or returns an error message. */
  save(list: WordList, dates: Draft["dates"]): Promise<string | undefined>;
}

interface Start {
  list?: WordList;
  /** Whether saving creates a new list and leaves the original unchanged. */
  isCopy?: boolean;
  destination?: Destination;
}

/** A draft is stored under a hash of the list that it began from, and of where it will be saved. */
function keyOf({ list, isCopy, destination }: Start): string {
  return fnv128(JSON.stringify([list, destination?.key ?? isCopy]));
}

/** Names an untitled list `Words of Jan 2`, or `Words of Jan 2 (2)` if that title is taken. */
function freeTitle(taken: string[]): string {
  const plain = text.untitled(today.peek());
  let title = plain;
  for (let number = 2; taken.includes(title); number++) title = `${plain} (${number})`;
  return title;
}

/** One list in the editor. */
export class Editing {
  readonly draft: Signal<Draft>;
  readonly isNew: boolean;
  readonly destination: Destination | undefined;
  readonly language = computed(() => {
    const draft = this.draft.value;
    const words = partsOf(draft).flatMap((part) => filledRows(part).map(({ word }) => word));
    const usual = this.destination?.language ?? wordLanguage.value;
    return draft.language ?? languageOf(words, navigator.languages, usual, this.#english);
  });
  /** Each faulty row's problem, by the row's key. */
  readonly problems = computed(() => {
    const { game } = this.draft.value;
    const filled = filledRows(this.draft.value);
    const found = problemsOf(filled, { game, language: this.language.value });
    return new Map(filled.flatMap(({ key }, index) => (found[index] ? [[key, found[index]]] : [])));
  });
  /** The rows that can be played, as a list would keep them. */
  readonly entries = computed(() => {
    const { game, rows } = this.draft.value;
    const language = this.language.value;
    return rows.flatMap((row) => {
      const parsed = parseEntry(entryOf(row, language), { game, language });
      return parsed.ok ? [parsed.entry] : [];
    });
  });
  /** Why the last text or file could not be read, or the list could not be saved. */
  readonly failure = signal<Failure | undefined>(undefined);
  /** A file that was chosen when the list already had words. The user must choose between adding and replacing. */
  readonly waiting = signal<Intake | undefined>(undefined);

  readonly #english: Set<string>;
  readonly #from: string;
  readonly #first: Draft;
  readonly #replaced: WordList | undefined;
  #isSaving = false;

  private constructor(start: Start, stored: Draft | undefined, english = new Set<string>()) {
    const { list, isCopy, destination } = start;
    this.#english = english;
    this.#from = keyOf(start);
    this.destination = destination;
    this.#first = { ...draftOf(list), ...(!list && destination?.defaults), dates: destination?.dates };
    this.#replaced = isCopy ? undefined : list;
    this.isNew = !this.#replaced;
    this.draft = signal(revived(stored ?? this.#first));
  }

  /** Throws `Unreadable`. */
  static async open(start: Start): Promise<Editing> {
    // The dictionary only improves what the reader suggests, so the editor opens without it.
    const usual = start.destination?.language ?? wordLanguage.peek();
    const english = usual === "en" ? await loadEnglishWords().catch(() => undefined) : undefined;
    const stored = await database.read((transaction) => DRAFTS.read(transaction, keyOf(start)));
    return new Editing(start, stored, english);
  }

  /** A component that reads this subscribes to it. */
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
    const intake = this.#read(this.draft.peek().typed, "");
    if (intake) this.change((draft) => ({ ...withIntake(draft, intake), typed: "" }));
  }

  async readFile(file: File): Promise<void> {
    const read = await readListFile(file);
    if (!read.ok) this.failure.value = { at: "source", line: explain(read.reason) };
    this.waiting.value = read.ok ? this.#read(read.text, file.name.replace(/\.\w+$/, "")) : undefined;
    if (!partsOf(this.draft.peek()).some((part) => filledRows(part).length > 0)) this.takeFile("replace");
  }

  takeFile(how: "replace" | "add"): void {
    const intake = this.waiting.peek();
    this.waiting.value = undefined;
    if (intake) this.change((draft) => withIntake(how === "add" ? draft : withoutWords(draft), intake));
  }

  reread(choices: Choices): void {
    const { source } = this.draft.peek();
    const intake = source && this.#read(source.text, source.title, choices);
    if (intake) this.change((draft) => withReading(draft, source, intake.reading));
  }

  /** If the box still holds text, this only parses it, so that the user can check the result before saving. */
  async save(): Promise<void> {
    if (this.draft.peek().typed.trim()) return this.readTyped();
    // A second tap may come while the first is being stored.
    if (this.#isSaving) return;
    this.#isSaving = true;
    const failure = await this.#store();
    this.#isSaving = !failure;
    this.failure.value = failure;
  }

  /** Saves every part. Only the shown part replaces the edited list or goes to the destination. */
  async #store(): Promise<Failure | undefined> {
    const draft = this.draft.peek();
    const titles = (await database.read(LISTS.read).catch(() => [])).map(({ title }) => title);
    const made: WordList[] = [];
    for (const [place, part] of partsOf(draft).entries()) {
      if (filledRows(part).length === 0) continue;
      const list = this.#listOf(part, [...titles, ...made.map(({ title }) => title)]);
      if ("at" in list) {
        this.change((now) => showing(now, place));
        return list;
      }
      made.splice(place === draft.place ? 0 : made.length, 0, list);
    }
    const [shown, ...others] = made;
    if (!shown) return { at: "source", line: text.noWords };
    const line = this.destination
      ? ((await this.#shelve(others)) ?? (await this.destination.save(shown, draft.dates)))
      : await this.#shelve(made, this.#replaced);
    if (line) return { at: "save", line };
    this.#keep(undefined);
    if (this.destination) return undefined;
    if (others.length > 0) go("/shelf", { replace: true });
    // The page behind an edit holds the old version in its address.
    else if (this.#replaced && hasScreenBehind()) goBackTo(listPath(shown));
    else go(listPath(shown), { replace: true });
    return undefined;
  }

  #listOf(part: Part, takenTitles: string[]): WordList | Failure {
    const { game, showClues } = this.draft.peek();
    const language = this.language.peek();
    const rows = filledRows(part);
    const titled = parseTitle(
      part.title.trim() || this.destination?.untitled || freeTitle(this.destination?.titles ?? takenTitles),
    );
    const problems = problemsOf(rows, { game, language }).filter(Boolean).length;
    if (!titled.ok) return { at: "title", line: explain(titled.reason) };
    if (rows.length > MAX_ENTRIES) return { at: "save", line: text.tooMany(MAX_ENTRIES, rows.length) };
    if (problems > 0) return { at: "save", line: text.mendFirst(problems) };
    const entries = rows.map((row) => entryOf(row, language));
    const parsed = parseList({ title: titled.title, game, language, showClues, entries });
    return parsed.ok ? parsed.list : { at: "save", line: explain(parsed.reason) };
  }

  /** Stores the lists, and returns any error message. The first list replaces `replaced`. */
  async #shelve(made: WordList[], replaced?: WordList): Promise<string | undefined> {
    for (const [index, list] of made.entries()) {
      // The shelf shows the newest first, so this keeps the file's order.
      const saved = { id: randomId(), made: new Date(Date.now() - index * 1000).toISOString(), list };
      const isKept = await database
        .write((transaction) => LISTS.keep(transaction, saved, index === 0 ? replaced : undefined))
        .catch(() => undefined);
      if (!isKept) return isKept === false ? lists.full : together.cannotStore;
    }
    if (made.length > 0 && !database.isDurable.peek()) noticeOnNextScreen(lists.unsaved);
    return undefined;
  }

  #read(content: string, name: string, choices?: Choices): Intake | undefined {
    const reading = readList(content, this.#english, choices);
    this.failure.value = reading.ok ? undefined : { at: "source", line: explain(reading.reason) };
    return reading.ok ? { text: content, title: reading.lists[0]?.title ?? name, reading } : undefined;
  }

  #keep(draft: Draft | undefined): void {
    const isKept = draft && JSON.stringify(draft).length <= MAX_DRAFT_LENGTH;
    void writeIfPossible((transaction) => DRAFTS.put(transaction, this.#from, isKept ? draft : undefined));
  }
}
