import { createRoute, OpenAPIHono } from "@hono/zod-openapi";
import { type BodyOf, pathOf } from "../../shared/api/operations.ts";
import { dateAt } from "../../shared/dates.ts";
import { parseList } from "../../shared/lists/list.ts";
import { LATE_DAYS, MAX_MEMBERS } from "../../shared/people/group.ts";
import { parseName } from "../../shared/people/seat.ts";
import { parseTitle } from "../../shared/people/title.ts";
import { EXAMPLE_CODE } from "../codes/schemas.ts";
import type { ApiContext, HonoEnv } from "../env.ts";
import { resolveToday } from "../games/today.ts";
import { addBodyRoute, jsonBody } from "../http/body.ts";
import { jsonReply, operation, problems } from "../http/describe.ts";
import { orThrow, ProblemError } from "../http/problem.ts";
import { limitRate } from "../http/rate-limit.ts";
import { callObject } from "../objects/call.ts";
import { type Create, createOnce } from "../seats/create.ts";
import { bearerToken, EXAMPLE_TOKEN, NEEDS_SEAT } from "../seats/schemas.ts";
import { askGroup, sendTable } from "./ask.ts";
import { checkDate } from "./check-date.ts";
import { GROUP_ID, NEW_GROUPS, RESULTS, tableReply } from "./examples.ts";
import type { TableJson, Wanted } from "./object.ts";
import {
  ChangeSchema,
  GroupParams,
  NewGroupSchema,
  OwnerSchema,
  ResultsSchema,
  TableQuery,
} from "./schemas.ts";

function wantedBy({ date, list }: Partial<Wanted>, usualDate = dateAt(Date.now(), 0)): Wanted {
  return { date: checkDate(resolveToday(date)) ?? resolveToday(usualDate), list };
}

function prepareGroup({ env }: ApiContext, given: BodyOf<"createGroup">): Create {
  const list = given.list && orThrow(parseList(given.list)).list;
  const language = given.language ?? list?.language ?? "en";
  if (list && language !== list.language)
    throw new ProblemError("invalid-request", {
      code: "not-one-of",
      path: "language",
      choices: [list.language],
    });
  const { title } = orThrow(parseTitle(given.title));
  const name = given.name === undefined ? undefined : orThrow(parseName(given.name)).name;
  return ({ id, code, token }) =>
    callObject(env.GROUPS, id, { idempotent: true }, (group) =>
      group.create(
        { id, title, language, code, ownerToken: token },
        name,
        list || given.class ? { list } : undefined,
      ),
    );
}

export const groupRoutes = new OpenAPIHono<HonoEnv>();

addBodyRoute(
  groupRoutes,
  createRoute({
    ...operation("createGroup"),
    summary: "Start a group",
    description: `Up to ${MAX_MEMBERS} people compare their dailies. With a \`list\` or \`class\` it is a class: they play your lists, and only you see how all have done. You own it, and take a seat only if you give a \`name\`. In the app it opens at \`/groups/{id}\`. A class's first list gets the id \`1\`. The token of a group that was deleted gets 410 for 400 days.`,
    request: { body: jsonBody(NewGroupSchema, NEW_GROUPS) },
    responses: {
      201: jsonReply(
        "The owner's token",
        OwnerSchema,
        { id: GROUP_ID, code: EXAMPLE_CODE, token: EXAMPLE_TOKEN, seat: 0 },
        "Location",
      ),
      ...problems(
        "invalid-request",
        "invalid-word",
        "unauthorized",
        "gone",
        "too-large",
        "rate-limited",
        "unavailable",
      ),
    },
  }),
  async (context) => {
    await limitRate(context, "INVITATION_LIMIT");
    const given = context.req.valid("json");
    const ticket = await createOnce(context.env, "group", given.token, () => prepareGroup(context, given));
    return context.json(ticket, 201, { location: pathOf("getGroup", ticket) });
  },
);

