import { addDays } from "../../../shared/dates.ts";
import type { ClassPlace } from "../../../shared/people/player.ts";
import type { GameRecord } from "../../storage/record.ts";
import type { Run } from "../../storage/runs.ts";
import type { Seat } from "../../storage/seats.ts";
import type { Api, Reply } from "../../sync/api.ts";

/** The server's 30 idle days, and two for time zones. */
const KEPT_DAYS = 32;
const AT_ONCE = 6;

/** A game, the player, a class, a seat, or a request to join that may have been given one. */
export type ServerCopy =
  | { kind: "game" | "player"; id: string }
  | { kind: "class" | "joining"; id: string; token: string }
  | { kind: "race" | "group"; id: string; seat: number; token: string };

/** Whether a server can still hold that game. When the device cannot tell, it may. */
export function mayBeOnServer({ sync, finished, onServer, heardOn }: GameRecord, today: string): boolean {
  if (sync === "unsent") return false;
  // Another device may be playing on, or a request may have arrived without its answer.
  if (!finished || sync === "pending") return true;
  // A game from a file or a linked device was sent, if ever, by the device that played it.
  const lastSign = onServer ? heardOn : finished.date;
  return lastSign === undefined || lastSign >= addDays(today, -KEPT_DAYS);
}

export function seatCopies(races: Record<string, Seat>): ServerCopy[] {
  return Object.entries(races).flatMap(([id, { seat, token }]) =>
    seat === undefined ? [] : { kind: "race", id, seat, token },
  );
}

/** A pupil has a seat like any member's. A teacher has the class, which can pass to nobody. */
export function classCopies(places: ClassPlace[]): ServerCopy[] {
  return places.map(({ group: id, token, pupil }) =>
    pupil ? { kind: "group", id, token, seat: pupil.seat } : { kind: "class", id, token },
  );
}

/** Requests to join a group or a class that have had no answer. They may have arrived all the same. */
export function joiningCopies(
  groups: Record<string, string>,
  runs: Run[],
  places: ClassPlace[],
): ServerCopy[] {
  const answered = new Set(places.map(({ token }) => token));
  return [
    ...Object.entries(groups).map(([group, token]) => ({ group, token })),
    ...runs.flatMap(({ pupil }) => (pupil && !answered.has(pupil.token) ? pupil : [])),
  ].map(({ group: id, token }) => ({ kind: "joining", id, token }));
}

/** Only the group knows whether that token has a seat, and which. */
async function leaveIfSeated(api: Api, id: string, token: string): Promise<Reply<unknown>> {
  const reply = await api("getGroup", { id, token });
  if (reply.kind !== "ok" || reply.body.id !== id) return reply;
  const seat = reply.body.you?.seat;
  return seat === undefined
    ? { ...reply, status: 204 }
    : requestDeletion(api, { kind: "group", id, seat, token });
}

function requestDeletion(api: Api, copy: ServerCopy): Promise<Reply<unknown>> {
  if (copy.kind === "joining") return leaveIfSeated(api, copy.id, copy.token);
  if (copy.kind === "class") return api("deleteGroup", copy);
  if (!("seat" in copy)) return api(copy.kind === "game" ? "deleteGame" : "deletePlayer", copy);
  return api(copy.kind === "race" ? "leaveRace" : "leaveGroup", { ...copy, query: { forget: "true" } });
}

/** Only our server's own word counts: done, or that the seat or the class is gone already. */
function isGone(reply: Reply<unknown>, copy: ServerCopy): boolean {
  if (reply.kind !== "refused") return reply.kind === "ok" && reply.status === 204;
  const code = reply.problem.reason?.code;
  const notFound = copy.kind === "race" ? "race-not-found" : "group-not-found";
  return "token" in copy && (code === notFound || code === "token-unknown");
}

export async function deleteCopies(
  api: Api,
  copies: ServerCopy[],
  stop: AbortSignal,
  onProgress: (done: number) => void,
): Promise<"deleted" | "unreached" | "refused" | "stopped"> {
  const waiting = [...copies];
  let failure: "unreached" | "refused" | undefined;
  let done = 0;
  const work = async (): Promise<void> => {
    for (let copy = waiting.pop(); copy && failure !== "unreached" && !stop.aborted; copy = waiting.pop()) {
      const reply = await requestDeletion(api, copy);
      if (isGone(reply, copy)) onProgress(++done);
      else failure = reply.kind === "away" ? "unreached" : (failure ?? "refused");
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return stop.aborted ? "stopped" : (failure ?? "deleted");
}
