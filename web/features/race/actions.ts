// A player's or a host's requests to a race. Each returns an error message if it fails.

import { go } from "../../navigation/navigation.ts";
import { watchStaying } from "../../navigation/staying.ts";
import { api, sync } from "../../session/network.ts";
import { database } from "../../storage/device.ts";
import type { Reply } from "../../sync/api.ts";
import { isGone, leave as leaveMembership } from "../../sync/memberships.ts";
import { failureOf } from "../../widgets/request.tsx";
import type { RoundVisit } from "./round-visit.ts";
import { inputOf, KEPT_LIST, type RaceChoice } from "./settings.tsx";

type Failure = Promise<string | undefined>;

function callerIn({ id, token }: RoundVisit): { id: string; token: string | undefined } {
  return { id, token: token.peek() };
}

/** Resolves only after the snapshot has been refreshed, so that the screen already shows the outcome. */
async function ask(round: RoundVisit, request: Promise<Reply<unknown>>): Failure {
  const reply = await request;
  if (reply.kind !== "away") await round.live.look();
  return failureOf(reply);
}

export function start(round: RoundVisit): Failure {
  return ask(round, api("startRace", callerIn(round)));
}

export function endRound(round: RoundVisit): Failure {
  return ask(round, api("endRound", callerIn(round)));
}

export function replan(round: RoundVisit, choice: RaceChoice): Failure {
  return ask(
    round,
    api("replanRace", {
      ...callerIn(round),
      body: { ...inputOf(choice), keepList: choice.list === KEPT_LIST },
    }),
  );
}

export function reopen(round: RoundVisit): Failure {
  return ask(round, api("changeRace", { ...callerIn(round), body: { open: true } }));
}

/** The race is closed first. Otherwise the removed player could rejoin with a new token. */
export async function remove(round: RoundVisit, seat: number): Failure {
  const closing = await api("changeRace", { ...callerIn(round), body: { open: false } });
  if (closing.kind !== "ok") return failureOf(closing);
  return ask(round, api("leaveRace", { ...callerIn(round), seat }));
}

export async function leave(round: RoundVisit): Failure {
  const hasStayed = watchStaying();
  const membership = round.membership.peek();
  await round.keepSolved();
  round.isLeaving = true;
  const reply = membership && (await leaveMembership(api, database, membership));
  round.isLeaving = !reply || isGone(reply);
  if (reply && !round.isLeaving) return failureOf(reply);
  if (hasStayed()) go("/", { replace: true });
  return undefined;
}

/** In a party, `RaceVisit` moves to the next game by itself. A plain race's rematch has a new address and new seats. */
export async function playAgain(round: RoundVisit): Failure {
  const { id, token } = callerIn(round);
  if (round.live.snapshot.peek()?.party || !token) return ask(round, api("joinRematch", { id, token }));
  const hasStayed = watchStaying();
  const reply = await sync.join({ kind: "race", token, request: { operation: "joinRematch", id } });
  if (reply === "unstored" || reply.kind !== "ok") return failureOf(reply);
  if (hasStayed()) go(`/races/${reply.body.id}`, { replace: true });
  return undefined;
}
