// What a membership has queued for its group or class. Only this file knows how those outbox items are written.
import { dequeue, dequeueAll, enqueue, itemsFor } from "./outbox.ts";
import type { Destination, Membership, OutboxEntry } from "./records.ts";
import type { Transaction } from "./transaction.ts";

export interface DailyResult {
  kind: "daily";
  date: string;
  gameId: string;
}

export interface WordResult {
  kind: "word";
  gameId: string;
  listId: string;
}

/** `fetch` downloads one of a class's lists, and `restore` uploads one that the class has lost. */
export interface ListExchange {
  kind: "fetch" | "restore";
  listId: string;
}

/** A check asks the group about the membership itself. */
export type GroupItem = { kind: "check" } | DailyResult | WordResult | ListExchange;

export const CHECK: GroupItem = { kind: "check" };

type Member = Pick<Membership, "id" | "key">;

function destinationOf({ id }: Member): Destination {
  return `group/${id}`;
}

/** These strings are stored, and their order is the queue's. A word's result has an empty field in place of a date. */
function format({ key }: Member, item: GroupItem): string {
  switch (item.kind) {
    case "check":
      return key;
    case "daily":
      return `${key} ${item.date} ${item.gameId}`;
    case "word":
      return `${key}  ${item.gameId} ${item.listId}`;
    default:
      return `${key} ${item.kind} ${item.listId}`;
  }
}

function parse(text: string): { key: string; item: GroupItem } {
  const [key = "", tag, id = "", listId = ""] = text.split(" ");
  if (tag === undefined) return { key, item: CHECK };
  if (tag === "") return { key, item: { kind: "word", gameId: id, listId } };
  if (tag === "fetch" || tag === "restore") return { key, item: { kind: tag, listId: id } };
  return { key, item: { kind: "daily", date: tag, gameId: id } };
}

export function enqueueForGroup(
  transaction: Transaction,
  member: Member,
  item: GroupItem,
  due?: OutboxEntry["due"],
): void {
  enqueue(transaction, destinationOf(member), format(member, item), due);
}

export function dequeueForGroup(transaction: Transaction, member: Member, item: GroupItem): void {
  dequeue(transaction, destinationOf(member), format(member, item));
}

export async function dequeueAllForGroup(transaction: Transaction, member: Member): Promise<void> {
  dequeueForGroup(transaction, member, CHECK);
  await dequeueAll(transaction, destinationOf(member), `${member.key} `);
}

/** The keys of the memberships that have anything queued for that group, each with whether it has a check. */
export async function queuedMemberships(transaction: Transaction, id: string): Promise<Map<string, boolean>> {
  const hasCheck = new Map<string, boolean>();
  for (const { key, item } of (await itemsFor(transaction, `group/${id}`)).map(parse))
    hasCheck.set(key, hasCheck.get(key) || item.kind === "check");
  return hasCheck;
}

/** All but the membership's check. Dailies are in the order of their dates. */
export async function queuedWork(
  transaction: Transaction,
  member: Member,
): Promise<{ results: (DailyResult | WordResult)[]; lists: ListExchange[] }> {
  const texts = await itemsFor(transaction, destinationOf(member), `${member.key} `);
  const items = texts.map((text) => parse(text).item);
  return {
    results: items.filter((item) => item.kind === "daily" || item.kind === "word"),
    lists: items.filter((item): item is ListExchange => item.kind === "fetch" || item.kind === "restore"),
  };
}

export async function queuedWords(transaction: Transaction, pupil: Member): Promise<WordResult[]> {
  return (await queuedWork(transaction, pupil)).results.filter((result) => result.kind === "word");
}
