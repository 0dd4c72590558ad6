// These functions store what a group has said about a membership.
import { addDays } from "../../shared/dates.ts";
import { DEALT_GAMES } from "../../shared/games/dealers.ts";
import { type GroupTable, LATE_DAYS } from "../../shared/people/group.ts";
import { firstNameOf, looksOf } from "../../shared/people/seat.ts";
import { findDailies } from "../storage/find-games.ts";
import { keepLists } from "../storage/homework.ts";
import {
  activeIn,
  endMembership,
  enqueueCheck,
  forgetMembership,
  keepTable,
  putMembership,
  replaceToken,
} from "../storage/memberships.ts";
import { addNews } from "../storage/news.ts";
import { isPupil, type Membership } from "../storage/records.ts";
import { enqueueEarlierResults, offerDaily } from "../storage/results.ts";
import { enqueueStranded, strandResults } from "../storage/stranded.ts";
import { LAST, type Transaction } from "../storage/transaction.ts";
import { enqueueLackingLists, followPupil } from "./class-lists.ts";
import type { Fate } from "./rights.ts";

/**
 * Returns undefined if the membership has ended or has another token by now, since the group's answer is then out of
 * date.
 */
async function stillHeld(
  transaction: Transaction,
  { key, token }: Membership,
): Promise<Membership | undefined> {
  const held = await transaction.get("memberships", key);
  return held?.state === "active" && held.token === token ? held : undefined;
}

export async function followFate(transaction: Transaction, asked: Membership, fate: Fate): Promise<void> {
  const held = await stillHeld(transaction, asked);
  if (!held) return;
  if (fate === "lost") {
    await putMembership(transaction, { ...held, isLost: true });
    enqueueCheck(transaction, held, "later");
    return;
  }
  const isTeacher = held.kind === "class" && held.role === "owner";
  if (fate !== "left")
    await addNews(transaction, fate === "replaced" && isTeacher ? "key-replaced" : fate, held);
  if (fate === "replaced" && isPupil(held)) {
    await strandResults(transaction, held);
    // The new code may have been entered already, and the check of that membership then takes the results.
    for (const other of activeIn(await transaction.find("memberships"), "class", held.id))
      enqueueCheck(transaction, other);
  }
  // The membership lives on for the device that has replaced its token, and this one may be linked to it again.
  if (fate === "replaced") await forgetMembership(transaction, held);
  else await endMembership(transaction, held.key);
}

/**
 * Stores what a table says about a membership that the group knows. Returns the updated membership, unless it has
 * ended.
 */
export async function followTable(
  transaction: Transaction,
  asked: Membership,
  table: GroupTable,
): Promise<Membership | undefined> {
  const { title, language, lists, expires, members, you } = table;
  const held = await stillHeld(transaction, asked);
  if (!held || !you) return undefined;
  const { seat, isOwner } = you;
  if (held.kind === "group" && seat === undefined) {
    await endMembership(transaction, held.key);
    return undefined;
  }
  const name = members.find((member) => member.seat === seat)?.name;
  // In the app a maker takes the first seat, or none.
  const plan = isOwner && !seat ? { title, name, language, class: lists && true } : undefined;
  const role = isOwner ? "owner" : "member";
  const isRenamed = isPupil(held) && !!held.name && !!name && looksOf(name) !== looksOf(held.name);
  const learnt: Membership = {
    ...held,
    seat,
    role,
    title,
    name,
    plan,
    keptUntil: expires,
    isLost: undefined,
  };
  // A membership with no name has just come from a linked device, which does not say who the owner is.
  if (isOwner && held.role === "member" && held.name) await addNews(transaction, "inherited", learnt);
  if (isRenamed) await addNews(transaction, "renamed", held, name);
  await putMembership(transaction, learnt);
  await keepLists(transaction, table);
  if (isPupil(learnt)) {
    await followPupil(transaction, learnt, table);
    await enqueueStranded(transaction, learnt);
  }
  return learnt;
}

/**
 * A pupil may have played under their name, and then been asked for their card. This moves those results to the
 * card's seat, and forgets the earlier request.
 */
async function takeOverFromName(transaction: Transaction, { id, members, you }: GroupTable): Promise<void> {
  const { seat, name = "" } = members.find((member) => member.seat === you?.seat) ?? {};
  const names = [name, firstNameOf(name)].map(looksOf);
  for (const each of await transaction.find("memberships")) {
    if (each.id !== id || !each.isNameTaken || !each.keepsSeat || !names.includes(looksOf(`${each.name}`)))
      continue;
    const seated: Membership = { ...each, seat, state: "active" };
    await enqueueEarlierResults(transaction, seated);
    await strandResults(transaction, seated);
    await forgetMembership(transaction, each);
  }
}

/**
 * Stores the token that a pupil's code or a teacher's key has given, with the table that it shows. Gives the
 * membership's key. A device that holds that right already keeps its membership, and so its games.
 */
export async function adoptRight(
  transaction: Transaction,
  token: string,
  table: GroupTable,
  since: string,
): Promise<string> {
  const { id, you } = table;
  const role = you?.isOwner ? "owner" : "member";
  const earlier = (await transaction.find("memberships")).find(
    (each) =>
      each.id === id &&
      each.state === "active" &&
      (each.token === token || each.former?.includes(token) || (role === "owner" && each.role === role)),
  );
  const keepsSeat = role === "member" || undefined;
  const fresh: Membership = { key: token, token, kind: "class", id, role, state: "active", since };
  // If this device has already replaced the given token and not yet told the class, its newer token is kept.
  if (earlier && !earlier.former?.includes(token)) await replaceToken(transaction, earlier.key, token);
  const held = (earlier && (await transaction.get("memberships", earlier.key))) ?? fresh;
  await putMembership(transaction, { ...held, seat: you?.seat, title: table.title, keepsSeat });
  await takeOverFromName(transaction, table);
  await followTable(transaction, held, table);
  await keepTable(transaction, id, table);
  enqueueCheck(transaction, held);
  return held.key;
}

/** Queues the results that this device has and the table lacks. `today` is the server's date. */
export async function enqueueLacking(
  transaction: Transaction,
  held: Membership,
  table: GroupTable,
  today: string,
): Promise<void> {
  if (table.lists) return enqueueLackingLists(transaction, held, table);
  const { language, played } = table;
  const from = addDays(today, -LATE_DAYS);
  for (const game of DEALT_GAMES)
    for (const record of await findDailies(transaction, { game, language, from, to: LAST })) {
      const { date = "", finished } = record;
      const isSinceJoining = `${finished?.date}` >= `${held.since}`;
      if (!played?.[date]?.includes(game)) offerDaily(transaction, held, record, isSinceJoining);
    }
}
