// The routes that decide who is in a race.
import { createRoute, OpenAPIHono } from "@hono/zod-openapi";
import { type BodyOf, pathOf, type ReplyOf } from "../../shared/api/operations.ts";
import { MIN_PLAYERS, type RaceSnapshot } from "../../shared/people/race.ts";
import { parseName } from "../../shared/people/seat.ts";
import { EXAMPLE_CODE } from "../codes/schemas.ts";
import type { ApiContext, HonoEnv } from "../env.ts";
import { addBodyRoute, jsonBody } from "../http/body.ts";
import { jsonReply, operation, problems } from "../http/describe.ts";
import { orThrow } from "../http/problem.ts";
import { limitRate } from "../http/rate-limit.ts";
import { callObject } from "../objects/call.ts";
import { newId } from "../random.ts";
import { type Create, createOnce } from "../seats/create.ts";
import {
  bearerToken,
  EXAMPLE_TOKEN,
  GuestSeatSchema,
  NEEDS_SEAT,
  NEWCOMERS,
  NewcomerSchema,
} from "../seats/schemas.ts";
import { askRace } from "./call.ts";
import { NEXT_ID, RACE_ID, snapshotReply } from "./examples.ts";
import { AWAY_MS, COUNTDOWN_MS } from "./limits.ts";
import { asksForParty, planOf } from "./plan.ts";
import {
  HostSeatSchema,
  LeaveQuery,
  NewRaceSchema,
  RaceChangeSchema,
  RaceParams,
  RematchSeatSchema,
  SeatParams,
  SettingsSchema,
} from "./schemas.ts";

function prepareRace({ env }: ApiContext, body: BodyOf<"createRace">): Create {
  const [plan, isParty] = [planOf(body), asksForParty(body)];
  const name = body.name === undefined ? undefined : orThrow(parseName(body.name)).name;
  return (ticket) =>
    callObject(env.RACES, ticket.id, { idempotent: true }, (race) =>
      race.create(ticket, { plan, isParty, name }),
    );
}

export const lobbyRoutes = new OpenAPIHono<HonoEnv>();

addBodyRoute(
  lobbyRoutes,
  createRoute({
    ...operation("createRace"),
    summary: "Open a race",
    description:
      "Players get the same sealed puzzle at once. You host, and with a `name` you take the first seat. With `seats`, `rounds`, `seconds`, a `list` or no `name` it is a party: rounds follow by themselves, and everyone keeps their seat.\n\nA list's words come in random order. With its `showClues`, each player's `view` has the word's `clue` from the start. No word comes twice in one game. Later games avoid the last 200 words, and a list that has run out gives its oldest again.",
    request: {
      body: jsonBody(NewRaceSchema, {
        "An easy Jumble": { game: "jumble", name: "Host", level: "easy" },
        "A party": { game: "in-and-out", seats: 30, rounds: 5, seconds: 90 },
      }),
    },
    responses: {
      201: jsonReply(
        "The host's token, and seat",
        HostSeatSchema,
        { id: RACE_ID, code: EXAMPLE_CODE, token: EXAMPLE_TOKEN, seat: 0 },
        "Location",
      ),
      ...problems("invalid-request", "invalid-word", "too-large", "rate-limited", "unavailable"),
    },
  }),
  async (context) => {
    await limitRate(context, "INVITATION_LIMIT");
    const body = context.req.valid("json");
    const ticket = await createOnce(context.env, "race", body.token, () => prepareRace(context, body));
    return context.json(ticket, 201, { location: pathOf("getRace", ticket) });
  },
);

lobbyRoutes.openapi(
  createRoute({
    ...operation("deleteRace"),
    summary: "Delete a race",
    description:
      "With its maker's token, whether or not that has a seat. Every round, the names, the list and the code are erased, and the sockets are closed. The maker of a plain race's rematch is whoever holds its seat 0.",
    security: NEEDS_SEAT,
    request: { params: RaceParams },
    responses: {
      204: { description: "The race has gone" },
      ...problems("invalid-request", "unauthorized", "forbidden", "not-found", "unavailable"),
    },
  }),
  async (context) => {
    await askRace(context, context.req.valid("param").id, (race, index) =>
      race.erase(index, bearerToken(context)),
    );
    return context.body(null, 204);
  },
);

addBodyRoute(
  lobbyRoutes,
  createRoute({
    ...operation("joinRace"),
    summary: "Join a race",
    description:
      "A race that is full, or whose last round has begun, gives 409, and one that its host has closed 403. A latecomer to a party plays from its next round, or from the present one until `startsAt`. With a random `token` of your own the request is safe to repeat: a token that has a seat always gets it back.",
    request: {
      params: RaceParams,
      body: jsonBody(NewcomerSchema, NEWCOMERS),
    },
    responses: {
      201: jsonReply("Your seat", GuestSeatSchema, { token: EXAMPLE_TOKEN, seat: 1 }),
      ...problems("invalid-request", "forbidden", "not-found", "conflict", "too-large", "unavailable"),
    },
  }),
  async (context) => {
    const { name, token = newId() } = context.req.valid("json");
    const player = { name: orThrow(parseName(name)).name, token };
    const seat = await askRace<number>(context, context.req.valid("param").id, (race, index) =>
      race.join(index, player),
    );
    return context.json({ token, seat }, 201);
  },
);

