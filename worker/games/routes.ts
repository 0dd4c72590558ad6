import { z } from "@hono/zod-openapi";
import { makePuzzle } from "../../shared/engine.ts";
import { seededRandom } from "../../shared/random.ts";
import { endpoint } from "../http/endpoint.ts";
import { orThrow } from "../http/problem.ts";
import { respond } from "../http/respond.ts";
import { callObject } from "../objects/call.ts";
import { newId } from "../random.ts";
import { gameResponse } from "./answer.ts";
import { BATCHES, gameReply, NEW_GAMES, OPEN_GAMES } from "./examples.ts";
import { choosePuzzle } from "./puzzle.ts";
import { BatchSchema, IdSchema, NewGameSchema, PuzzleSchema } from "./schemas.ts";

const params = z.object({ id: IdSchema });
const IDEMPOTENT = { idempotent: true };

export const gameEndpoints = [
  endpoint({
    method: "post",
    path: "/games",
    operationId: "createGame",
    summary: "Start a sealed game",
    description:
      "The server keeps the word to itself until the game ends. Have one dealt, ask for a daily, or bring a puzzle.",
    body: NewGameSchema,
    examples: NEW_GAMES,
    rateLimited: true,
    replies: { 201: { ...gameReply("The new game", "sealed"), headers: ["Location", "Last-Modified"] } },
    problems: ["invalid-word", "invalid-date", "unavailable"],
    async handle(context, { body }) {
      // Chosen before the call, so that a second attempt makes the same game.
      const [id, puzzle] = [newId(), await choosePuzzle(body)];
      const { answer } = await callObject(context.env.GAMES, id, IDEMPOTENT, (game) =>
        game.create(id, puzzle, true),
      );
      return gameResponse(context, answer, 201, `/api/v1/games/${id}`);
    },
  }),

  endpoint({
    method: "post",
    path: "/games/{id}/moves",
    operationId: "playMoves",
    summary: "Play moves",
    description:
      "Moves apply in order. The first that the rules refuse stops the batch with 422, and those before it stand.\n\n" +
      "With `base`, moves that equal the stored ones at their positions are skipped, so the request is safe to repeat. A different move there, or a `base` past the end, gets 409. Without `base` the moves are appended.",
    params,
    body: BatchSchema,
    examples: BATCHES,
    replies: { 200: gameReply("The game after the moves", "sealed", BATCHES["In And Out"].moves) },
    problems: ["not-found", "conflict", "move-refused", "game-over", "unavailable"],
    async handle(context, { params: { id }, body }) {
      const idempotent = body.base !== undefined;
      const answer = await callObject(context.env.GAMES, id, { idempotent }, (game) => game.move(body));
      return gameResponse(context, answer);
    },
  }),

  endpoint({
    method: "put",
    path: "/games/{id}",
    operationId: "putGame",
    summary: "Start an open game under an id of your own",
    description:
      "An open game shows its puzzle, so a client can judge moves offline and send them later. Choose a random id.",
    params,
    body: z.strictObject({ puzzle: PuzzleSchema }),
    examples: OPEN_GAMES,
    rateLimited: true,
    replies: {
      200: gameReply("The game, which had been put before", "open"),
      201: gameReply("The new game", "open"),
    },
    problems: ["invalid-word", "conflict", "unavailable"],
    async handle(context, { params: { id }, body }) {
      // Seeded by the id, so that repeating a request that leaves out the scramble means the same puzzle.
      const { puzzle } = orThrow(makePuzzle(body.puzzle, seededRandom(id)));
      const { created, answer } = await callObject(context.env.GAMES, id, IDEMPOTENT, (game) =>
        game.create(id, puzzle, false),
      );
      return gameResponse(context, answer, created ? 201 : 200);
    },
  }),

  endpoint({
    method: "get",
    path: "/games/{id}",
    operationId: "getGame",
    summary: "Read a game",
    params,
    replies: { 200: gameReply("The game", "sealed", BATCHES["In And Out"].moves) },
    problems: ["not-found", "unavailable"],
    handle: async (context, { params: { id } }) =>
      gameResponse(context, await callObject(context.env.GAMES, id, IDEMPOTENT, (game) => game.read())),
  }),

  endpoint({
    method: "delete",
    path: "/games/{id}",
    operationId: "deleteGame",
    summary: "Delete a game",
    params,
    replies: { 204: { description: "No game has this id any more" } },
    problems: ["unavailable"],
    async handle({ env }, { params: { id } }) {
      await callObject(env.GAMES, id, IDEMPOTENT, (game) => game.erase());
      return respond(204);
    },
  }),
];
