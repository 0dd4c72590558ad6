import { createRoute, OpenAPIHono, z } from "@hono/zod-openapi";
import { type CodeTarget, parseCode } from "../../shared/people/code.ts";
import { CODE_MINUTES } from "../../shared/people/player.ts";
import type { Env, HonoEnv } from "../env.ts";
import { GROUP_ID } from "../groups/examples.ts";
import { jsonReply, operation, problems } from "../http/describe.ts";
import { ProblemError } from "../http/problem.ts";
import { limitGuesses } from "../http/rate-limit.ts";
import { callObject } from "../objects/call.ts";
import { TargetSchema } from "./schemas.ts";

/** What a code names may have gone since, or gone on to another round. */
async function presentId(env: Env, { kind, id }: CodeTarget): Promise<string | undefined> {
  const options = { idempotent: true };
  if (kind === "race") return callObject(env.RACES, id, options, (race) => race.presentId());
  const exists = await (kind === "group"
    ? callObject(env.GROUPS, id, options, (group) => group.exists())
    : callObject(env.PLAYERS, id, options, (player) => player.exists()));
  return exists ? id : undefined;
}

async function use(env: Env, code: string): Promise<CodeTarget | undefined> {
  const target = await callObject(env.CODES, code, { idempotent: false }, (each) => each.use());
  const id = target && (await presentId(env, target));
  return id ? { kind: target.kind, id } : undefined;
}

export const codeRoutes = new OpenAPIHono<HonoEnv>();

codeRoutes.openapi(
  createRoute({
    ...operation("useCode"),
    summary: "Find what a code names",
    description: `A player's code works once, for ${CODE_MINUTES} minutes. A group's lasts as long as the group, and a race's until its last round is over. An address that tries too many wrong codes is refused every code for a minute.`,
    request: {
      params: z.object({ code: z.string().describe("In any case, with or without its dash or spaces") }),
    },
    responses: {
      200: jsonReply("What it names", TargetSchema, { kind: "group", id: GROUP_ID }),
      ...problems("not-found", "rate-limited", "unavailable"),
    },
  }),
  async (context) => {
    const code = parseCode(context.req.valid("param").code);
    const target = code && (await limitGuesses(context, () => use(context.env, code)));
    if (!target) throw new ProblemError("not-found", { code: "code-unknown" });
    return context.json(target, 200);
  },
);
