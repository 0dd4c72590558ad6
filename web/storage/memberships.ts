import { sameJson } from "../../shared/json.ts";
import type { GroupTable } from "../../shared/people/group.ts";
import type { ClassPlace, GroupSeat } from "../../shared/people/player.ts";
import { dequeue, dequeueAll, enqueue, enqueueForPlayer } from "./outbox.ts";
import type { Membership } from "./records.ts";
import { enqueueEarlierResults } from "./results.ts";
import { Note, type Transaction } from "./transaction.ts";

/** How many groups a player may be in. */
export const MAX_GROUPS = 30;
const MAX_TABLES = MAX_GROUPS + 10;

/** The last that was seen of each group and class, the latest first. Losing it loses nothing. */
export const GROUP_TABLES = new Note<GroupTable[]>("group tables", []);

/** With no table, it forgets that group's. */
export function keepTable(
  transaction: Transaction,
  id: string,
  table: GroupTable | undefined,
): Promise<void> {
  return GROUP_TABLES.change(transaction, (tables) =>
    [...(table ? [table] : []), ...tables.filter((each) => each.id !== id)].slice(0, MAX_TABLES),
  );
}

/** Those that have begun and not ended. One group may have several: of pupils, or of two devices that were then linked. */
export function activeIn(all: Membership[], kind: Membership["kind"], id?: string): Membership[] {
  return all.filter((each) => each.state === "active" && each.kind === kind && each.id === (id ?? each.id));
}

type Entry = { kind: "seats"; entry: GroupSeat } | { kind: "places"; entry: ClassPlace };

/** As the player holds it. A race, and a request that has had no answer, stay on this device. */
export function entryOf({
  kind,
  id: group,
  token,
  seat,
  state,
  since,
  title = "",
  name = "",
}: Membership): Entry | undefined {
  if (kind === "race" || !group || !since) return undefined;
  const ended = state === "ended" || undefined;
  if (kind === "group") return { kind: "seats", entry: { group, seat: seat ?? 0, token, since, ended } };
  const pupil = seat === undefined ? undefined : { seat, name };
  return { kind: "places", entry: { group, token, title, since, pupil, ended } };
}

export function membershipOf(entry: GroupSeat | ClassPlace): Membership {
  const { group: id, token, since, ended } = entry;
  const common = { key: token, id, token, since, state: ended ? "ended" : "active" } as const;
  // A group's table tells who owns it.
  if ("seat" in entry) return { ...common, kind: "group", role: "member", seat: entry.seat };
  return {
    ...common,
    kind: "class",
    role: entry.pupil ? "member" : "owner",
    title: entry.title,
    ...entry.pupil,
  };
}

/** Every write of a membership passes through here, which keeps the outbox in step. */
export async function putMembership(transaction: Transaction, membership: Membership): Promise<void> {
  const { key, kind, id, token, state } = membership;
  const before = await transaction.get("memberships", key);
  if (sameJson(membership, before)) return;
  transaction.put("memberships", key, membership);
  const synced = entryOf(membership);
  if (synced && !sameJson(synced, before && entryOf(before)))
    await enqueueForPlayer(transaction, synced.kind, key);
  if (state === before?.state) return;
  if (before?.state === "joining") dequeue(transaction, `join/${key}`);
  // Whoever asks makes the first request. A race is of no use once they have walked away, so it is not sent again unasked.
  if (state === "joining" && kind !== "race") enqueue(transaction, `join/${key}`, "", "later");
  if (state === "active") await enqueueEarlierResults(transaction, membership);
  if (state === "ended") await dequeueAll(transaction, `group/${id}`, token);
}

/** One that never began leaves nothing behind. */
export async function endMembership(transaction: Transaction, key: string): Promise<void> {
  const membership = await transaction.get("memberships", key);
  if (membership?.state === "active") await putMembership(transaction, { ...membership, state: "ended" });
  if (membership?.state !== "joining") return;
  transaction.delete("memberships", key);
  dequeue(transaction, `join/${key}`);
}

/** The round that this device was last in, until there is nothing to go back to. */
export const LAST_RACE = new Note<{ round?: string; seenAt?: number }>("last race", {});
