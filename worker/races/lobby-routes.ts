import { MAX_PLAYERS, MIN_PLAYERS, parseName } from "../../shared/race.ts";
import type { ApiContext } from "../env.ts";
import { choosePuzzle } from "../games/puzzle.ts";
import { endpoint } from "../http/endpoint.ts";
import { orThrow } from "../http/problem.ts";
import { respond, respondJson } from "../http/respond.ts";
import { newId } from "../random.ts";
import { askRace, bearerToken } from "./call.ts";
import { jsonReply, NEXT_ID, RACE_ID, snapshotReply, TOKEN } from "./examples.ts";
import { AWAY_MS, COUNTDOWN_MS } from "./limits.ts";
import type { RematchTicket } from "./object.ts";
import {
  GuestSeatSchema,
  HostSeatSchema,
  LeaveQuery,
  NewPlayerSchema,
  NewRaceSchema,
  RaceParams,
  RematchSeatSchema,
  SeatParams,
} from "./schemas.ts";

async function openRace(context: ApiContext, { id, game, level, player }: RematchTicket): Promise<number> {
  const plan = { id, level, puzzle: await choosePuzzle({ game, level }), rematchId: newId() };
  return askRace<number>(context, id, (race) => race.open(plan, player));
}

/** The routes that decide who is in a race. */
export const lobbyEndpoints = [
  endpoint({
    method: "post",
    path: "/races",
    operationId: "createRace",
    summary: "Open a race",
    description: `${MIN_PLAYERS} to ${MAX_PLAYERS} players get the same sealed puzzle at once. You take the first seat, and host.`,
    body: NewRaceSchema,
    examples: { "An easy Jumble": { game: "jumble", name: "Host", level: "easy" } },
    rateLimited: true,
    replies: {
      201: {
        ...jsonReply("The host's seat", HostSeatSchema, { id: RACE_ID, token: TOKEN, seat: 0 }),
        headers: ["Location"],
      },
    },
    problems: ["unavailable"],
    async handle(context, { body: { game, name, level = "normal" } }) {
      const [id, token] = [newId(), newId()];
      const player = { name: orThrow(parseName(name)).name, token };
      const seat = await openRace(context, { id, game, level, player });
      return respondJson(201, JSON.stringify({ id, token, seat }), { location: `/api/v1/races/${id}` });
    },
  }),

  endpoint({
    method: "post",
    path: "/races/{id}/players",
    operationId: "joinRace",
    summary: "Join a race",
    description:
      "A race that is full or has started gives 409. With a random `token` of your own the request is safe to repeat: a token that has a seat always gets it back.",
    params: RaceParams,
    body: NewPlayerSchema,
    examples: { "A name": { name: "Guest" }, "With a token of your own": { name: "Guest", token: TOKEN } },
    replies: { 201: jsonReply("Your seat", GuestSeatSchema, { token: TOKEN, seat: 1 }) },
    problems: ["not-found", "conflict", "unavailable"],
    async handle(context, { params: { id }, body: { name, token = newId() } }) {
      const player = { name: orThrow(parseName(name)).name, token };
      const seat = await askRace<number>(context, id, (race) => race.join(player));
      return respondJson(201, JSON.stringify({ token, seat }));
    },
  }),

  endpoint({
    method: "delete",
    path: "/races/{id}/players/{seat}",
    operationId: "leaveRace",
    summary: "Leave a race",
    description:
      "Before the start this frees the seat, and the host may free anyone's. After it, this gives up the seat's game.",
    params: SeatParams,
    query: LeaveQuery,
    authenticated: true,
    replies: { 204: { description: "The seat is free, or its game is over" } },
    problems: ["forbidden", "not-found", "unavailable"],
    async handle(context, { params: { id, seat }, query }) {
      await askRace(context, id, (race) =>
        race.leave(bearerToken(context), Number(seat), query.forget === "true"),
      );
      return respond(204);
    },
  }),

  endpoint({
    method: "post",
    path: "/races/{id}/start",
    operationId: "startRace",
    summary: "Start a race",
    description: `For the host, once there are ${MIN_PLAYERS} players. Play begins ${COUNTDOWN_MS / 1000} seconds later, at \`startsAt\`. When the host leaves, or has been away for ${AWAY_MS / 1000} seconds, the next seat hosts.`,
    params: RaceParams,
    authenticated: true,
    replies: { 200: snapshotReply("The race, started now or before") },
    problems: ["forbidden", "not-found", "conflict", "unavailable"],
    handle: async (context, { params: { id } }) =>
      respondJson(
        200,
        JSON.stringify(await askRace(context, id, (race) => race.start(bearerToken(context)))),
      ),
  }),

  endpoint({
    method: "post",
    path: "/races/{id}/rematch",
    operationId: "joinRematch",
    summary: "Join the rematch",
    description:
      "Once a race is over, this seats you in the one next race, under the same name and token. The first caller hosts. It gives 409 too if that race is full or has started without you.",
    params: RaceParams,
    authenticated: true,
    rateLimited: true,
    replies: { 200: jsonReply("Your seat in the next race", RematchSeatSchema, { id: NEXT_ID, seat: 0 }) },
    problems: ["not-found", "conflict", "unavailable"],
    async handle(context, { params: { id } }) {
      const ticket = await askRace<RematchTicket>(context, id, (race) =>
        race.requestRematch(bearerToken(context)),
      );
      const seat = await openRace(context, ticket);
      // Last, so that nobody follows `next` to a race that is not there yet.
      await askRace(context, id, (race) => race.announceRematch());
      return respondJson(200, JSON.stringify({ id: ticket.id, seat }));
    },
  }),
];
