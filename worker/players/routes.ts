import { createRoute, OpenAPIHono } from "@hono/zod-openapi";
import { CODE_MINUTES, type SyncReply } from "../../shared/people/player.ts";
import { claimCode } from "../codes/claim.ts";
import { EXAMPLE_CODE } from "../codes/schemas.ts";
import type { ApiContext, HonoEnv } from "../env.ts";
import { addBodyRoute, jsonBody } from "../http/body.ts";
import { jsonReply, operation, problems } from "../http/describe.ts";
import { ProblemError } from "../http/problem.ts";
import { limitRate } from "../http/rate-limit.ts";
import { callObject } from "../objects/call.ts";
import { LONG_IDLE_DAYS } from "../objects/expiry.ts";
import { ask, type Outcome } from "../outcome.ts";
import { connect } from "../socket-route.ts";
import { CHANGES, MERGES, SYNCS } from "./examples.ts";
import type { PlayerObject } from "./object.ts";
import { MAX_MEGABYTES } from "./record.ts";
import {
  DeviceParams,
  DeviceQuery,
  MergeSchema,
  PlayerCodeSchema,
  PlayerParams,
  SyncReplySchema,
  SyncRequestSchema,
} from "./schemas.ts";

/** Only a request that makes a player counts toward the rate limit, and only the object knows whether it would. */
async function askOrCreate<Value>(
  context: ApiContext,
  id: string,
  call: (player: DurableObjectStub<PlayerObject>, mayCreate: boolean) => Promise<Outcome<Value>>,
): Promise<Value> {
  try {
    return await ask(context.env.PLAYERS, id, (player) => call(player, false));
  } catch (error) {
    if (!(error instanceof ProblemError && error.problem.code === "not-found")) throw error;
  }
  await limitRate(context, "PLAYER_LIMIT");
  return ask(context.env.PLAYERS, id, (player) => call(player, true));
}

export const playerRoutes = new OpenAPIHono<HonoEnv>();

addBodyRoute(
  playerRoutes,
  createRoute({
    ...operation("syncPlayer"),
    summary: "Exchange a player's games",
    description:
      "It merges the games, seats, lists, puzzles and places that you send, and replies with what has changed after `since`. Of two copies of a game the longer stands, and one that differs goes on as a fork. It is safe to repeat, and a new id makes a new player.\n\n" +
      `A game that does not replay, or a list that could not be played, gets 400, and the request stores nothing. A player holds ${MAX_MEGABYTES} MB, and is forgotten after ${LONG_IDLE_DAYS} idle days.`,
    request: { params: PlayerParams, body: jsonBody(SyncRequestSchema, SYNCS) },
    responses: {
      200: jsonReply("What has changed", SyncReplySchema, CHANGES),
      ...problems("invalid-request", "gone", "too-large", "rate-limited", "unavailable"),
    },
  }),
  async (context) => {
    const [{ id }, request] = [context.req.valid("param"), context.req.valid("json")];
    const reply = await askOrCreate<SyncReply>(context, id, (player, mayCreate) =>
      player.sync(request, mayCreate),
    );
    return context.json(reply, 200);
  },
);

playerRoutes.openapi(
  createRoute({
    ...operation("watchPlayer"),
    summary: "Follow a player by WebSocket",
    description:
      "The server sends the text `sync` on connecting, and when another device connects, changes something, is first counted or unlinks. The text `ping` gets `pong`, and any other message closes the socket with 1008. It is closed with 1000 when the player is deleted, moves or expires, or has too many sockets.",
    request: { params: PlayerParams, query: DeviceQuery },
    responses: {
      101: { description: "The socket is open" },
      ...problems("invalid-request", "not-found", "gone", "unavailable"),
    },
  }),
  ({ env, req }) => connect(req, env.PLAYERS, req.valid("param").id),
);

playerRoutes.openapi(
  createRoute({
    ...operation("createPlayerCode"),
    summary: "Make a code that links a device",
    description: `It works once, for ${CODE_MINUTES} minutes, unless another is made first, a device unlinks, or the player moves or is deleted. In the app it opens at \`/link#CODE\`.`,
    request: { params: PlayerParams },
    responses: {
      201: jsonReply("The code", PlayerCodeSchema, {
        code: EXAMPLE_CODE,
        expiresAt: "2026-03-09T12:10:00.000Z",
      }),
      ...problems("invalid-request", "gone", "rate-limited", "unavailable"),
    },
  }),
  async (context) => {
    await limitRate(context, "INVITATION_LIMIT");
    const [{ env }, { id }] = [context, context.req.valid("param")];
    const expiresAt = Date.now() + CODE_MINUTES * 60_000;
    const code = await claimCode(env.CODES, { kind: "player", id }, expiresAt);
    await ask(env.PLAYERS, id, (player) => player.expectDevice(code));
    return context.json({ code, expiresAt: new Date(expiresAt).toISOString() }, 201);
  },
);

addBodyRoute(
  playerRoutes,
  createRoute({
    ...operation("movePlayer"),
    summary: "Merge a player into another",
    description:
      "For linking two devices that each have a player. Sync with this one until you hold all of it, move it, and send everything to the other. Its other devices then get 410 with the reason `player-moved`, whose `into` they follow. It is safe to repeat. After 429 or 503 it may have applied.",
    request: { params: PlayerParams, body: jsonBody(MergeSchema, MERGES) },
    responses: {
      204: { description: "It has moved" },
      ...problems("invalid-request", "not-found", "conflict", "gone", "too-large"),
      ...problems("rate-limited", "unavailable"),
    },
  }),
  async (context) => {
    const [{ id }, { into, cursor }] = [context.req.valid("param"), context.req.valid("json")];
    if (into >= id) throw new ProblemError("invalid-request", { code: "move-direction" });
    const devices = await ask<string[], DurableObjectStub<PlayerObject>>(context.env.PLAYERS, id, (player) =>
      player.move(into, cursor),
    );
    // The other player is told of these devices, or the first to sync with it would think that it was alone. If that
    // player has gone, the next sync says so.
    await askOrCreate(context, into, (player, mayCreate) => player.welcome(devices, mayCreate)).catch(
      (error) => (error instanceof ProblemError && error.problem.code === "gone") || Promise.reject(error),
    );
    return context.body(null, 204);
  },
);

playerRoutes.openapi(
  createRoute({
    ...operation("unlinkDevice"),
    summary: "Stop counting a device",
    description:
      "It cancels the player's code, and takes no other right away: a device that has the player's id can sync again.",
    request: { params: DeviceParams },
    responses: {
      204: { description: "The player does not count it any more" },
      ...problems("invalid-request", "unavailable"),
    },
  }),
  async (context) => {
    const { id, device } = context.req.valid("param");
    await callObject(context.env.PLAYERS, id, { idempotent: true }, (player) => player.unlink(device));
    return context.body(null, 204);
  },
);

playerRoutes.openapi(
  createRoute({
    ...operation("deletePlayer"),
    summary: "Delete a player",
    description:
      "Afterwards its devices get 410. They unlink, keep their own games, and upload nothing. If it has been merged into another player, that one is deleted.",
    request: { params: PlayerParams },
    responses: {
      204: { description: "It holds nothing any more" },
      ...problems("invalid-request", "rate-limited", "unavailable"),
    },
  }),
  async (context) => {
    let id: string | undefined = context.req.valid("param").id;
    // A player is only ever merged into one with a lower id, so this loop ends.
    while (id)
      id = (await askOrCreate<{ into?: string }>(context, id, (player, mayCreate) => player.erase(mayCreate)))
        .into;
    return context.body(null, 204);
  },
);