groupRoutes.openapi(
  createRoute({
    ...operation("getGroup"),
    summary: "Read a group's table",
    description:
      "Without `date` it is today's in UTC. An open group needs no token, but with one the reply has `you`. A class shows every member to the owner's token, only that member to a member's, and otherwise none. A list that has not opened gives 404 to all but the owner.",
    request: { params: GroupParams, query: TableQuery },
    responses: {
      200: tableReply("The table"),
      ...problems("invalid-request", "invalid-date", "forbidden", "not-found", "unavailable"),
    },
  }),
  async (context) => {
    const wanted = wantedBy(context.req.valid("query"));
    const table = await askGroup<TableJson>(context, context.req.valid("param").id, (group) =>
      group.read(bearerToken(context), wanted),
    );
    return sendTable(context, table, 200);
  },
);

addBodyRoute(
  groupRoutes,
  createRoute({
    ...operation("changeGroup"),
    summary: "Rename, close or open a group",
    description: "With the owner's token. What the body leaves out stays as it is.",
    security: NEEDS_SEAT,
    request: {
      params: GroupParams,
      query: TableQuery,
      body: jsonBody(ChangeSchema, { Close: { open: false }, Rename: { title: "Cousins" } }),
    },
    responses: {
      200: tableReply("The table"),
      ...problems("invalid-request", "invalid-date", "unauthorized", "forbidden", "not-found"),
      ...problems("too-large", "unavailable"),
    },
  }),
  async (context) => {
    const { title: typed, open } = context.req.valid("json");
    const title = typed === undefined ? undefined : orThrow(parseTitle(typed)).title;
    const wanted = wantedBy(context.req.valid("query"));
    const table = await askGroup<TableJson>(context, context.req.valid("param").id, (group) =>
      group.amend(bearerToken(context), { title, open }, wanted),
    );
    return sendTable(context, table, 200);
  },
);

addBodyRoute(
  groupRoutes,
  createRoute({
    ...operation("postResults"),
    summary: "Send results to a group",
    description:
      `Each is replayed. If one is unfinished, does not replay, is not that date's daily in the group's language or is more than ${LATE_DAYS} days old in UTC, the request gets 400 and stores nothing. In a class each must be a word of the list, in its game and language, with any scramble. One for a word that the list no longer has is left out. A member's first result for a puzzle stands, unless both have \`finished\` and the new one's is earlier, so it is safe to repeat.\n\n` +
      "A puzzle without a `language` is read in the group's. A daily must have its own scrambles, and a Spell puzzle the entry's `written`. A list remembers the last 400 words that it has lost.\n\n" +
      "Without `date` the reply is the table of the last result's date.",
    security: NEEDS_SEAT,
    request: { params: GroupParams, query: TableQuery, body: jsonBody(ResultsSchema, RESULTS) },
    responses: {
      200: tableReply("The table"),
      ...problems("invalid-request", "invalid-date", "unauthorized", "forbidden", "not-found"),
      ...problems("too-large", "unavailable"),
    },
  }),
  async (context) => {
    const { results } = context.req.valid("json");
    const wanted = wantedBy(context.req.valid("query"), results.at(-1)?.date);
    const table = await askGroup<TableJson>(context, context.req.valid("param").id, (group) =>
      group.addResults(bearerToken(context), results, wanted),
    );
    return sendTable(context, table, 200);
  },
);

groupRoutes.openapi(
  createRoute({
    ...operation("deleteGroup"),
    summary: "Delete a group",
    description: "With the owner's token. Its names, its results and its code are erased.",
    security: NEEDS_SEAT,
    request: { params: GroupParams },
    responses: {
      204: { description: "The group has gone" },
      ...problems("invalid-request", "unauthorized", "forbidden", "not-found", "unavailable"),
    },
  }),
  async (context) => {
    await askGroup(context, context.req.valid("param").id, (group) => group.erase(bearerToken(context)));
    return context.body(null, 204);
  },
);
