// Asks a group about one membership, and restores the membership if the server has lost it to a restored backup.
import type { Revocation } from "../../shared/api/reasons.ts";
import type { GroupTable } from "../../shared/people/group.ts";
import type { Membership } from "../storage/records.ts";
import { type Api, AWAY, type Reply, reasonOf, serverDateOf } from "./api.ts";

/** What became of a membership that its group does not know. A `lost` one may yet come back. */
export type Fate = Revocation | "deleted" | "expired" | "lost";

function isKnown(reply: Reply<GroupTable>): boolean {
  return reply.kind === "ok" && reply.body.you !== undefined;
}

function revocationIn(reply: Reply<GroupTable>): Revocation | undefined {
  if (reply.kind === "ok") return reply.body.revoked;
  const reason = reasonOf(reply);
  return reason && "revoked" in reason ? reason.revoked : undefined;
}

/**
 * Returns undefined if the group knows the token, or if our own server has not answered. An unconfirmed membership
 * never counts as lost, since it may have ended before the server began to record endings.
 */
export function fateOf(reply: Reply<GroupTable>, { keptUntil }: Membership): Fate | undefined {
  if (reply.kind === "away" || isKnown(reply)) return undefined;
  const reason = reasonOf(reply);
  if (reply.kind === "ok" || reason?.code === "group-closed" || reason?.code === "token-unknown")
    return revocationIn(reply) ?? (keptUntil ? "lost" : "removed");
  if (reason?.code !== "group-not-found") return undefined;
  if (reason.deleted || !keptUntil) return "deleted";
  return (serverDateOf(reply) ?? "") < keptUntil ? "lost" : "expired";
}

export async function readTable(
  api: Api,
  id: string,
  date?: string,
  token?: string,
): Promise<Reply<GroupTable>> {
  const reply = await api("getGroup", { id, token, query: date ? { date } : undefined });
  // A proxy may answer with JSON of its own.
  return reply.kind === "ok" && reply.body.id !== id ? AWAY : reply;
}

/** Reads the table with the membership's token, once the group has been given that in place of any former one. */
async function readWithToken(api: Api, membership: Membership, date?: string): Promise<Reply<GroupTable>> {
  const { id = "", token, former = [] } = membership;
  const read = (): Promise<Reply<GroupTable>> => readTable(api, id, date, token);
  const reply = await read();
  if (reply.kind === "away" || isKnown(reply) || reasonOf(reply)?.code === "group-not-found") return reply;
  let latest = reply;
  // The tokens are replaced one by one, so that the group records them all and can tell a device that holds one why
  // it is refused.
  for (const [index, earlier] of former.entries()) {
    const replacing = await api("replaceToken", {
      id,
      token: earlier,
      body: { token: former[index + 1] ?? token },
    });
    if (replacing.kind === "ok") {
      if (index === former.length - 1) return read();
    } else if (replacing.kind === "away" || !reasonOf(replacing)) return replacing;
    else if (revocationIn(replacing)) latest = replacing;
  }
  // The latest token that the group has revoked tells what happened.
  return revocationIn(reply) ? reply : latest;
}

/**
 * Creates or joins again with the membership's first token. A group's id is derived from its maker's token, so nobody
 * else can restore a group. Returns undefined if this device cannot.
 */
async function askAgain(
  api: Api,
  { id = "", key, name, plan, keepsSeat }: Membership,
  isGroupMissing: boolean,
): Promise<Reply<unknown> | undefined> {
  if (!isGroupMissing) {
    if (name === undefined) return undefined;
    return api("joinGroup", { id, body: { name, token: key, ifNameTaken: keepsSeat && "share" } });
  }
  if (!plan) return undefined;
  const made = await api("createGroup", { body: { ...plan, token: key } });
  // An owner who inherited the first seat looks like the maker. Their token makes a group with another id, which is
  // deleted again.
  if (made.kind === "ok" && made.body.id !== id) return api("deleteGroup", { id: made.body.id, token: key });
  return made;
}

/** Reads the table as the membership sees it, after giving the server whatever of it a restored backup has lost. */
export async function findRights(
  api: Api,
  membership: Membership,
  date?: string,
): Promise<Reply<GroupTable>> {
  const reply = await readWithToken(api, membership, date);
  if (fateOf(reply, membership) !== "lost") return reply;
  const mending = await askAgain(api, membership, reasonOf(reply)?.code === "group-not-found");
  if (mending?.kind === "away") return mending;
  return mending ? readWithToken(api, membership, date) : reply;
}
