import { addDays } from "../../shared/dates.ts";
import { sameJson } from "../../shared/json.ts";
import { GROUP_IDLE_DAYS, type GroupTable } from "../../shared/people/group.ts";
import { type ClassPlace, firstToken, formerOf, type GroupSeat } from "../../shared/people/player.ts";
import { forgetNotes } from "./class-notes.ts";
import { CHECK, dequeueAllForGroup, enqueueForGroup } from "./group-outbox.ts";
import { dequeue, enqueue, enqueueForPlayer } from "./outbox.ts";
import { isPupil, type Membership, type OutboxEntry } from "./records.ts";
import { enqueueEarlierResults } from "./results.ts";
import { runsOfPupil } from "./runs.ts";
import { Note, type Transaction } from "./transaction.ts";

/** How many groups a player may be in. */
export const MAX_GROUPS = 30;
const MAX_TABLES = MAX_GROUPS + 10;

/** A cache of each group's and class's table, the latest first. The server can replace all of it. */
export const GROUP_TABLES = new Note<GroupTable[]>("group tables", []);

/** The next pupil at this device must not find the last one's results. */
function withoutPupils(table: GroupTable): GroupTable {
  const lists = table.lists?.map((each) => ({ ...each, done: undefined }));
  return lists ? { ...table, lists, members: [], done: undefined, you: undefined } : table;
}

/**
 * Caches a table, or with `undefined` forgets it. A group's table is cached only for a member, since it holds other
 * people's names.
 */
export async function keepTable(
  transaction: Transaction,
  id: string,
  table: GroupTable | undefined,
): Promise<void> {
  const all = await transaction.find("memberships");
  const others = (await GROUP_TABLES.read(transaction)).filter((each) => each.id !== id);
  const tables = [...(table ? [withoutPupils(table)] : []), ...others].filter(
    (each) => each.lists || activeIn(all, "group", each.id).length > 0,
  );
  await GROUP_TABLES.change(transaction, () => tables.slice(0, MAX_TABLES));
  for (const dropped of [...(table ? [] : [id]), ...tables.slice(MAX_TABLES).map((each) => each.id)])
    if (!isHeld(all, dropped)) await forgetNotes(transaction, "class", dropped);
}

function isHeld(all: Membership[], id: string): boolean {
  return all.some((each) => each.id === id && each.state !== "ended");
}

/**
 * Returns the active memberships of that kind. One group may have several, if pupils share the device or two devices
 * joined it before they were linked.
 */
export function activeIn(all: Membership[], kind: Membership["kind"], id?: string): Membership[] {
  return all.filter((each) => each.state === "active" && each.kind === kind && each.id === (id ?? each.id));
}

type Entry = { kind: "seats"; entry: GroupSeat } | { kind: "places"; entry: ClassPlace };

/**
 * Converts a membership to the entry that linked devices share. A race and an unanswered request have none, since
 * they stay on this device.
 */
export function entryOf(membership: Membership): Entry | undefined {
  const { kind, id: group, token, former, seat, state, since, keptUntil, title, keepsSeat } = membership;
  if (kind === "race" || !group || !since) return undefined;
  const ended = state === "ended" || undefined;
  const right = { group, token, former, since, confirmed: !!keptUntil || undefined, ended };
  if (kind === "group") return { kind: "seats", entry: { ...right, seat: seat ?? 0 } };
  // The entry has no pupil's name, so that the teacher can erase the name everywhere. A linked device asks the class
  // for it.
  const pupil = seat === undefined || ended ? undefined : { seat, keepsSeat };
  return { kind: "places", entry: { ...right, title, pupil } };
}

/**
 * Returns the date before which a group cannot expire, since joining counts as use. One day is taken off because the
 * player's date may be ahead of the server's.
 */
export function keptAfterJoining(since: string): string {
  return addDays(since, GROUP_IDLE_DAYS - 1);
}

export function membershipOf(entry: GroupSeat | ClassPlace): Membership {
  const { group: id, token, former, since, confirmed, ended } = entry;
  const keptUntil = confirmed && keptAfterJoining(since);
  const state = ended ? "ended" : "active";
  const common = { key: firstToken(entry), id, token, former, since, keptUntil, state } as const;
  // The entry does not say who owns a group. The role is corrected when the group's table is read.
  if ("seat" in entry) return { ...common, kind: "group", role: "member", seat: entry.seat };
  return {
    ...common,
    kind: "class",
    role: entry.pupil ? "member" : "owner",
    title: entry.title,
    ...entry.pupil,
  };
}

