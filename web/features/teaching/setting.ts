import { signal } from "@preact/signals";
import { createRef } from "preact";
import type { Entry, WordList } from "../../../shared/lists/list.ts";
import type { GroupTable } from "../../../shared/people/group.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { today } from "../../browser/clock.ts";
import { go, goBackTo, hasScreenBehind } from "../../navigation/navigation.ts";
import { watchStaying } from "../../navigation/staying.ts";
import { api, sync } from "../../session/network.ts";
import { randomId } from "../../session/new-game.ts";
import { memberships } from "../../storage/queries.ts";
import { teaching as text } from "../../text/messages.ts";
import { explain } from "../../text/reasons.ts";
import { failureOf } from "../../widgets/request.tsx";
import { type Changes, changesOf } from "./mends.ts";
import { type Dates, latestDates, nextDates, nextTitle } from "./next-list.ts";
import { classPath, teachingOf } from "./teaching.ts";

/** The list editor's destination when a teacher sets or edits a class's list. */
export class Setting {
  readonly key: string;
  readonly defaults: Partial<Pick<WordList, "game" | "showClues">>;
  readonly language: Language | undefined;
  readonly untitled: string | undefined;
  readonly titles: string[];
  readonly table: GroupTable;
  /** The list as the class has it, unless this is a new one. */
  readonly before: WordList | undefined;
  readonly dates: Dates;
  /** The old words whose change looks like a correction, but which the teacher has unticked. */
  readonly declined = signal<string[]>([]);
  /** The element that says what saving will do, while it is shown. */
  readonly notice = createRef<HTMLElement>();
  /** The element around the two date fields. */
  readonly dateFields = createRef<HTMLDivElement>();

  readonly #listId: string;
  #hasShownNotice = false;

  /** With `listId`, `table` shows that list. */
  constructor(table: GroupTable, listId: string | undefined) {
    const { id, lists = [], list } = table;
    const last = lists.at(-1);
    const edited = lists.find((each) => each.id === listId);
    this.titles = lists.map(({ title }) => title);
    this.table = table;
    this.key = `${id}/${listId ?? ""}`;
    this.#listId = listId ?? randomId();
    this.before = edited && list;
    this.defaults = { ...(list && { showClues: list.showClues }), ...(last && { game: last.game }) };
    this.language = list?.language;
    this.untitled = edited?.title ?? nextTitle(this.titles);
    this.dates = edited
      ? { opens: edited.opens, due: edited.due }
      : nextDates(latestDates(lists), today.peek());
  }

  changesTo(entries: Entry[]): Changes | undefined {
    return this.before && changesOf(this.before, entries);
  }

  /** Scrolls once to the notice if it is below the floating Save button, and returns whether it did. */
  #showNotice(): boolean {
    const notice = this.notice.current;
    if (!notice || this.#hasShownNotice) return false;
    // It is enough that the notice's heading is above Save, since a long notice may never fit on the screen.
    const fold = document.querySelector(".in-reach")?.getBoundingClientRect().top ?? innerHeight;
    if ((notice.firstElementChild ?? notice).getBoundingClientRect().bottom <= fold) return false;
    this.#hasShownNotice = true;
    notice.scrollIntoView({ block: "center" });
    return true;
  }

  /** A half-typed date has no value, so it would be saved as none. Returns whether there is one. */
  #focusUnfinishedDate(): boolean {
    const fields = this.dateFields.current?.querySelectorAll("input") ?? [];
    const unfinished = [...fields].find(({ validity }) => validity.badInput);
    unfinished?.focus();
    return !!unfinished;
  }

  async save(list: WordList, { opens, due }: Dates = {}): Promise<string | undefined> {
    const { id } = this.table;
    if (this.#focusUnfinishedDate()) return text.unfinishedDate;
    if (opens && due && due < opens) return explain({ code: "due-before-opens" });
    if (this.#showNotice()) return text.lookFirst;
    const mends = this.changesTo(list.entries)
      ?.corrections.map(({ from, to }) => ({ from: from.word, to: to.word }))
      .filter(({ from }) => !this.declined.peek().includes(from));
    const utcOffset = -new Date(`${opens ?? today.peek()}T00:00`).getTimezoneOffset();
    const hasStayed = watchStaying();
    const reply = await api("putList", {
      id,
      list: this.#listId,
      token: teachingOf(memberships.value, id)?.token,
      body: { list, opens, due, utcOffset, mends },
    });
    if (reply.kind !== "ok") return failureOf(reply);
    const path = classPath(id, "results", this.#listId);
    if (!hasStayed()) void sync.lookAtGroup(id);
    // A list in the address came from that list's page, which Back should still lead to.
    else if (location.hash || !hasScreenBehind()) go(path, { replace: true });
    else goBackTo(path);
    return undefined;
  }
}
