// Converts between the device's tables and the pages of entries that it exchanges with its player.

import { sameJson } from "../../shared/json.ts";
import { emptyPage, KIND_NAMES, KINDS, type Kind } from "../../shared/people/kinds.ts";
import { type Entries, PAGE_GAMES, type Page } from "../../shared/people/player.ts";
import { savedFields } from "../../shared/saved/game.ts";
import { mergeKept } from "../../shared/saved/kept.ts";
import { adoptGame } from "../storage/games.ts";
import { noteLeft } from "../storage/left-games.ts";
import { LISTS, type MadeStore, PUZZLES } from "../storage/made.ts";
import { enqueueCheck, entryOf, membershipOf, putMembership } from "../storage/memberships.ts";
import { dequeue, itemsFor, PLAYER } from "../storage/outbox.ts";
import { isInHistory } from "../storage/records.ts";
import type { Rows } from "../storage/schema.ts";
import type { Transaction } from "../storage/transaction.ts";

/**
 * Validating a larger batch would take the Worker past the free plan's 10 ms of CPU time. A larger entry is sent by
 * itself.
 */
const BATCH_BYTES = 64_000;
/** A request's 256 KiB, less room for its other fields. */
const MAX_ENTRY_BYTES = 260_000;

interface Store<Entry> {
  read(transaction: Transaction, key: string): Promise<Entry | undefined>;
  /** Merges in the player's copy. `heardOn` is the server's date. */
  take(transaction: Transaction, theirs: Entry, heardOn: string | undefined): Promise<void>;
}

function memberships<Name extends "seats" | "places">(kind: Name): Store<Entries[Name]> {
  const read: Store<Entries[Name]>["read"] = async (transaction, key) => {
    const stored = await transaction.get("memberships", key);
    return (stored && entryOf(stored)?.entry) as Entries[Name] | undefined;
  };
  return {
    read,
    async take(transaction, theirs) {
      const key = KINDS[kind].keyOf(theirs);
      const stored = await transaction.get("memberships", key);
      const merged = membershipOf(KINDS[kind].merge(theirs, (await read(transaction, key)) ?? theirs).entry);
      const { token, former, state, keptUntil, keepsSeat } = merged;
      // An active membership keeps the seat, role and title that the group itself has told this device.
      const learnt = stored?.state === "active" && {
        ...stored,
        keptUntil: stored.keptUntil ?? keptUntil,
        keepsSeat: stored.keepsSeat ?? keepsSeat,
      };
      await putMembership(
        transaction,
        learnt ? { ...learnt, token, former, state } : { order: stored?.order, ...merged },
      );
      if (!stored) enqueueCheck(transaction, merged);
      // Before it learnt of the ending, this device may have rejoined on a restored server. The check then leaves the
      // group again.
      else if (state === "ended") enqueueCheck(transaction, stored);
    },
  };
}

function made<Name extends "lists" | "puzzles">(store: MadeStore<Name, object>): Store<Rows[Name]> {
  return {
    read: (transaction, id) => transaction.get(store.table, id),
    async take(transaction, theirs) {
      const ours = await transaction.get(store.table, theirs.id);
      await store.put(transaction, mergeKept(theirs, ours ?? theirs));
    },
  };
}

const STORES: { [Name in Kind]: Store<Entries[Name]> } = {
  seats: memberships("seats"),
  places: memberships("places"),
  lists: made(LISTS),
  puzzles: made(PUZZLES),
  games: {
    async read(transaction, id) {
      const stored = await transaction.get("games", id);
      return stored && isInHistory(stored) ? savedFields(stored) : undefined;
    },
    async take(transaction, theirs, heardOn) {
      const { id, moves, started, finished } = theirs;
      const stored = await transaction.get("games", id);
      // What a linked device has lately left unfinished is offered here too.
      if (!stored?.moves.length && moves.length > 0 && !finished)
        await noteLeft(transaction, id, started.date);
      // The device that played the new moves has also sent them to the game's own object, so that object was in use
      // today.
      await adoptGame(transaction, theirs, stored && sameJson(moves, stored.moves) ? {} : { heardOn });
    },
  },
};

/** An entry as it was read for sending, or as it has come. */
export interface Item {
  kind: Kind;
  key: string;
  entry: Entries[Kind] | undefined;
}

export function pageOf(items: Item[]): Partial<Page> {
  const page: Record<Kind, unknown[]> = emptyPage();
  for (const { kind, entry } of items) page[kind].push(entry);
  return Object.fromEntries(Object.entries(page).filter(([, entries]) => entries.length > 0));
}

/**
 * Returns the first queued entries that fit in one request, and apart from them those that are missing or too large
 * to send.
 */
export async function nextBatch(transaction: Transaction): Promise<{ batch: Item[]; unsendable: Item[] }> {
  const waiting: Omit<Item, "entry">[] = [];
  for (const kind of KIND_NAMES)
    for (const item of await itemsFor(transaction, PLAYER, `${kind} `, PAGE_GAMES))
      waiting.push({ kind, key: item.slice(kind.length + 1) });
  const items = await Promise.all(
    waiting
      .slice(0, PAGE_GAMES)
      .map(async (each) => ({ ...each, entry: await STORES[each.kind].read(transaction, each.key) })),
  );
  const [batch, unsendable]: [Item[], Item[]] = [[], []];
  let bytes = 0;
  for (const item of items) {
    const size = new TextEncoder().encode(JSON.stringify(item.entry)).length;
    if (!item.entry || size > MAX_ENTRY_BYTES) unsendable.push(item);
    else if (bytes === 0 || bytes + size <= BATCH_BYTES) {
      batch.push(item);
      bytes += size;
    } else break;
  }
  return { batch, unsendable };
}

function parseKind<Name extends Kind>(kind: Name, inputs: unknown): (Item | undefined)[] {
  const { parse, keyOf } = KINDS[kind];
  return (Array.isArray(inputs) ? inputs : [undefined]).map((input) => {
    const parsed = parse(input);
    return parsed.ok ? { kind, key: keyOf(parsed.entry), entry: parsed.entry } : undefined;
  });
}

/** Returns undefined if any entry does not parse, as when a newer app has made it. */
export function parsePage(page: Page): Item[] | undefined {
  const items = KIND_NAMES.flatMap((kind) => parseKind(kind, page[kind]));
  return items.every((item) => item !== undefined) ? items : undefined;
}

export async function takeAll(
  transaction: Transaction,
  items: Item[],
  heardOn: string | undefined,
): Promise<void> {
  // Reading them all at once is much faster than reading each as its turn comes.
  await Promise.all(items.map(({ kind, key }) => STORES[kind].read(transaction, key)));
  for (const { kind, entry } of items)
    await (STORES[kind] as Store<unknown>).take(transaction, entry, heardOn);
}

/** Removes each item from the outbox, unless its stored entry has changed since. */
export async function settleAll(transaction: Transaction, items: Item[]): Promise<void> {
  const settle = async ({ kind, key, entry }: Item): Promise<void> => {
    if (sameJson(await STORES[kind].read(transaction, key), entry))
      dequeue(transaction, PLAYER, `${kind} ${key}`);
  };
  await Promise.all(items.map(settle));
}
