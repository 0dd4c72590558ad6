// The requests that create, join and leave a race, a group or a class.

import type { Ticket } from "../../shared/api/operations.ts";
import type { Reason } from "../../shared/api/reasons.ts";
import { localDate } from "../../shared/dates.ts";
import { sameJson } from "../../shared/json.ts";
import type { IfNameTaken } from "../../shared/people/class.ts";
import type { Database } from "../storage/database.ts";
import { endMembership, enqueueCheck, keptAfterJoining, putMembership } from "../storage/memberships.ts";
import { addNews } from "../storage/news.ts";
import { dequeue, enqueue } from "../storage/outbox.ts";
import { isPupil, type JoinRequest, type Membership } from "../storage/records.ts";
import { runsOfPupil } from "../storage/runs.ts";
import { type Api, AWAY, type Reply, reasonOf } from "./api.ts";
import { findRights } from "./rights.ts";
import type { Step } from "./sender.ts";
import { followFate } from "./standing.ts";

export type Wish = Pick<Membership, "kind" | "id" | "token" | "title" | "name"> & { request: JoinRequest };

type Admission = Reply<Partial<Pick<Ticket, "id" | "seat">>>;

/**
 * A retry after no answer reuses the stored membership, even under another name, so that it makes no second seat or
 * group. In a class the requests must be equal, since pupils share a device.
 */
function isRepeatOf(earlier: Membership, { kind, id, request }: Wish): boolean {
  if (earlier.state !== "joining" || earlier.kind !== kind || earlier.id !== id) return false;
  return kind === "group" || request.operation === "joinRace" || sameJson(earlier.request, request);
}

/**
 * Stores the membership and its token before anything is sent, so that neither a lost reply nor a reload can lose
 * them.
 */
export function beginJoining(database: Database, wish: Wish): Promise<Membership> {
  const { token, request } = wish;
  const fresh: Membership = {
    ...wish,
    key: request.operation === "joinRematch" ? `${token} after ${request.id}` : token,
    role: request.operation.startsWith("create") ? "owner" : "member",
    state: "joining",
  };
  return database.write(async (transaction) => {
    const earlier = (await transaction.find("memberships")).find((each) => isRepeatOf(each, wish));
    const membership = earlier ? { ...earlier, request } : fresh;
    await putMembership(transaction, membership);
    return membership;
  });
}

function ask(api: Api, token: string, request: JoinRequest): Promise<Admission> {
  switch (request.operation) {
    case "createGroup":
      return api("createGroup", { body: { ...request.body, token } });
    case "createRace":
      return api("createRace", { body: { ...request.body, token } });
    case "joinRematch":
      return api("joinRematch", { id: request.id, token });
    default:
      return api(request.operation, { id: request.id, body: { ...request.body, token } });
  }
}

/** What it would take to create or join again, should the server lose its data. */
function toAskAgain(request: JoinRequest | undefined): Pick<Membership, "name" | "plan"> {
  if (request?.operation === "createGroup") return { name: request.body.name, plan: request.body };
  return request?.operation === "joinGroup" ? { name: request.body.name } : {};
}

/**
 * Whether a refusal may be temporary. A closed class may open, and its teacher can restore a class that the server
 * has lost.
 */
function mayPass(reason: Reason | undefined): boolean {
  return reason?.code === "group-closed" || (reason?.code === "group-not-found" && !reason.deleted);
}

/** The pupil has to choose what to do about such a refusal, and what they have played waits for that. */
function isAboutName(reply: Reply<unknown>): boolean {
  return ["name-taken", "card-needed"].includes(reasonOf(reply)?.code ?? "");
}

/**
 * Sends the request of a membership that is joining. `beforeStoring` runs after the server has accepted, and before
 * the device stores that.
 */
export async function join(
  api: Api,
  database: Database,
  { key, token, request }: Membership,
  beforeStoring?: () => Promise<unknown>,
): Promise<Admission> {
  const reply = request ? await ask(api, token, request) : AWAY;
  if (reply.kind === "away") return reply;
  // A proxy may answer with JSON of its own.
  if ((reply.kind === "ok" ? (reply.body.id ?? reply.body.seat) : reply.problem.code) === undefined)
    return AWAY;
  if (reply.kind === "ok") await beforeStoring?.();
  // The earlier of the two clocks dates the joining. A device's clock that runs ahead would otherwise hold results
  // back until that date.
  const since = localDate(new Date(Math.min(Date.now(), reply.serverTime?.getTime() ?? Infinity)));
  await database.write(async (transaction) => {
    const stored = await transaction.get("memberships", key);
    if (stored?.state !== "joining") return;
    const { request: _, isFull, isNameTaken, ...kept } = stored;
    if (reply.kind === "ok") {
      const { id = stored.id, seat } = reply.body;
      const lasting = stored.kind !== "race" && {
        keptUntil: keptAfterJoining(since),
        ...toAskAgain(request),
      };
      const admitted: Membership = { ...kept, ...lasting, id, seat, since, state: "active" };
      await putMembership(transaction, admitted);
      enqueueCheck(transaction, admitted);
    } else if (stored.kind === "class" && reasonOf(reply)?.code === "group-full") {
      // A pupil may have played already, and the class may have room later.
      await putMembership(transaction, { ...stored, isFull: true });
    } else if (isAboutName(reply)) {
      // The pupil may have answered the question about the name while this request was on its way.
      if (!sameJson(request, stored.request)) return;
      await putMembership(transaction, { ...stored, isNameTaken: true });
      dequeue(transaction, `join/${key}`);
    } else if (!isPupil(stored) || !mayPass(reasonOf(reply))) {
      // A pupil who has begun to play has left the joining screen, and so is told as news.
      const hasBegun = (await runsOfPupil(transaction, key)).length > 0;
      if (hasBegun && reasonOf(reply)?.code === "group-not-found")
        await addNews(transaction, "deleted", stored);
      await endMembership(transaction, key);
    }
  });
  return reply;
}

