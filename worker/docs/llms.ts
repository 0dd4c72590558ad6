import { API_ROOT } from "../../shared/api/operations.ts";
import { RATE_LIMITS } from "../http/rate-limit.ts";
import { MCP_PATH } from "../mcp/routes.ts";
import { IDLE_DAYS } from "../objects/expiry.ts";
import { firstGame } from "./first-game.ts";
import { RULES_MARKDOWN } from "./rules.ts";

/** All that a language model needs in order to play, in the form that llmstxt.org sets out. */
export function llmsText(origin: string): string {
  const api = origin + API_ROOT;
  return `# Pocketword

> Small word games that you can play over HTTP or MCP, with no account or key. This file has their rules and a first game.

- \`POST ${api}/games\` starts a game.
- \`POST ${api}/games/{id}/moves\` plays moves.
- \`GET ${api}/games/{id}\` reads a game.

Bodies are JSON, and each reply is the whole game in JSON. With \`Accept: text/plain\` it is a short text board instead. An error is always JSON, and its \`detail\` names the cause. One address may start ${RATE_LIMITS.GAME_LIMIT} games a minute, and a game is kept for ${IDLE_DAYS} days after its last move. A person can play any game on at \`${origin}/games/{id}\`.

${RULES_MARKDOWN}

**A first game**

\`\`\`sh
${firstGame(origin)}
\`\`\`

**A call through MCP**

An MCP client needs only the server's address. By hand, send both of these headers. No \`initialize\` is needed, and the reply is one server-sent event.

\`\`\`sh
curl -s ${origin}${MCP_PATH} \\
  -H 'Content-Type: application/json' -H 'Accept: application/json, text/event-stream' \\
  -d '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"new_game","arguments":{"game":"jumble"}}}'
\`\`\`

## Interfaces

- [MCP server](${origin}${MCP_PATH}): streamable HTTP. Its tools \`new_game\`, \`play\` and \`get_game\` take the same bodies, and the last two an \`id\`

## Optional

- [API reference](${origin}/api/docs): every route, field and error, with races and groups
- [OpenAPI document](${api}/openapi.json): the same in OpenAPI 3.1
`;
}
