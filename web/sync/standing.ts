// Storing what a group has said about a membership.
import { addDays } from "../../shared/dates.ts";
import { DEALT_GAMES } from "../../shared/games/dealers.ts";
import { type GroupTable, LATE_DAYS } from "../../shared/people/group.ts";
import { findDailies } from "../storage/find-games.ts";
import { endMembership, enqueueCheck, forgetMembership, putMembership } from "../storage/memberships.ts";
import { addNews } from "../storage/news.ts";
import { dequeue } from "../storage/outbox.ts";
import type { Membership } from "../storage/records.ts";
import { offerResult } from "../storage/results.ts";
import { gameIdOf } from "../storage/runs.ts";
import { LAST, type Transaction } from "../storage/transaction.ts";
import type { Fate } from "./rights.ts";

/** Nothing if it has ended or has another token by now, since the answer is then about the past. */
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
  if (fate !== "left") await addNews(transaction, fate, held);
  // The membership lives on for the device that has replaced its token, and this one may be linked to it again.
  if (fate === "replaced") await forgetMembership(transaction, held);
  else await endMembership(transaction, held.key);
}

/** For a table that knows the membership. Gives it as it now is, if it goes on. */
export async function followTable(
  transaction: Transaction,
  asked: Membership,
  { id, title, language, list, expires, members, you }: GroupTable,
): Promise<Membership | undefined> {
  const held = await stillHeld(transaction, asked);
  if (!held || !you) return undefined;
  const { seat, isOwner } = you;
  if (held.kind === "group" && seat === undefined) {
    await endMembership(transaction, held.key);
    return undefined;
  }
  const name = members.find((member) => member.seat === seat)?.name;
  // In the app a maker takes the first seat, or none.
  const plan = isOwner && !seat ? { title, name, language, list } : undefined;
  const role = isOwner ? "owner" : "member";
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
  await putMembership(transaction, learnt);
  dequeue(transaction, `group/${id}`, held.key);
  return learnt;
}

/** Queues the results that this device has and the table lacks. `today` is the server's date. */
export async function enqueueLacking(
  transaction: Transaction,
  held: Membership,
  { list, language, members, played }: GroupTable,
  today: string,
): Promise<void> {
  if (list) {
    const results = members.find(({ seat }) => seat === held.seat)?.results;
    const lacking = list.entries.filter(({ word }) => results && !Object.hasOwn(results, word));
    const ids = lacking.map(({ word }) => gameIdOf(word, held.key));
    for (const record of await transaction.getMany("games", ids)) offerResult(transaction, held, record);
    return;
  }
  const from = addDays(today, -LATE_DAYS);
  for (const game of DEALT_GAMES)
    for (const record of await findDailies(transaction, { game, language, from, to: LAST })) {
      const { date = "", finished } = record;
      const isSinceJoining = `${finished?.date}` >= `${held.since}`;
      if (!played?.[date]?.includes(game)) offerResult(transaction, held, record, isSinceJoining);
    }
}
