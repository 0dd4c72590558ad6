import { z } from "@hono/zod-openapi";
import { makePuzzle } from "../../shared/engine.ts";
import { seededRandom } from "../../shared/random.ts";
import { endpoint } from "../http/endpoint.ts";
import { orThrow } from "../http/problem.ts";
import { newId } from "../random.ts";
import { gameResponse } from "./answer.ts";
import { choosePuzzle } from "./puzzle.ts";
import { BatchSchema, GameSchema, IdSchema, NewGameSchema, PuzzleSchema } from "./schemas.ts";

const params = z.object({ id: IdSchema });

export const gameEndpoints = [
  endpoint({
    method: "post",
    path: "/games",
    operationId: "createGame",
    summary: "Start a sealed game",
    body: NewGameSchema,
    replies: { 201: { description: "The new game", schema: GameSchema } },
    problems: ["invalid-word", "invalid-date", "unavailable"],
    async handle({ env }, { body }) {
      const id = newId();
      const { answer } = await env.GAMES.getByName(id).create(id, await choosePuzzle(body), true);
      return gameResponse(answer, 201, { location: `/api/v1/games/${id}` });
    },
  }),

  endpoint({
    method: "put",
    path: "/games/{id}",
    operationId: "putGame",
    summary: "Start an open game under an id of your own",
    params,
    body: z.strictObject({ puzzle: PuzzleSchema }),
    replies: {
      200: { description: "The game, which had been put before", schema: GameSchema },
      201: { description: "The new game", schema: GameSchema },
    },
    problems: ["invalid-word", "conflict", "unavailable"],
    async handle({ env }, { params: { id }, body }) {
      // Seeded by the id, so that repeating a request that leaves out the scramble means the same puzzle.
      const { puzzle } = orThrow(makePuzzle(body.puzzle, seededRandom(id)));
      const { created, answer } = await env.GAMES.getByName(id).create(id, puzzle, false);
      return gameResponse(answer, created ? 201 : 200);
    },
  }),

  endpoint({
    method: "get",
    path: "/games/{id}",
    operationId: "getGame",
    summary: "Read a game",
    params,
    replies: { 200: { description: "The game", schema: GameSchema } },
    problems: ["not-found", "unavailable"],
    handle: async ({ env }, { params: { id } }) => gameResponse(await env.GAMES.getByName(id).read()),
  }),

  endpoint({
    method: "post",
    path: "/games/{id}/moves",
    operationId: "playMoves",
    summary: "Play moves",
    params,
    body: BatchSchema,
    replies: { 200: { description: "The game after the moves", schema: GameSchema } },
    problems: ["not-found", "conflict", "move-refused", "game-over", "unavailable"],
    handle: async ({ env }, { params: { id }, body }) =>
      gameResponse(await env.GAMES.getByName(id).move(body)),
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
      await env.GAMES.getByName(id).erase();
      return new Response(null, { status: 204 });
    },
  }),
];
