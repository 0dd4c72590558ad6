// What a member asks of a group. Each gives what to tell them if it fails.

import type { GroupTable } from "../../../shared/people/group.ts";
import type { GroupSeat } from "../../../shared/people/player.ts";
import { parseTitle } from "../../../shared/people/title.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { go } from "../../navigation/navigation.ts";
import { api, groupSync } from "../../session/network.ts";
import { randomId } from "../../session/new-game.ts";
import { MAX_GROUPS } from "../../storage/group-cache.ts";
import { seatsIn } from "../../storage/group-seats.ts";
import { groupCache, groupSeats } from "../../storage/memberships.ts";
import type { Reply } from "../../sync/api.ts";
import { groups as text } from "../../text/messages.ts";
import { explain } from "../../text/reasons.ts";
import { failureOf } from "../../widgets/request.tsx";

type Failure = Promise<string | undefined>;

function isInTooMany(): boolean {
  return seatsIn(groupSeats.peek()).length >= MAX_GROUPS;
}

/** The table tells which seats have gone, also when a repeated request is refused. */
async function thenLook(id: string, request: Promise<Reply<unknown>>): Failure {
  const reply = await request;
  if (reply.kind !== "away") await groupSync.look(id);
  return failureOf(reply);
}

export async function createGroup(typedTitle: string, name: string, language: Language): Failure {
  if (isInTooMany()) return text.tooMany(MAX_GROUPS);
  const parsed = parseTitle(typedTitle);
  if (!parsed.ok)
    return parsed.reason.code === "title-invisible" ? text.titleMissing : explain(parsed.reason);
  const reply = await api("createGroup", { body: { title: parsed.title, name, language } });
  if (reply.kind !== "ok") return failureOf(reply);
  const { id, token, seat = 0 } = reply.body;
  groupSync.addSeat(id, { token, seat });
  if (location.pathname === "/groups") go(`/groups/${id}`, { replace: true });
  return undefined;
}

/** The token is stored before it is sent, so the seat is not lost with the reply. */
export async function joinGroup(id: string, name: string): Failure {
  if (isInTooMany()) return text.tooMany(MAX_GROUPS);
  const token = groupCache.peek().joining[id] ?? randomId();
  groupCache.update((cache) => ({ ...cache, joining: { ...cache.joining, [id]: token } }));
  const reply = await api("joinGroup", { id, body: { name, token } });
  if (reply.kind === "ok") groupSync.addSeat(id, reply.body);
  return thenLook(id, Promise.resolve(reply));
}

export async function leaveGroup(mine: GroupSeat[]): Failure {
  for (const held of mine) {
    const { group: id, seat, token } = held;
    const request = api("leaveGroup", { id, seat, token, query: { forget: "true" } });
    if ((await request).kind === "ok") groupSync.endSeats([held]);
    const failure = await thenLook(id, request);
    if (failure) return failure;
  }
  return undefined;
}

export function removeMember({ group: id, token }: GroupSeat, seat: number): Failure {
  return thenLook(id, api("leaveGroup", { id, seat, token }));
}

export function deleteGroup({ group: id, token }: GroupSeat): Failure {
  return thenLook(id, api("deleteGroup", { id, token }));
}

/** This player's seats in that table, and the owner's if it is one of them. A component that asks follows them. */
export function placesIn(table: GroupTable): { mine: GroupSeat[]; owning: GroupSeat | undefined } {
  const mine = seatsIn(groupSeats.value, table.id);
  return { mine, owning: mine.find(({ seat }) => seat === table.owner) };
}
