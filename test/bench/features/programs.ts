// The features as a program reaches them: through the API, MCP, the terminal and the library.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { DEALT_GAMES } from "../../../shared/games/dealers.ts";
import { MAX_FILE_BYTES, readListFile } from "../../../shared/lists/file.ts";
import { readList } from "../../../shared/lists/read.ts";
import { savedFields } from "../../../shared/saved/game.ts";
import { pocketword } from "../../cli/command.ts";
import { makeHistory } from "../history.ts";
import { fillClass } from "../year.ts";
import { AWKWARD_LINES, csvOf, fillGroup, GAMES, many, SEED } from "./inputs.ts";

const GIVE_UP = [{ action: "give-up" }];
const SYNC_PAGE = 200;

export async function programCases({ origin, send }, folder) {
  const library = await import("pocketword");
  const json = async (...request) => JSON.parse((await send(...request)).text);

  async function callTool(name, input) {
    const response = await fetch(`${origin}/api/v1/mcp`, {
      method: "POST",
      headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
      body: JSON.stringify({
        jsonrpc: "2.0",
        id: 1,
        method: "tools/call",
        params: { name, arguments: input },
      }),
    });
    return JSON.parse(/\{.*/.exec(await response.text())[0]).result.structuredContent;
  }

  const expectEnded = ({ status }) => assert.match(`${status}`, /won|lost/);
  const PLAYERS = {
    async API(puzzle, moves) {
      const { id } = await json("POST", "/games", puzzle);
      expectEnded(await json("POST", `/games/${id}/moves`, { moves }));
    },
    async MCP(puzzle, moves) {
      const { id } = await callTool("new_game", puzzle);
      expectEnded(await callTool("play", { id, moves }));
    },
    library: (puzzle, moves) => expectEnded(library.replay(library.makePuzzle(puzzle).puzzle, moves).state),
  };

  function terminal(args, input?) {
    const { status, stderr } = pocketword(args, input);
    assert.equal(status, 0, `${args[0]}: ${stderr}`);
  }

  function fileOf(text) {
    const path = join(folder, `${crypto.randomUUID()}.csv`);
    writeFileSync(path, text);
    return path;
  }

  function argumentsOf({ game, word, steps, question, answer }) {
    if (steps) return [game, "--list", fileOf(steps.map((step) => step.word).join("\n"))];
    return word ? [game, word] : [game, question, answer];
  }

  const typed = ({ game }, { letter, word, action }) =>
    letter ?? (action ? `/${action}` : game === "spell" ? word : `/word ${word}`);

  return [
    ["Starting", "terminal", () => () => terminal(["--version"])],
    ...DEALT_GAMES.flatMap((game) => [
      [`The daily ${game}`, "API", () => () => PLAYERS.API({ game, date: "today" }, GIVE_UP)],
      [`The daily ${game}`, "MCP", () => () => PLAYERS.MCP({ game, date: "today" }, GIVE_UP)],
      [`The daily ${game}`, "terminal", () => () => terminal([game, "--daily"], "/give-up\n")],
    ]),
    ...Object.entries(GAMES).flatMap(([name, make]) => [
      ...Object.entries(PLAYERS).map(([through, play]) => [
        name,
        through,
        (scale) => {
          const { puzzle, moves } = make(scale);
          return () => play(puzzle, moves);
        },
      ]),
      [
        name,
        "terminal",
        (scale) => {
          const { puzzle, moves } = make(scale);
          const [args, lines] = [argumentsOf(puzzle), moves.map((move) => `${typed(puzzle, move)}\n`)];
          // A list's climb puts its words in an order of its own, so these moves would not fit.
          return () => terminal(args, puzzle.steps ? "/give-up\n" : lines.join(""));
        },
      ],
    ]),
    [
      "Reading a list of 20 words",
      "terminal",
      (scale) => {
        const path = fileOf(csvOf(20 * scale));
        return () => terminal(["list", path]);
      },
    ],
    ...Object.entries(AWKWARD_LINES).map(([kind, line]) => [
      `Reading 100 kB of ${kind}`,
      "list reader",
      (scale) => {
        const file = new File(
          [`${line}\n`.repeat(scale * Math.floor(MAX_FILE_BYTES / 10 / Buffer.byteLength(`${line}\n`)))],
          "words.csv",
        );
        return async () => assert(readList((await readListFile(file)).text, new Set()).ok);
      },
    ]),
    [
      "A group of 6",
      "API",
      async (scale) => {
        const path = await fillGroup(send, scale);
        return () => send("GET", path);
      },
    ],
    [
      "A class of 6",
      "API",
      async (scale) => {
        const { path, token } = await fillClass(send, 6 * scale, 1);
        return () => send("GET", path, undefined, token);
      },
    ],
    [
      "Syncing 200 games up and down",
      "API",
      async (scale) => {
        const games = (await makeHistory(SYNC_PAGE * scale, SEED)).map(savedFields);
        const path = `/players/${crypto.randomUUID()}/sync`;
        return async () => {
          let since: string | undefined;
          for (const page of many(scale, (at) => games.slice(at * SYNC_PAGE, (at + 1) * SYNC_PAGE)))
            since = (await json("POST", path, { games: page, since })).cursor;
          for (let reply = { more: true }; reply.more; )
            reply = await json("POST", path, { since: reply.cursor });
        };
      },
    ],
  ];
}
