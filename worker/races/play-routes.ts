// The routes that play and watch a race.
import { createRoute, OpenAPIHono } from "@hono/zod-openapi";
import { addressOf, type RaceSnapshot } from "../../shared/people/race.ts";
import type { HonoEnv } from "../env.ts";
import { BATCH_ADVICE } from "../games/advice.ts";
import { gameResponse } from "../games/answer.ts";
import { BATCHES, gameReply } from "../games/examples.ts";
import { BatchSchema } from "../games/schemas.ts";
import { addBodyRoute, jsonBody } from "../http/body.ts";
import { operation, problems } from "../http/describe.ts";
import { callObject } from "../objects/call.ts";
import { bearerToken, NEEDS_SEAT } from "../seats/schemas.ts";
import { connect } from "../socket-route.ts";
import { askRace } from "./call.ts";
import { snapshotReply } from "./examples.ts";
import { MAX_MESSAGE_LENGTH, PLAYER_AWAY_MS } from "./limits.ts";
import { GameQuery, RaceParams } from "./schemas.ts";

export const playRoutes = new OpenAPIHono<HonoEnv>();

playRoutes.openapi(
  createRoute({
    ...operation("getRaceGame"),
    summary: "Read your game in a race",
    description:
      "It gives 409 before `startsAt`, and has no `puzzle` until the whole race is over, unless a solver asks for it.",
    security: NEEDS_SEAT,
    request: { params: RaceParams, query: GameQuery },
    responses: {
      200: gameReply("Your game, under the race's id", "sealed"),
      ...problems("invalid-request", "unauthorized", "not-found", "conflict", "unavailable"),
    },
  }),
  async (context) => {
    const { base, index } = addressOf(context.req.valid("param").id);
    const wantsPuzzle = context.req.valid("query").puzzle === "true";
    const answer = await callObject(context.env.RACES, base, { idempotent: true }, (race) =>
      race.play(index, bearerToken(context), { wantsPuzzle }),
    );
    return gameResponse(context, answer, 200);
  },
);

addBodyRoute(
  playRoutes,
  createRoute({
    ...operation("playRaceMoves"),
    summary: "Play moves in a race",
    description:
      "Moves and `base` work as in any game, but hints are refused. It gives 409 before `startsAt`. At `endsAt` the server gives up each unfinished game.",
    security: NEEDS_SEAT,
    request: {
      params: RaceParams,
      body: jsonBody(
        BatchSchema,
        {
          "In And Out": BATCHES["In And Out"],
          Jumble: BATCHES.Jumble,
          "Giving up": BATCHES["Giving up"],
        },
        BATCH_ADVICE,
      ),
    },
    responses: {
      200: gameReply("Your game after the moves", "sealed", BATCHES["In And Out"].moves),
      ...problems("invalid-request", "unauthorized", "not-found", "conflict", "too-large"),
      ...problems("move-refused", "game-over", "unavailable"),
    },
  }),
  async (context) => {
    const { base, index } = addressOf(context.req.valid("param").id);
    const batch = context.req.valid("json");
    const idempotent = batch.base !== undefined;
    const answer = await callObject(context.env.RACES, base, { idempotent }, (race) =>
      race.play(index, bearerToken(context), { batch }),
    );
    return gameResponse(context, answer, 200);
  },
);

playRoutes.openapi(
  createRoute({
    ...operation("endRound"),
    summary: "End a round",
    description: `It gives up each unfinished game. The host may at any time, and any seat may once every unfinished player is \`away\`, which takes ${PLAYER_AWAY_MS / 1000} seconds without a request or a ping.`,
    security: NEEDS_SEAT,
    request: { params: RaceParams },
    responses: {
      200: snapshotReply("The round, ended now or before"),
      ...problems("invalid-request", "unauthorized", "forbidden", "not-found", "conflict", "unavailable"),
    },
  }),
  async (context) => {
    const { id } = context.req.valid("param");
    return context.json(
      await askRace<RaceSnapshot>(context, id, (race, index) => race.end(index, bearerToken(context))),
      200,
    );
  },
);

playRoutes.openapi(
  createRoute({
    ...operation("getRace"),
    summary: "Read a race",
    description:
      "It needs no token, but whoever waits by polling should send one, so as not to count as away.",
    request: { params: RaceParams },
    responses: {
      200: snapshotReply("The snapshot"),
      ...problems("invalid-request", "not-found", "unavailable"),
    },
  }),
  async (context) => {
    const { id } = context.req.valid("param");
    return context.json(
      await askRace<RaceSnapshot>(context, id, (race, index) => race.read(index, bearerToken(context))),
      200,
    );
  },
);

playRoutes.openapi(
  createRoute({
    ...operation("watchRace"),
    summary: "Follow a race by WebSocket",
    description:
      "The server sends the snapshot as JSON text, on connecting and on each change. In a party, changes that come close together share one message.\n\n" +
      'The text `ping` gets `pong`. A player may send `{"token":"…"}` once, and counts as present while pings follow. Any other message gets a Problem, and the socket is closed.\n\n' +
      `The close code is 1008 for \`invalid-request\`, for \`unauthorized\` (a token with no seat) and for \`not-found\` (the race has gone). It is 1009 for \`too-large\` (over ${MAX_MESSAGE_LENGTH} characters), and 1013 for \`rate-limited\` (a second token, or too many sockets).`,
    request: { params: RaceParams },
    responses: {
      101: { description: "The socket is open" },
      ...problems("invalid-request", "not-found", "unavailable"),
    },
  }),
  ({ env, req }) => connect(req, env.RACES, addressOf(req.valid("param").id).base),
);
