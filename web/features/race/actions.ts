// What a player or a host asks of a race. Each gives what to say if it fails.
import { addressOf } from "../../../shared/people/race.ts";
import { go } from "../../navigation/navigation.ts";
import { api } from "../../session/network.ts";
import { keepSeat } from "../../storage/seats.ts";
import type { Reply } from "../../sync/api.ts";
import { failureOf } from "../../widgets/request.tsx";
import type { RoundVisit } from "./round-visit.ts";
import { inputOf, type RaceChoice } from "./settings.tsx";

type Failure = Promise<string | undefined>;

function callerIn({ id, token }: RoundVisit): { id: string; token: string | undefined } {
  return { id, token: token.peek() };
}

/** It ends once the screen shows the outcome. */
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
  return ask(round, api("replanRace", { ...callerIn(round), body: inputOf(choice) }));
}

export function remove(round: RoundVisit, seat: number): Failure {
  return ask(round, api("leaveRace", { ...callerIn(round), seat }));
}

export async function leave(round: RoundVisit, seat: number): Failure {
  round.isLeaving = true;
  const reply = await api("leaveRace", { ...callerIn(round), seat });
  round.isLeaving = reply.kind === "ok";
  if (!round.isLeaving) return failureOf(reply);
  keepSeat(addressOf(round.id).base, undefined);
  go("/", { replace: true });
  return undefined;
}

/** A party's visit then goes on by itself. A plain race's rematch has its own address and seats. */
export async function playAgain(round: RoundVisit): Failure {
  const { token } = callerIn(round);
  const request = api("joinRematch", callerIn(round));
  if (round.live.snapshot.peek()?.party) return ask(round, request);
  const reply = await request;
  if (reply.kind !== "ok" || !token) return failureOf(reply);
  keepSeat(reply.body.id, { token, seat: reply.body.seat });
  go(`/races/${reply.body.id}`, { replace: true });
  return undefined;
}
