// A player's lists and places in classes. Each can only end, so a short mark says all of its state.
import { parseSavedList } from "../../shared/lists/parse-saved.ts";
import type { SavedList } from "../../shared/lists/saved.ts";
import type { ClassPlace, SyncReply } from "../../shared/people/player.ts";
import { type ClassPlaces, withPlaces } from "../storage/class-places.ts";
import { type SavedLists, withLists } from "../storage/saved-lists.ts";
import type { Store } from "../storage/stored.ts";
import { Batch } from "./batch.ts";

export type Belongings = Pick<SyncReply, "lists" | "places">;

export interface BelongingStores {
  lists: Store<SavedLists>;
  places: Store<ClassPlaces>;
}

export const NO_BELONGINGS: Belongings = { lists: [], places: [] };

const listMark = ({ id, list }: SavedList): string => `${list ? "list" : "ended list"} ${id}`;
const placeMark = ({ token, ended }: ClassPlace): string => `${ended ? "ended place" : "place"} ${token}`;

function marksOf({ lists, places }: Belongings): string[] {
  return [...lists.map(listMark), ...places.map(placeMark)];
}

export function countOf({ lists, places }: Belongings): number {
  return lists.length + places.length;
}

function belongingsIn({ lists, places }: BelongingStores): Belongings {
  return { lists: lists.peek().lists, places: places.peek().places };
}

/** Those that the player lacks, or has yet to see ended. */
export function unsentIn(stores: BelongingStores, settled: string[] = []): Belongings {
  const known = new Set(settled);
  const { lists, places } = belongingsIn(stores);
  return {
    lists: lists.filter((each) => !known.has(listMark(each))),
    places: places.filter((each) => !known.has(placeMark(each))),
  };
}

export function firstBatchOf({ lists, places }: Belongings): Belongings {
  const batch = new Batch();
  return { places: places.filter(batch.admits), lists: lists.filter(batch.admits) };
}

/** The marks of what needs no sending once those need none. Marks that the device has outgrown are dropped. */
export function settledWith(
  stores: BelongingStores,
  settled: string[] = [],
  ...those: Belongings[]
): string[] {
  const known = new Set([...settled, ...those.flatMap(marksOf)]);
  return marksOf(belongingsIn(stores)).filter((mark) => known.has(mark));
}

export function damagedIn({ lists }: Belongings): Belongings {
  return { lists: lists.filter((each) => !parseSavedList(each).ok), places: [] };
}

/** Nothing if a list does not read, as when a newer app has made it. */
export function parseBelongings({ lists: given, places }: Belongings): Belongings | undefined {
  if (!Array.isArray(given) || !Array.isArray(places)) return undefined;
  const lists = given.map(parseSavedList).flatMap((parsed) => (parsed.ok ? parsed.saved : []));
  return lists.length === given.length ? { lists, places } : undefined;
}

/** Gives whether they were saved. */
export function takeIn(stores: BelongingStores, { lists, places }: Belongings): boolean {
  const hasLists = lists.length === 0 || stores.lists.update((stored) => withLists(stored, lists));
  const hasPlaces = places.length === 0 || stores.places.update((stored) => withPlaces(stored, places));
  return hasLists && hasPlaces;
}
