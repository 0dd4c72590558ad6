// A member's requests to a group. Each returns an error message if it fails.

import type { Reason } from "../../../shared/api/reasons.ts";
import type { GroupTable } from "../../../shared/people/group.ts";
import { parseTitle } from "../../../shared/people/title.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { go } from "../../navigation/navigation.ts";
import { watchStaying } from "../../navigation/staying.ts";
import { api, sync } from "../../session/network.ts";
import { randomId } from "../../session/new-game.ts";
import { activeIn, MAX_GROUPS } from "../../storage/memberships.ts";
import { memberships } from "../../storage/queries.ts";
import type { Membership } from "../../storage/records.ts";
import type { Reply } from "../../sync/api.ts";
import { groups as text } from "../../text/messages.ts";
import { explain } from "../../text/reasons.ts";
import { failureOf } from "../../widgets/request.tsx";

type Failure = Promise<string | undefined>;

function isInTooMany(): boolean {
  return activeIn(memberships.value, "group").length >= MAX_GROUPS;
}

function explainTitle(reason: Reason): string {
  return reason.code === "title-invisible" ? text.titleMissing : explain(reason);
}

/** Reloads the table even after a refusal, since an earlier try of the same request may have removed seats. */
async function thenLook(id: string, reply: Reply<unknown>): Failure {
  if (reply.kind !== "away") await sync.lookAtGroup(id);
  return failureOf(reply);
}

export async function createGroup(typedTitle: string, name: string, language: Language): Failure {
  if (isInTooMany()) return text.tooMany(MAX_GROUPS);
  const parsed = parseTitle(typedTitle);
  if (!parsed.ok) return explainTitle(parsed.reason);
  const request = { operation: "createGroup", body: { title: parsed.title, name, language } } as const;
  const hasStayed = watchStaying();
  const reply = await sync.join({ kind: "group", token: randomId(), request });
  if (reply === "unstored" || reply.kind !== "ok") return failureOf(reply);
  if (hasStayed()) go(`/groups/${reply.body.id}`, { replace: true });
  return undefined;
}

export async function joinGroup(id: string, name: string): Failure {
  if (isInTooMany()) return text.tooMany(MAX_GROUPS);
  const request = { operation: "joinGroup", id, body: { name } } as const;
  const reply = await sync.join({ kind: "group", id, token: randomId(), request });
  return reply === "unstored" ? failureOf(reply) : thenLook(id, reply);
}

export async function leaveGroup(mine: Membership[]): Failure {
  for (const held of mine) {
    const failure = await thenLook(`${held.id}`, await sync.leaveGroup(held));
    if (failure) return failure;
  }
  return undefined;
}

/** The group is closed first. Otherwise the removed member could rejoin with the link that they have. */
export async function removeMember({ id = "", token }: Membership, seat: number): Failure {
  const closing = await api("changeGroup", { id, token, body: { open: false } });
  return thenLook(id, closing.kind === "ok" ? await api("leaveGroup", { id, seat, token }) : closing);
}

export async function openGroup({ id = "", token }: Membership): Failure {
  return thenLook(id, await api("changeGroup", { id, token, body: { open: true } }));
}

export async function renameGroup({ id = "", token }: Membership, typedTitle: string): Failure {
  const parsed = parseTitle(typedTitle);
  if (!parsed.ok) return explainTitle(parsed.reason);
  return thenLook(id, await api("changeGroup", { id, token, body: { title: parsed.title } }));
}

export async function deleteGroup(owning: Membership, mine: Membership[]): Failure {
  return thenLook(`${owning.id}`, await sync.deleteGroup(owning, mine));
}

/**
 * Returns this player's seats in the group, and the owner's seat if it is one of them. A component that calls
 * this subscribes to it.
 */
export function seatsIn(table: GroupTable): { mine: Membership[]; owning: Membership | undefined } {
  const mine = activeIn(memberships.value, "group", table.id);
  return { mine, owning: mine.find(({ seat }) => seat === table.owner) };
}
