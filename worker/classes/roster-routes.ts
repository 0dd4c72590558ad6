import { createRoute, OpenAPIHono } from "@hono/zod-openapi";
import type { Card } from "../../shared/people/class.ts";
import { MAX_MEMBERS } from "../../shared/people/group.ts";
import { parseName } from "../../shared/people/seat.ts";
import type { HonoEnv } from "../env.ts";
import { askGroup } from "../groups/ask.ts";
import type { TeacherKey } from "../groups/record.ts";
import { GroupParams, MemberParams } from "../groups/schemas.ts";
import { addBodyRoute, jsonBody } from "../http/body.ts";
import { jsonReply, operation, problems } from "../http/describe.ts";
import { orThrow, ProblemError } from "../http/problem.ts";
import { limitRate } from "../http/rate-limit.ts";
import { bearerToken, NEEDS_SEAT } from "../seats/schemas.ts";
import { CARD, KEY, OWNERS_PROBLEMS } from "./examples.ts";
import {
  CardSchema,
  KeySchema,
  MergeSchema,
  NamesSchema,
  NewCodeQuery,
  RenameSchema,
  RosterSchema,
} from "./schemas.ts";

function parseNames(names: string[]): string[] {
  if (names.length > MAX_MEMBERS)
    throw new ProblemError("invalid-request", { code: "list-too-long", path: "names", max: MAX_MEMBERS });
  return names.map((typed, index) => {
    const parsed = parseName(typed);
    if (parsed.ok) return parsed.name;
    throw new ProblemError(parsed.code, { code: "in-name", index, cause: parsed.reason });
  });
}

export const rosterRoutes = new OpenAPIHono<HonoEnv>();

addBodyRoute(
  rosterRoutes,
  createRoute({
    ...operation("postRoster"),
    summary: "Add pupils, and read their codes",
    description:
      "With the owner's token. A name that a pupil has already, apart from case and spacing, is not added again, so it is safe to repeat. Every pupil gets a personal code, even one who joined by the class's. The owner's own seat gets none. If the names do not all fit, it gives 409 and adds none. A group becomes a class as it does with a list.",
    security: NEEDS_SEAT,
    request: {
      params: GroupParams,
      body: jsonBody(NamesSchema, { "Two pupils": { names: ["Ada", "Ben"] }, "Only read": { names: [] } }),
    },
    responses: {
      200: jsonReply("Every pupil", RosterSchema, { members: [CARD] }),
      ...problems(...OWNERS_PROBLEMS, "too-large", "rate-limited"),
    },
  }),
  async (context) => {
    await limitRate(context, "INVITATION_LIMIT");
    const names = parseNames(context.req.valid("json").names);
    const members = await askGroup<Card[]>(context, context.req.valid("param").id, (group) =>
      group.enrol(bearerToken(context), names),
    );
    return context.json({ members }, 200);
  },
);

addBodyRoute(
  rosterRoutes,
  createRoute({
    ...operation("renamePupil"),
    summary: "Rename a pupil",
    description: "With the owner's token, in a class.",
    security: NEEDS_SEAT,
    request: { params: MemberParams, body: jsonBody(RenameSchema, { "A name": { name: "Ada L." } }) },
    responses: {
      204: { description: "The seat has that name" },
      ...problems(...OWNERS_PROBLEMS, "too-large"),
    },
  }),
  async (context) => {
    const { id, seat } = context.req.valid("param");
    const { name } = orThrow(parseName(context.req.valid("json").name));
    await askGroup(context, id, (group) => group.rename(bearerToken(context), Number(seat), name));
    return context.body(null, 204);
  },
);

addBodyRoute(
  rosterRoutes,
  createRoute({
    ...operation("mergePupil"),
    summary: "Merge a pupil into another",
    description:
      "With the owner's token. Of two results for a word, the first to finish stands. The tokens and the codes of both go on working, for the seat `into`, which the table then gives as `you.seat`. It is safe to repeat.",
    security: NEEDS_SEAT,
    request: { params: MemberParams, body: jsonBody(MergeSchema, { "Into the first seat": { into: 0 } }) },
    responses: { 204: { description: "They are one pupil" }, ...problems(...OWNERS_PROBLEMS, "too-large") },
  }),
  async (context) => {
    const [{ id, seat }, { into }] = [context.req.valid("param"), context.req.valid("json")];
    await askGroup(context, id, (group) => group.merge(bearerToken(context), Number(seat), into));
    return context.body(null, 204);
  },
);

rosterRoutes.openapi(
  createRoute({
    ...operation("replacePupilCode"),
    summary: "Replace a pupil's code",
    description:
      "With the owner's token. The pupil's old codes and tokens all stop working, and their results stay.",
    security: NEEDS_SEAT,
    request: { params: MemberParams, query: NewCodeQuery },
    responses: {
      200: jsonReply("The pupil, with the new code", CardSchema, CARD),
      ...problems(...OWNERS_PROBLEMS, "rate-limited"),
    },
  }),
  async (context) => {
    await limitRate(context, "INVITATION_LIMIT");
    const [{ id, seat }, { nonce }] = [context.req.valid("param"), context.req.valid("query")];
    const card = await askGroup<Card>(context, id, (group) =>
      group.replaceCode(bearerToken(context), Number(seat), nonce),
    );
    return context.json(card, 200);
  },
);

rosterRoutes.openapi(
  createRoute({
    ...operation("createKey"),
    summary: "Make the teacher's key",
    description:
      "With the owner's token, in a class. The key is a code that gives the owner's present token, and no other reply shows it. It cancels the key before. To shut out whoever has used that one, replace the token too.",
    security: NEEDS_SEAT,
    request: { params: GroupParams, query: NewCodeQuery },
    responses: { 200: jsonReply("The key", KeySchema, KEY), ...problems(...OWNERS_PROBLEMS, "rate-limited") },
  }),
  async (context) => {
    await limitRate(context, "INVITATION_LIMIT");
    const [{ id }, { nonce }] = [context.req.valid("param"), context.req.valid("query")];
    const { code, made } = await askGroup<TeacherKey>(context, id, (group) =>
      group.replaceKey(bearerToken(context), nonce),
    );
    return context.json({ key: code, made }, 200);
  },
);
