import { createRoute, OpenAPIHono } from "@hono/zod-openapi";
import { parseName } from "../../shared/people/seat.ts";
import type { HonoEnv } from "../env.ts";
import { addBodyRoute, jsonBody } from "../http/body.ts";
import { jsonReply, operation, problems } from "../http/describe.ts";
import { orThrow } from "../http/problem.ts";
import { newId } from "../random.ts";
import { bearerToken, EXAMPLE_TOKEN, GuestSeatSchema, NEEDS_SEAT, NEWCOMERS } from "../seats/schemas.ts";
import { askGroup } from "./ask.ts";
import { GroupParams, LeaveQuery, MemberParams, NewMemberSchema, NewTokenSchema } from "./schemas.ts";

export const memberRoutes = new OpenAPIHono<HonoEnv>();

addBodyRoute(
  memberRoutes,
  createRoute({
    ...operation("replaceToken"),
    summary: "Replace your token",
    description:
      "With a seat's token or the owner's, which gives nothing from then on. The new one has all its rights. It is safe to repeat. A new token that the group has, or has had, gets 409.",
    security: NEEDS_SEAT,
    request: {
      params: GroupParams,
      body: jsonBody(NewTokenSchema, { "A random one": { token: EXAMPLE_TOKEN } }),
    },
    responses: {
      204: { description: "The group knows the new token" },
      ...problems("invalid-request", "unauthorized", "not-found", "conflict", "too-large", "unavailable"),
    },
  }),
  async (context) => {
    await askGroup(context, context.req.valid("param").id, (group) =>
      group.replaceToken(bearerToken(context), context.req.valid("json").token),
    );
    return context.body(null, 204);
  },
);

addBodyRoute(
  memberRoutes,
  createRoute({
    ...operation("joinGroup"),
    summary: "Join a group",
    description:
      "A full group gives 409, a closed one 403, and a token that it has taken back 401. With a random `token` of your own the request is safe to repeat: a token that has a seat always gets it back. An owner with no seat takes one by joining with the owner's token.\n\nWith `ifNameTaken`, the reasons for 409 are `name-taken` and `card-needed`. A token that shares a seat sees only the name that it gave, and its leaving ends only itself. A pupil can gain 30 tokens by shared names and merges, and then both get 409 until the pupil's code is replaced.",
    request: {
      params: GroupParams,
      body: jsonBody(NewMemberSchema, {
        ...NEWCOMERS,
        "The same pupil on another device": { name: "Ada", ifNameTaken: "share" },
      }),
    },
    responses: {
      201: jsonReply("Your seat", GuestSeatSchema, { token: EXAMPLE_TOKEN, seat: 1 }),
      ...problems(
        "invalid-request",
        "unauthorized",
        "forbidden",
        "not-found",
        "conflict",
        "too-large",
        "unavailable",
      ),
    },
  }),
  async (context) => {
    const { name, token = newId(), ifNameTaken } = context.req.valid("json");
    const holder = { name: orThrow(parseName(name)).name, token };
    const seat = await askGroup<number>(context, context.req.valid("param").id, (group) =>
      group.join(holder, ifNameTaken),
    );
    return context.json({ token, seat }, 201);
  },
);

memberRoutes.openapi(
  createRoute({
    ...operation("leaveGroup"),
    summary: "Leave a group, or remove a member",
    description:
      "With that seat's token or the owner's. The name, the token and the results are erased, in past weeks too. A seat that has already gone gives 204 to any token.",
    security: NEEDS_SEAT,
    request: { params: MemberParams, query: LeaveQuery },
    responses: {
      204: { description: "The seat has gone" },
      ...problems("invalid-request", "unauthorized", "forbidden", "not-found", "unavailable"),
    },
  }),
  async (context) => {
    const [{ id, seat }, { forget }] = [context.req.valid("param"), context.req.valid("query")];
    await askGroup(context, id, (group) =>
      group.leave(bearerToken(context), Number(seat), forget === "true"),
    );
    return context.body(null, 204);
  },
);
