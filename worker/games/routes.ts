import { createRoute, OpenAPIHono, z } from "@hono/zod-openapi";
import { pathOf } from "../../shared/api/operations.ts";
import { completePuzzle } from "../../shared/games/riddle/without-rows.ts";
import { seededRandom } from "../../shared/random.ts";
import { parseMoment } from "../../shared/saved/parse.ts";
import type { ApiContext, HonoEnv } from "../env.ts";
import { addBodyRoute, jsonBody } from "../http/body.ts";
import { operation, problems } from "../http/describe.ts";
import { orThrow, ProblemError } from "../http/problem.ts";
import { limitRate } from "../http/rate-limit.ts";
import { callObject } from "../objects/call.ts";
import { newId } from "../random.ts";
import { BATCH_ADVICE } from "./advice.ts";
import { type GameAnswer, gameResponse } from "./answer.ts";
import { checkDaily } from "./check-daily.ts";
import { BATCHES, gameReply, NEW_GAMES, OPEN_GAMES, WINNING_MOVES } from "./examples.ts";
import type { AnswerJson, GameObject } from "./object.ts";
import { choosePuzzle } from "./puzzle.ts";
import { BatchSchema, IdSchema, NewGameSchema, OpenGameSchema } from "./schemas.ts";
import { resolveToday } from "./today.ts";

const params = z.object({ id: IdSchema });
const IDEMPOTENT = { idempotent: true };

async function askGame(
  { env }: ApiContext,
  id: string,
  options: { idempotent: boolean },
  call: (game: DurableObjectStub<GameObject>) => Promise<AnswerJson>,
): Promise<GameAnswer> {
  return JSON.parse(await callObject(env.GAMES, id, options, call));
}

export const gameRoutes = new OpenAPIHono<HonoEnv>();

addBodyRoute(
  gameRoutes,
  createRoute({
    ...operation("createGame"),
    summary: "Start a sealed game",
    description:
      "The server keeps the word to itself until the game ends. Have one dealt, ask for a daily, or bring a puzzle. A dealt riddle is a daily whose date has ended everywhere, so it may be of another level than you asked for.",
    request: { body: jsonBody(NewGameSchema, NEW_GAMES) },
    responses: {
      201: gameReply("The new game", "sealed", [], "Location"),
      ...problems(
        "invalid-request",
        "invalid-word",
        "invalid-date",
        "too-large",
        "rate-limited",
        "unavailable",
      ),
    },
  }),
  async (context) => {
    await limitRate(context, "GAME_LIMIT");
    // Chosen before the call, so that a second attempt makes the same game.
    const [id, chosen] = [newId(), await choosePuzzle(context.req.valid("json"))];
    const answer = await askGame(context, id, IDEMPOTENT, (game) =>
      game.create({ id, sealed: true, ...chosen }),
    );
    context.header("location", pathOf("getGame", { id }));
    return gameResponse(context, answer, 201);
  },
);

addBodyRoute(
  gameRoutes,
  createRoute({
    ...operation("playMoves"),
    summary: "Play moves",
    description:
      "Moves apply in order. The first that the rules refuse stops the batch with 422, and those before it stand.\n\n" +
      "With `base`, moves that equal the stored ones at their positions are skipped, so the request is safe to repeat. A different move there, or a `base` past the end, gets 409. Without `base` the moves are appended.",
    request: { params, body: jsonBody(BatchSchema, BATCHES, BATCH_ADVICE) },
    responses: {
      200: gameReply("The game after the moves", "sealed", BATCHES["In And Out"].moves),
      ...problems(
        "invalid-request",
        "not-found",
        "conflict",
        "too-large",
        "move-refused",
        "game-over",
        "unavailable",
      ),
    },
  }),
  async (context) => {
    const [{ id }, { finished: given, ...batch }] = [context.req.valid("param"), context.req.valid("json")];
    const finished = given && parseMoment(given);
    if (given && !finished) {
      throw new ProblemError("invalid-request", "finished must have a date, and an instant with its zone");
    }
    const idempotent = batch.base !== undefined;
    const answer = await askGame(context, id, { idempotent }, (game) => game.move(batch, finished));
    return gameResponse(context, answer, 200);
  },
);

addBodyRoute(
  gameRoutes,
  createRoute({
    ...operation("putGame"),
    summary: "Start an open game under an id of your own",
    description:
      "An open game shows its puzzle, so a client can judge moves offline and send them later. Choose a random id. The request is safe to repeat, and gets 409 if another game has the id.",
    request: { params, body: jsonBody(OpenGameSchema, OPEN_GAMES) },
    responses: {
      200: gameReply("The game, which had been put before", "open"),
      201: gameReply("The new game", "open"),
      ...problems(
        "invalid-request",
        "invalid-word",
        "invalid-date",
        "conflict",
        "too-large",
        "rate-limited",
        "unavailable",
      ),
    },
  }),
  async (context) => {
    await limitRate(context, "GAME_LIMIT");
    const [{ id }, { puzzle: input, date: given, keepDays }] = [
      context.req.valid("param"),
      context.req.valid("json"),
    ];
    // Seeded by the id, so that repeating a request that leaves out a scramble or the rows means the same puzzle.
    const { puzzle } = orThrow(await completePuzzle(input, seededRandom(id)));
    const date = resolveToday(given);
    if (date !== undefined) await checkDaily(puzzle, date);
    const answer = await askGame(context, id, IDEMPOTENT, (game) =>
      game.create({ id, sealed: false, puzzle, ...(date && { date }), ...(keepDays && { keepDays }) }),
    );
    return answer.isNew ? gameResponse(context, answer, 201) : gameResponse(context, answer, 200);
  },
);

gameRoutes.openapi(
  createRoute({
    ...operation("getGame"),
    summary: "Read a game",
    description:
      "To play it in the app, open `/games/{id}` in a browser, without `/api/v1`. A daily opens there as that daily, and counts for the streak.",
    request: { params },
    responses: {
      200: gameReply("The game", "sealed", WINNING_MOVES),
      ...problems("invalid-request", "not-found", "unavailable"),
    },
  }),
  async (context) => {
    const { id } = context.req.valid("param");
    const answer = await askGame(context, id, IDEMPOTENT, (game) => game.read());
    return gameResponse(context, answer, 200);
  },
);

gameRoutes.openapi(
  createRoute({
    ...operation("deleteGame"),
    summary: "Delete a game",
    request: { params },
    responses: {
      204: { description: "No game has this id any more" },
      ...problems("invalid-request", "unavailable"),
    },
  }),
  async (context) => {
    await callObject(context.env.GAMES, context.req.valid("param").id, IDEMPOTENT, (game) => game.erase());
    return context.body(null, 204);
  },
);
