import { z } from "@hono/zod-openapi";
import { LANGUAGES } from "../../shared/alphabets.ts";
import { ACTION_SHAPE, puzzleShape } from "../../shared/engine.ts";
import { ID_PATTERN } from "../../shared/game.ts";
import type { Batch } from "../../shared/log.ts";
import { PROBLEM_STATUS, type ProblemCode } from "../../shared/problem.ts";
import { GAME_NAMES, rulesOf } from "../../shared/registry.ts";
import { LEVELS, STATUSES } from "../../shared/rules.ts";
import type { Fields, Shape } from "../../shared/shape.ts";

function toSchema(shape: Shape): z.ZodType {
  if (shape === "string") return z.string();
  if (shape === "string|null") return z.string().nullable();
  if (shape === "integer") return z.int();
  if (shape === "boolean") return z.boolean();
  if (shape instanceof Set) return z.enum([...shape]);
  if (Array.isArray(shape)) return z.array(toSchema(shape[0]));
  return toObjectSchema(shape);
}

function toObjectSchema(fields: Fields): z.ZodObject {
  const entries = Object.entries(fields).map(([key, shape]) =>
    key.endsWith("?") ? [key.slice(0, -1), toSchema(shape).optional()] : [key, toSchema(shape)],
  );
  return z.strictObject(Object.fromEntries(entries));
}

const games = GAME_NAMES.map((game) => {
  const rules = rulesOf(game);
  const name = rules.title.replaceAll(" ", "");
  const results = new Set(Object.keys(rules.results));
  return {
    puzzle: toObjectSchema(puzzleShape(game)).openapi(`${name}Puzzle`),
    move: toObjectSchema(rules.shapes.move).openapi(`${name}Move`),
    judgedMove: toObjectSchema({ ...rules.shapes.move, result: results }).openapi(`${name}JudgedMove`),
    view: toObjectSchema(rules.shapes.view).openapi(`${name}View`),
  };
});

const Action = toObjectSchema(ACTION_SHAPE).openapi("Action");
const JudgedAction = toObjectSchema({ ...ACTION_SHAPE, result: new Set(["gave-up"]) }).openapi(
  "JudgedAction",
);

export const IdSchema = z.string().regex(ID_PATTERN, "must be 16 to 64 of the characters A-Z a-z 0-9 _ -");
export const PuzzleSchema = z.union(games.map(({ puzzle }) => puzzle)).openapi("Puzzle");

const Deal = z
  .strictObject({
    game: z.enum(GAME_NAMES),
    level: z.enum(LEVELS).optional(),
    date: z
      .string()
      .optional()
      .openapi({ format: "date", description: "That date's daily, in place of a level" }),
    language: z.enum(LANGUAGES).optional(),
  })
  .openapi("Deal");
export type Deal = z.output<typeof Deal>;

export const NewGameSchema = z.union([Deal, ...games.map(({ puzzle }) => puzzle)]);

export const BatchSchema = z
  .strictObject({
    base: z.int().min(0).optional(),
    moves: z.array(z.union([...games.map(({ move }) => move), Action])),
  })
  .openapi("Batch") as unknown as z.ZodType<Batch>;

export const GameSchema = z
  .strictObject({
    id: IdSchema,
    game: z.enum(GAME_NAMES),
    language: z.enum(LANGUAGES),
    sealed: z.boolean(),
    status: z.enum(STATUSES),
    moves: z.array(z.union([...games.map(({ judgedMove }) => judgedMove), JudgedAction])),
    view: z.union(games.map(({ view }) => view)),
    puzzle: PuzzleSchema.optional(),
  })
  .openapi("Game");

export const ProblemSchema = z
  .strictObject({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.enum(Object.keys(PROBLEM_STATUS) as ProblemCode[]),
    detail: z.string(),
    game: GameSchema.optional(),
  })
  .openapi("Problem");

export function isDeal(body: object): body is Deal {
  return Object.keys(body).every((field) => Object.hasOwn(Deal.shape, field));
}
