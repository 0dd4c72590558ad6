import { createMcpHandler, fromJsonSchema, McpServer } from "@modelcontextprotocol/server";
import { RULES_MARKDOWN } from "../docs/rules.ts";
import { inputSchemaOf } from "./input-schema.ts";
import { type CallApi, runTool, TOOLS } from "./tools.ts";

const INSTRUCTIONS = `Pocketword has small word games. Start one with \`new_game\`, and then call \`play\` with its \`id\` until its \`status\` is \`won\` or \`lost\`.\n\n${RULES_MARKDOWN}`;

/** The library only lists the schemas. `runTool` checks the arguments, so that a fault is worded as it is over HTTP. */
const LISTED = Object.entries(TOOLS).map(([name, tool]) => ({
  name,
  tool,
  inputSchema: fromJsonSchema<Record<string, unknown>>(inputSchemaOf(tool.params, tool.body), {
    getValidator: () => (input) => ({ valid: true, data: input as never, errorMessage: undefined }),
  }),
}));

function makeServer(callApi: CallApi): McpServer {
  const server = new McpServer(
    { name: "pocketword", title: "Pocketword", version: "1" },
    { instructions: INSTRUCTIONS, capabilities: { tools: { listChanged: false } } },
  );
  for (const { name, tool, inputSchema } of LISTED) {
    const { title, description, body } = tool;
    const annotations = { readOnlyHint: !body, destructiveHint: false, openWorldHint: false };
    server.registerTool(name, { title, description, inputSchema, annotations }, (input) =>
      runTool(tool, input, callApi),
    );
  }
  return server;
}

/** Each message gets a server of its own. Nothing changes that a client could subscribe to, so no stream is held open. */
export function answerMcp(request: Request, message: unknown, callApi: CallApi): Promise<Response> {
  return createMcpHandler(() => makeServer(callApi), { maxSubscriptions: 0 }).fetch(request, {
    parsedBody: message,
  });
}
