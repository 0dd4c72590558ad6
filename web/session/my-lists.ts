import { computed } from "@preact/signals";
import { sameJson } from "../../shared/json.ts";
import type { WordList } from "../../shared/lists/list.ts";
import type { SavedList } from "../../shared/lists/saved.ts";
import { listsIn, NO_LISTS, roomIn, thoseThatFit, withLists } from "../storage/saved-lists.ts";
import { Stored } from "../storage/stored.ts";
import { randomId } from "./new-game.ts";

export const savedLists = new Stored("-lists", NO_LISTS);
export const myLists = computed(() => listsIn(savedLists.value));
const myTexts = computed(() => new Set(myLists.value.map((list) => JSON.stringify(list))));

/** A component that asks follows the answer. */
export function isMine(list: WordList): boolean {
  return myTexts.value.has(JSON.stringify(list));
}

function endingsOf(gone: WordList | undefined): SavedList[] {
  return savedLists
    .peek()
    .lists.flatMap(({ id, made, list }) => (list && sameJson(list, gone) ? { id, made } : []));
}

function asNew(lists: WordList[]): SavedList[] {
  const made = new Date().toISOString();
  return lists.filter((list) => !isMine(list)).map((list) => ({ id: randomId(), made, list }));
}

/** Gives false if they will last only as long as the tab. */
function store(changes: SavedList[]): boolean {
  return changes.length === 0 || savedLists.update((stored) => withLists(stored, changes));
}

/** Keeps it, in the place of `replaced`. */
export function keepList(list: WordList, replaced?: WordList): "kept" | "full" | "unsaved" {
  const changes = [...(sameJson(list, replaced) ? [] : endingsOf(replaced)), ...asNew([list])];
  if (changes.length > 0 && roomIn(withLists(savedLists.peek(), changes)) < 0) return "full";
  return store(changes) ? "kept" : "unsaved";
}

/** Keeps as many of those that are new as there is room for. */
export function importLists(lists: WordList[]): { added: number; leftOut: number; isSaved: boolean } {
  const offered = asNew(lists);
  const taken = thoseThatFit(savedLists.peek(), offered);
  return { added: taken.length, leftOut: offered.length - taken.length, isSaved: store(taken) };
}

export function dropList(list: WordList): void {
  store(endingsOf(list));
}
