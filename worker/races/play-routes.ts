import { gameResponse } from "../games/answer.ts";
import { BATCHES, gameReply } from "../games/examples.ts";
import { BatchSchema } from "../games/schemas.ts";
import { endpoint } from "../http/endpoint.ts";
import { ProblemError } from "../http/problem.ts";
import { respondJson } from "../http/respond.ts";
import { callObject } from "../objects/call.ts";
import { askRace, bearerToken } from "./call.ts";
import { snapshotReply } from "./examples.ts";
import { TIME_LIMIT_MS } from "./limits.ts";
import { RaceParams } from "./schemas.ts";

/** The routes that play and watch a race. */
export const playEndpoints = [
  endpoint({
    method: "get",
    path: "/races/{id}/game",
    operationId: "getRaceGame",
    summary: "Read your game in a race",
    description: "It gives 409 before `startsAt`, and has no `puzzle` until the whole race is over.",
    params: RaceParams,
    authenticated: true,
    replies: { 200: gameReply("Your game, under the race's id", "sealed") },
    problems: ["not-found", "conflict", "unavailable"],
    async handle(context, { params: { id } }) {
      const answer = await callObject(context.env.RACES, id, { idempotent: true }, (race) =>
        race.play(bearerToken(context)),
      );
      return gameResponse(context, answer);
    },
  }),

  endpoint({
    method: "post",
    path: "/races/{id}/moves",
    operationId: "playRaceMoves",
    summary: "Play moves in a race",
    description: `Moves and \`base\` work as in any game, but hints are refused. It gives 409 before \`startsAt\`. After ${TIME_LIMIT_MS / 60_000} minutes the server gives up each unfinished game.`,
    params: RaceParams,
    authenticated: true,
    body: BatchSchema,
    examples: {
      "In And Out": BATCHES["In And Out"],
      Jumble: BATCHES.Jumble,
      "Giving up": BATCHES["Giving up"],
    },
    replies: { 200: gameReply("Your game after the moves", "sealed", BATCHES["In And Out"].moves) },
    problems: ["not-found", "conflict", "move-refused", "game-over", "unavailable"],
    async handle(context, { params: { id }, body }) {
      const idempotent = body.base !== undefined;
      const answer = await callObject(context.env.RACES, id, { idempotent }, (race) =>
        race.play(bearerToken(context), body),
      );
      return gameResponse(context, answer);
    },
  }),

  endpoint({
    method: "get",
    path: "/races/{id}",
    operationId: "getRace",
    summary: "Read a race",
    description:
      "It needs no token, but a host who waits by polling should send one, so as not to count as away.",
    params: RaceParams,
    replies: { 200: snapshotReply("The snapshot") },
    problems: ["not-found", "unavailable"],
    handle: async (context, { params: { id } }) =>
      respondJson(200, JSON.stringify(await askRace(context, id, (race) => race.read(bearerToken(context))))),
  }),

  endpoint({
    method: "get",
    path: "/races/{id}/live",
    operationId: "watchRace",
    summary: "Follow a race by WebSocket",
    description:
      "The server sends the snapshot as JSON text, on connecting and on each change.\n\n" +
      'The text `ping` gets `pong`. A player may send `{"token":"…"}` once, and counts as present while pings follow. Any other message gets a Problem, and the socket is closed.',
    params: RaceParams,
    replies: { 101: { description: "The socket is open" } },
    problems: ["not-found", "unavailable"],
    handle({ env, req }, { params: { id } }) {
      if (req.method !== "GET" || req.header("upgrade")?.toLowerCase() !== "websocket") {
        throw new ProblemError("invalid-request", "This route is a WebSocket, and needs Upgrade: websocket");
      }
      return callObject(env.RACES, id, { idempotent: true }, (race) =>
        race.fetch(req.url, { headers: { upgrade: "websocket" } }),
      );
    },
  }),
];