/** Queues a check, which asks the group about this membership before any of its results are sent. */
export function enqueueCheck(
  transaction: Transaction,
  membership: Membership,
  due?: OutboxEntry["due"],
): void {
  if (membership.kind !== "race" && membership.state === "active")
    enqueueForGroup(transaction, membership, CHECK, due);
}

export async function dropUnheldTable(transaction: Transaction, id: string): Promise<void> {
  if (!isHeld(await transaction.find("memberships"), id)) await keepTable(transaction, id, undefined);
}

/**
 * Deletes the membership's outbox entries, a pupil's runs and notes, and the cached table unless another membership
 * needs it.
 */
async function dropTraces(transaction: Transaction, { kind, key, id = "" }: Membership): Promise<void> {
  if (kind === "race") return;
  await dequeueAllForGroup(transaction, { id, key });
  for (const run of await runsOfPupil(transaction, key)) transaction.delete("runs", run.id);
  await forgetNotes(transaction, "pupil", key);
  await dropUnheldTable(transaction, id);
}

/**
 * Every write of a membership passes through here, which keeps the outbox in step. An ended membership is stored
 * without its title and name.
 */
export async function putMembership(transaction: Transaction, given: Membership): Promise<void> {
  const { title: _title, name: _name, plan: _plan, isLost: _isLost, ...nameless } = given;
  const membership: Membership = given.state === "ended" ? nameless : given;
  const { key, kind, token, state, name } = membership;
  const before = await transaction.get("memberships", key);
  if (sameJson(membership, before)) return;
  const isNewClass = !before && kind === "class";
  const orders = isNewClass ? (await transaction.find("memberships")).map(({ order = 0 }) => order) : [];
  transaction.put(
    "memberships",
    key,
    isNewClass ? { ...membership, order: Math.max(0, ...orders) + 1 } : membership,
  );
  const synced = entryOf(membership);
  if (synced && !sameJson(synced, before && entryOf(before)))
    await enqueueForPlayer(transaction, synced.kind, key);
  if (before && token !== before.token) enqueueCheck(transaction, membership);
  if (before && name && name !== before.name)
    for (const { pupil, ...run } of await runsOfPupil(transaction, key))
      transaction.put("runs", run.id, { ...run, pupil: pupil && { ...pupil, name } });
  if (state === before?.state) return;
  if (before?.state === "joining") dequeue(transaction, `join/${key}`);
  // Only a pupil's request is retried in the background, since a pupil plays on meanwhile. Anyone else is told that
  // it failed, and must not be joined later without knowing.
  if (state === "joining" && isPupil(membership)) enqueue(transaction, `join/${key}`, "", "later");
  if (state === "active") await enqueueEarlierResults(transaction, membership);
  if (state === "ended") await dropTraces(transaction, membership);
}

/** Replaces the membership's token, which shuts out every other holder of the old one. The outbox tells the group. */
export async function replaceToken(transaction: Transaction, key: string, token: string): Promise<void> {
  const held = await transaction.get("memberships", key);
  if (held?.state !== "active" || held.kind === "race" || held.token === token) return;
  await putMembership(transaction, {
    ...held,
    token,
    former: formerOf([...(held.former ?? []), held.token]),
  });
}

/** Removes the membership from this device alone. Unlike ending it, this is never synced to a linked device. */
export async function forgetMembership(transaction: Transaction, membership: Membership): Promise<void> {
  transaction.delete("memberships", membership.key);
  dequeue(transaction, `join/${membership.key}`);
  await dropTraces(transaction, membership);
}

/** An active membership becomes a tombstone. One that is still joining is deleted outright. */
export async function endMembership(transaction: Transaction, key: string): Promise<void> {
  const membership = await transaction.get("memberships", key);
  if (membership?.state === "active") await putMembership(transaction, { ...membership, state: "ended" });
  if (membership?.state === "joining") await forgetMembership(transaction, membership);
}

/** The race round that this device was last in. It is cleared when there is no race to return to. */
export const LAST_RACE = new Note<{ round?: string; seenAt?: number }>("last race", {});
