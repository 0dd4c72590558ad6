import { z } from "@hono/zod-openapi";
import type { CallToolResult } from "@modelcontextprotocol/server";
import { OPERATIONS, pathOf } from "../../shared/api/operations.ts";
import { type Problem, problemBody } from "../../shared/api/problem.ts";
import type { Game } from "../../shared/engine/game.ts";
import { MOVING, STARTING } from "../docs/rules.ts";
import { BATCH_ADVICE } from "../games/advice.ts";
import { BatchSchema, IdSchema, NewGameSchema } from "../games/schemas.ts";
import { gameText } from "../games/text.ts";
import { findFault } from "../http/faults.ts";

export type CallApi = (method: string, path: string, body: object | undefined) => Promise<Response>;

/** An HTTP operation, whose path's parameters and body come as one set of arguments. */
interface Tool {
  title: string;
  description: string;
  operation: "createGame" | "playMoves" | "getGame";
  params?: z.ZodObject;
  body?: z.ZodType;
  /** Ends each refusal of the body, as it does over HTTP. */
  advice?: string;
}

const params = z.strictObject({ id: IdSchema });

/** The descriptions repeat some of the server's instructions, which not every client shows to its model. */
export const TOOLS: Record<string, Tool> = {
  new_game: {
    title: "Start a game",
    description: ["Starts a word game.", ...STARTING].join("\n\n"),
    operation: "createGame",
    body: NewGameSchema,
  },
  play: {
    title: "Play moves",
    description: ["Plays moves in a game, and shows its board.", ...MOVING].join("\n\n"),
    operation: "playMoves",
    params,
    body: BatchSchema,
    advice: BATCH_ADVICE,
  },
  get_game: {
    title: "Read a game",
    description: "Shows a game as it stands, and changes nothing.",
    operation: "getGame",
    params,
  },
};

/** The data also comes as text, since many clients show their model nothing else. */
function resultOf(text: string, data: object): CallToolResult {
  return {
    content: [
      { type: "text", text },
      { type: "text", text: JSON.stringify(data) },
    ],
    structuredContent: { ...data },
  };
}

function errorOf(problem: Problem): CallToolResult {
  const board = problem.game ? `\n\n${gameText(problem.game)}` : "";
  return { ...resultOf(problem.detail + board, problemBody(problem)), isError: true };
}

function faultInBody({ body: schema = z.strictObject({}), advice }: Tool, body: object): string | undefined {
  const fault = findFault(schema, body);
  return fault && advice ? `${fault}. ${advice}` : fault;
}

export async function runTool(
  tool: Tool,
  input: Record<string, unknown>,
  callApi: CallApi,
): Promise<CallToolResult> {
  const { id, ...rest } = input;
  const body = tool.params ? rest : input;
  // Checked before the call, since a stray id could name another route, and a deeply nested body cannot be sent on.
  const fault = (tool.params && findFault(tool.params, { id })) ?? faultInBody(tool, body);
  if (fault) return errorOf({ code: "invalid-request", detail: fault });
  const path = pathOf(tool.operation, { id: String(id) });
  const response = await callApi(OPERATIONS[tool.operation].method, path, tool.body && body);
  if (!response.ok) return errorOf(await response.json());
  const game = await response.json<Game>();
  return resultOf(`${gameText(game)}\nid: ${game.id}\n`, game);
}
