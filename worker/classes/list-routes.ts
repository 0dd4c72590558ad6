import { createRoute, OpenAPIHono } from "@hono/zod-openapi";
import type { BodyOf } from "../../shared/api/operations.ts";
import { excerpt } from "../../shared/api/quote.ts";
import { MAX_ENTRIES, parseList } from "../../shared/lists/list.ts";
import { MAX_CLASS_LISTS, type Marks } from "../../shared/people/class.ts";
import type { HonoEnv } from "../env.ts";
import { askGroup, sendTable } from "../groups/ask.ts";
import { checkDate } from "../groups/check-date.ts";
import type { TableJson } from "../groups/object.ts";
import { GroupParams, GroupSchema } from "../groups/schemas.ts";
import { addBodyRoute, jsonBody } from "../http/body.ts";
import { jsonReply, operation, problems } from "../http/describe.ts";
import { orThrow, ProblemError } from "../http/problem.ts";
import { bearerToken, NEEDS_SEAT } from "../seats/schemas.ts";
import type { Homework } from "./classroom.ts";
import { CLASS_TABLE, HOMEWORK, MARKS, OWNERS_PROBLEMS } from "./examples.ts";
import { HomeworkSchema, ListParams, MarksSchema } from "./schemas.ts";

function parseHomework({ list: given, opens, due, utcOffset, mends = [] }: BodyOf<"putList">): Homework {
  const schedule = { opens: checkDate(opens), due: checkDate(due), utcOffset };
  if (opens && due && due < opens) throw new ProblemError("invalid-date", { code: "due-before-opens" });
  if (mends.length > MAX_ENTRIES)
    throw new ProblemError("invalid-request", { code: "list-too-long", path: "mends", max: MAX_ENTRIES });
  const { list } = orThrow(parseList(given));
  const stray = mends.find(({ to }) => !list.entries.some(({ word }) => word === to));
  if (stray) throw new ProblemError("invalid-request", { code: "mend-not-in-list", word: excerpt(stray.to) });
  return { list, schedule, mends };
}

export const classListRoutes = new OpenAPIHono<HonoEnv>();

addBodyRoute(
  classListRoutes,
  createRoute({
    ...operation("putList"),
    summary: "Set or edit a class's list",
    description: `With the owner's token. A class has up to ${MAX_CLASS_LISTS} lists. Results stay for the words that stay, and a date that is left out is removed. A group with no results and no member but its owner becomes a class, and any other group of dailies gives 409. It is safe to repeat.`,
    security: NEEDS_SEAT,
    request: { params: ListParams, body: jsonBody(HomeworkSchema, HOMEWORK) },
    responses: {
      200: jsonReply("The table of the list, which has been replaced", GroupSchema, CLASS_TABLE),
      201: jsonReply("The table of the list, which is new", GroupSchema, CLASS_TABLE),
      ...problems(...OWNERS_PROBLEMS, "invalid-word", "invalid-date", "too-large"),
    },
  }),
  async (context) => {
    const { id, list } = context.req.valid("param");
    const homework = parseHomework(context.req.valid("json"));
    const { table, isNew } = await askGroup<{ table: TableJson; isNew: boolean }>(context, id, (group) =>
      group.putList(bearerToken(context), list, homework),
    );
    return sendTable(context, table, isNew ? 201 : 200);
  },
);

classListRoutes.openapi(
  createRoute({
    ...operation("deleteList"),
    summary: "Delete a class's list",
    description: "With the owner's token. Its results are erased. It is safe to repeat.",
    security: NEEDS_SEAT,
    request: { params: ListParams },
    responses: { 204: { description: "The class has no such list" }, ...problems(...OWNERS_PROBLEMS) },
  }),
  async (context) => {
    const { id, list } = context.req.valid("param");
    await askGroup(context, id, (group) => group.deleteList(bearerToken(context), list));
    return context.body(null, 204);
  },
);

classListRoutes.openapi(
  createRoute({
    ...operation("getMarks"),
    summary: "Read a class's marks",
    description: "With the owner's token. It has each member's words done and points on every list.",
    security: NEEDS_SEAT,
    request: { params: GroupParams },
    responses: { 200: jsonReply("The marks", MarksSchema, MARKS), ...problems(...OWNERS_PROBLEMS) },
  }),
  async (context) => {
    const { id } = context.req.valid("param");
    return context.json(
      await askGroup<Marks>(context, id, (group) => group.marks(bearerToken(context))),
      200,
    );
  },
);