/** Stores a pupil's answer about a name that the class has: that it is theirs, or another name. */
export function answerForName(
  database: Database,
  key: string,
  body: { name: string; ifNameTaken: IfNameTaken },
): Promise<Membership | undefined> {
  return database.write(async (transaction) => {
    const stored = await transaction.get("memberships", key);
    if (stored?.state !== "joining") return stored;
    const answered: Membership = {
      ...stored,
      name: body.name,
      request: { operation: "joinGroup", id: `${stored.id}`, body },
      isNameTaken: undefined,
      keepsSeat: body.ifNameTaken === "share" || undefined,
    };
    await putMembership(transaction, answered);
    enqueue(transaction, `join/${key}`, "", "later");
    return answered;
  });
}

/** Repeats a pupil's request that has had no answer. */
export async function sendJoin(api: Api, database: Database, key: string): Promise<Step> {
  const membership = await database.read((transaction) => transaction.get("memberships", key));
  const reply = membership?.state === "joining" && (await join(api, database, membership));
  return reply && reply.kind === "away" ? reply : "done";
}

/** Whether our own server has said that the seat or the group is gone. A proxy's reply does not count. */
export function isGone(reply: Reply<unknown>): boolean {
  if (reply.kind === "ok") return reply.status === 204;
  return ["race-not-found", "group-not-found", "token-unknown"].includes(reasonOf(reply)?.code ?? "");
}

/** An owner with no seat deletes the whole class or party by leaving, since nobody can inherit it. */
function askToLeave(
  api: Api,
  { kind, id = "", token, seat }: Membership,
  forget: boolean,
): Promise<Reply<unknown>> {
  if (seat === undefined) return api(kind === "race" ? "deleteRace" : "deleteGroup", { id, token });
  return api(kind === "race" ? "leaveRace" : "leaveGroup", {
    id,
    seat,
    token,
    query: { forget: `${forget}` },
  });
}

/**
 * The table is read first, because the group may have an earlier token or another seat number. That also restores a
 * membership which the server has lost. The server must record the leaving, or a delayed request could rejoin and the
 * other members would not be told.
 */
async function leaveGroup(api: Api, membership: Membership): Promise<Reply<unknown>> {
  const found = await findRights(api, membership);
  if (found.kind === "away") return found;
  const seat = (found.kind === "ok" ? found.body.you?.seat : undefined) ?? membership.seat;
  // With a token that the group does not know, this gets the refusal that shows there is nothing to leave.
  return askToLeave(api, { ...membership, seat }, true);
}

/** A race keeps the name of someone who has left, for its standings. */
export async function leave(api: Api, database: Database, membership: Membership): Promise<Reply<unknown>> {
  const reply = await (membership.kind === "race"
    ? askToLeave(api, membership, false)
    : leaveGroup(api, membership));
  const reason = reasonOf(reply);
  // Another device holds the seat under a new token, so this device forgets the membership without syncing an ending.
  if (reason?.code === "token-unknown" && reason.revoked === "replaced")
    await database.write((transaction) => followFate(transaction, membership, "replaced"));
  else if (isGone(reply)) await database.write((transaction) => endMembership(transaction, membership.key));
  return reply;
}

/** Whether the server may still hold a name or a list for the membership. */
export function mayBeOnServer({ kind, state }: Membership): boolean {
  return state !== "ended" || kind === "race";
}

export type Erased = "erased" | "refused" | "unreached";

/**
 * Deletes the membership from the server, unless it is a pupil's seat that this device did not create. An unanswered
 * request may have arrived, so it is repeated first to learn the id and the seat.
 */
export async function erase(api: Api, membership: Membership): Promise<Erased> {
  const { token, request, keepsSeat } = membership;
  if (keepsSeat) return "erased";
  const admission = request && (await ask(api, token, request));
  if (admission?.kind === "away") return "unreached";
  if (admission?.kind === "refused") return reasonOf(admission) ? "erased" : "refused";
  const { id = membership.id, seat = membership.seat } = admission?.body ?? {};
  const found = { ...membership, id, seat };
  const reply = await (admission || found.kind === "race"
    ? askToLeave(api, found, true)
    : leaveGroup(api, found));
  if (isGone(reply)) return "erased";
  return reply.kind === "away" ? "unreached" : "refused";
}