addBodyRoute(
  lobbyRoutes,
  createRoute({
    ...operation("changeRace"),
    summary: "Close or open a race",
    description:
      "For the host, at any stage. Nobody joins a closed race, so close it before you remove someone who should stay out. Anyone may still watch. A party stays closed through its later games, until the host opens it or nobody is left to host.",
    security: NEEDS_SEAT,
    request: { params: RaceParams, body: jsonBody(RaceChangeSchema, { Closing: { open: false } }) },
    responses: {
      200: snapshotReply("The race"),
      ...problems("invalid-request", "unauthorized", "forbidden", "not-found", "too-large", "unavailable"),
    },
  }),
  async (context) => {
    const [{ id }, { open }] = [context.req.valid("param"), context.req.valid("json")];
    return context.json(
      await askRace<RaceSnapshot>(context, id, (race, index) =>
        race.setOpen(index, bearerToken(context), open),
      ),
      200,
    );
  },
);

lobbyRoutes.openapi(
  createRoute({
    ...operation("leaveRace"),
    summary: "Leave a race",
    description:
      "In a party, or before the start, this frees the seat, and the host may free anyone's. In a plain race that has started, it gives up the seat's game. A seat that has already gone gives 204 to any token.\n\nLeaving a party erases the name and the token from every round. The others keep their ranks and points, and their standings close up. When a list goes with its supplier, its title is erased from every round, and dealt words replace those whose play has not begun.",
    security: NEEDS_SEAT,
    request: { params: SeatParams, query: LeaveQuery },
    responses: {
      204: { description: "The seat is free, or its game is over" },
      ...problems("invalid-request", "unauthorized", "forbidden", "not-found", "unavailable"),
    },
  }),
  async (context) => {
    const [{ id, seat }, { forget }] = [context.req.valid("param"), context.req.valid("query")];
    await askRace(context, id, (race, index) =>
      race.leave(index, bearerToken(context), Number(seat), forget === "true"),
    );
    return context.body(null, 204);
  },
);

addBodyRoute(
  lobbyRoutes,
  createRoute({
    ...operation("replanRace"),
    summary: "Change a party's settings",
    description:
      "For the host, in the lobby. It takes the place of all the settings, and deals anew. The list goes too, unless `keepList` is set.",
    security: NEEDS_SEAT,
    request: {
      params: RaceParams,
      body: jsonBody(SettingsSchema, { "Three quick Jumbles": { game: "jumble", rounds: 3, seconds: 45 } }),
    },
    responses: {
      200: snapshotReply("The lobby"),
      ...problems("invalid-request", "invalid-word", "unauthorized", "forbidden", "not-found", "conflict"),
      ...problems("too-large", "unavailable"),
    },
  }),
  async (context) => {
    const [{ id }, input] = [context.req.valid("param"), context.req.valid("json")];
    return context.json(
      await askRace<RaceSnapshot>(context, id, (race, index) =>
        race.replan(index, bearerToken(context), input),
      ),
      200,
    );
  },
);

lobbyRoutes.openapi(
  createRoute({
    ...operation("startRace"),
    summary: "Start a race",
    description: `For the host, once there are ${MIN_PLAYERS} players. Play begins ${COUNTDOWN_MS / 1000} seconds later, at \`startsAt\`. When the host leaves, or has been away for ${AWAY_MS / 1000} seconds, the next seat hosts, until the race's maker is back. The first to join a race that everyone has left hosts it.`,
    security: NEEDS_SEAT,
    request: { params: RaceParams },
    responses: {
      200: snapshotReply("The race, started now or before"),
      ...problems("invalid-request", "unauthorized", "forbidden", "not-found", "conflict", "unavailable"),
    },
  }),
  async (context) => {
    const { id } = context.req.valid("param");
    return context.json(
      await askRace<RaceSnapshot>(context, id, (race, index) => race.start(index, bearerToken(context))),
      200,
    );
  },
);

lobbyRoutes.openapi(
  createRoute({
    ...operation("joinRematch"),
    summary: "Join the rematch",
    description:
      "After the last round. A party goes back to its lobby, with the same host, seats, code and settings, and no points. After a plain race this seats you in the one next race, under the same name and token: the first caller hosts, and it gives 409 too if that race is full or has started without you. That race is open, has the same game, level and language, and has no code. Its id is the snapshot's `next`, so a watcher can join it too.",
    security: NEEDS_SEAT,
    request: { params: RaceParams },
    responses: {
      200: jsonReply("Your seat in the next race", RematchSeatSchema, { id: NEXT_ID, seat: 0 }),
      ...problems("invalid-request", "unauthorized", "not-found", "conflict", "rate-limited", "unavailable"),
    },
  }),
  async (context) => {
    await limitRate(context, "INVITATION_LIMIT");
    const { id } = context.req.valid("param");
    const rematch = await askRace<ReplyOf<"joinRematch">>(context, id, (race, index) =>
      race.rematch(index, bearerToken(context)),
    );
    return context.json(rematch, 200);
  },
);
