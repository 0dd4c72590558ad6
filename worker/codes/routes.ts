import { createRoute, OpenAPIHono } from "@hono/zod-openapi";
import { type CodeTarget, parseCode } from "../../shared/people/code.ts";
import { CODE_MINUTES } from "../../shared/people/player.ts";
import type { ApiContext, Env, HonoEnv } from "../env.ts";
import { GROUP_ID } from "../groups/examples.ts";
import { jsonReply, operation, problems } from "../http/describe.ts";
import { ProblemError } from "../http/problem.ts";
import { limitGuesses } from "../http/rate-limit.ts";
import { callObject } from "../objects/call.ts";
import { CodeParams, KindSchema, TargetSchema } from "./schemas.ts";

/** What a code names may have gone since, or gone on to another round. A player or a teacher may have cancelled it. */
async function present(env: Env, code: string, { kind, id }: CodeTarget): Promise<CodeTarget | undefined> {
  const options = { idempotent: true };
  if (kind === "race") {
    const round = await callObject(env.RACES, id, options, (race) => race.presentId());
    return round ? { kind, id: round } : undefined;
  }
  if (kind === "seat" || kind === "teacher") {
    const token = await callObject(env.GROUPS, id, options, (group) => group.redeem(code));
    return token ? { kind, id, token } : undefined;
  }
  const exists = await (kind === "group"
    ? callObject(env.GROUPS, id, options, (group) => group.exists())
    : callObject(env.PLAYERS, id, options, (player) => player.hasCode(code)));
  return exists ? { kind, id } : undefined;
}

async function find(context: ApiContext, typed: string, how: "look" | "use"): Promise<CodeTarget> {
  const { env } = context;
  const code = parseCode(typed);
  const found =
    code &&
    (await limitGuesses(context, async () => {
      const target = await callObject(env.CODES, code, { idempotent: how === "look" }, (each) => each[how]());
      return target && present(env, code, target);
    }));
  if (!found) throw new ProblemError("not-found", { code: "code-unknown" });
  return found;
}

export const codeRoutes = new OpenAPIHono<HonoEnv>();

codeRoutes.openapi(
  createRoute({
    ...operation("getCode"),
    summary: "Look at a code without using it",
    description:
      "It leaves a player's code working, and does not tell that player's id. It is limited as using a code is.",
    request: { params: CodeParams },
    responses: {
      200: jsonReply("What it names", KindSchema, { kind: "group", id: GROUP_ID }),
      ...problems("not-found", "rate-limited", "unavailable"),
    },
  }),
  async (context) => {
    const target = await find(context, context.req.valid("param").code, "look");
    return context.json(target.kind === "player" ? { kind: target.kind } : target, 200);
  },
);

codeRoutes.openapi(
  createRoute({
    ...operation("useCode"),
    summary: "Find what a code names",
    description: `The \`kind\` is \`player\`, \`group\`, \`race\`, \`seat\` or \`teacher\`. A player's code works once, for ${CODE_MINUTES} minutes, even if the reply is lost. A group's lasts as long as the group. A race's gives the present round's id while the race is on or watched, and for 15 minutes after a party's last round's time. A pupil's code (\`seat\`) and a teacher's key also give a \`token\`, on any number of devices, until they are replaced or the pupil is removed.\n\nA code that is mistyped, used or expired gets 404. An address that tries too many wrong codes is refused every code for a minute.`,
    request: { params: CodeParams },
    responses: {
      200: jsonReply("What it names", TargetSchema, { kind: "group", id: GROUP_ID }),
      ...problems("not-found", "rate-limited", "unavailable"),
    },
  }),
  async (context) => context.json(await find(context, context.req.valid("param").code, "use"), 200),
);
