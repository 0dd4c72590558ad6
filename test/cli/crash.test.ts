import { beforeAll, expect, test } from "vitest";
import { buildIfStale } from "../../cli/launcher/build.js";
import { addDays, dateAt } from "../../shared/dates.ts";
import { withoutResult } from "../../shared/engine/game.ts";
import { seededRandom } from "../../shared/random.ts";
import { daily } from "../../shared/words/daily.ts";
import { serve } from "./serve-process.ts";
import { temporaryFolder } from "./temporary-folder.ts";

const KILLS = Number(process.env.POCKETWORD_KILLS || 3);
const PUZZLE = { game: "jumble", word: "abcdefghij", scramble: "jabcdefghi" };

/** All are wrong and all differ, so the rules would take one twice, and the log would show it. */
const MOVES = Array.from({ length: 20 }, (_, turn) => ({
  from: (turn + 2 + Math.floor(turn / 10)) % 10,
  to: turn % 10,
}));

const STARTED = { date: "2026-03-09", at: "2026-03-09T12:00:00.000Z" };

/** The last five Jumbles, each won with its own number of mistakes. They are worth 6, 5, 4, 3 and 2 points. */
const RESULTS = await Promise.all(
  [0, 1, 2, 3, 4].map(async (age) => {
    const date = addDays(dateAt(Date.now(), 0), -age);
    const { puzzle } = await daily("jumble", date, Date.now());
    return { puzzle, date, moves: [...Array(age).fill({ word: puzzle.scramble }), { word: puzzle.word }] };
  }),
);

beforeAll(() => buildIfStale(["web", "worker", "cli"]));

/** Gives nothing when the kill cut the request off. */
async function call(server, method, path, body, token) {
  try {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const reply = await fetch(`${server.url}/api/v1/${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    return { status: reply.status, body: await reply.json() };
  } catch (error) {
    if (!server.killed) throw error;
  }
}

// A script is a number of `steps`, each one request that is safe to repeat.
// `send` makes one, and `stored` checks what the server holds and tells how many steps that is.

function gameScript() {
  const path = `games/${crypto.randomUUID()}`;
  function stepsIn({ moves }) {
    expect(moves.map(withoutResult)).toEqual(MOVES.slice(0, moves.length));
    return moves.length + 1;
  }
  return {
    steps: MOVES.length + 1,
    async send(server, step) {
      const reply = await (step === 0
        ? call(server, "PUT", path, { puzzle: PUZZLE })
        : call(server, "POST", `${path}/moves`, { base: step - 1, moves: [MOVES[step - 1]] }));
      if (reply?.status < 300) expect(stepsIn(reply.body)).toBe(step + 1);
      return reply;
    },
    async stored(server) {
      const { status, body } = await call(server, "GET", path);
      return status === 404 ? 0 : stepsIn(body);
    },
  };
}

/** Each sync brings a new game and a move in the first one, so half of a sync would show. */
function playerScript() {
  const id = crypto.randomUUID();
  const sync = (server, body) => call(server, "POST", `players/${id}/sync`, body);
  const game = (name, moves) => ({
    id: `${id}-${name}`,
    puzzle: { ...PUZZLE, language: "en" },
    moves: MOVES.slice(0, moves),
    source: "own",
    started: STARTED,
  });
  let since: string | undefined;
  return {
    steps: MOVES.length,
    async send(server, step) {
      const games = [game(step, 1), game("first", step + 1)];
      const reply = await sync(server, { since, games });
      if (reply) expect(reply.body).toMatchObject({ games, restarted: false });
      since = reply?.body.cursor ?? since;
      return reply;
    },
    async stored(server) {
      const { games } = (await sync(server, {})).body;
      const steps = Math.max(0, games.length - 1);
      const added = Array.from({ length: steps }, (_, step) => game(step, 1));
      expect(games).toEqual(steps > 0 ? [...added, game("first", steps)] : []);
      return steps;
    },
  };
}

/** Members join one after the other, and each then sends two requests of results. */
function groupScript({ id }) {
  const tokens = Array.from({ length: 7 }, () => crypto.randomUUID());
  const batches = [RESULTS.slice(0, 2), RESULTS.slice(2)];
  return {
    steps: tokens.length * 3,
    send(server, step) {
      const [seat, turn] = [Math.floor(step / 3), step % 3];
      return turn === 0
        ? call(server, "POST", `groups/${id}/members`, { name: `M${seat}`, token: tokens[seat] })
        : call(server, "POST", `groups/${id}/results`, { results: batches[turn - 1] }, tokens[seat]);
    },
    async stored(server) {
      const tables = await Promise.all(
        RESULTS.map(({ date }) => call(server, "GET", `groups/${id}?date=${date}`)),
      );
      const pointsOf = (seat) =>
        tables.map(
          ({ body }) => body.members.find((each) => each.seat === seat).results.jumble?.points ?? "-",
        );
      const held = tables[0].body.members
        .map(({ seat, name }) => `${name} ${seat} ${pointsOf(seat).join("")}`)
        .sort();
      const stages = ["-----", "65---", "65432"];
      const stage = held.length > 0 ? stages.indexOf(held.at(-1).slice(-5)) : 2;
      expect(held).toEqual(
        held.map((_, seat) => `M${seat} ${seat} ${stages[seat < held.length - 1 ? 2 : stage]}`),
      );
      return 3 * (held.length - 1) + stage + 1;
    },
  };
}

/** Each gives a new script. Starting a group is not safe to repeat, so one that is cut off is left. */
const KINDS = {
  games: gameScript,
  players: playerScript,
  async groups(server) {
    const reply = await call(server, "POST", "groups", { title: "Family" });
    return reply && groupScript(reply.body);
  },
};
const CLIENTS = ["games", "games", "games", "games", "players", "players", "groups", "groups"];

/** A run's `answered` counts its steps that got a reply. */
async function sendNext(server, run) {
  const reply = await run.script.send(server, run.answered);
  run.cutOff = !reply;
  if (!reply) return;
  expect([200, 201]).toContain(reply.status);
  run.answered++;
}

/** Runs script after script until the server dies, which it does on the reply that `replies` counts up to. */
async function playUntilKilled(server, replies) {
  const runs = [];
  let left = replies;
  async function keepPlaying(kind) {
    while (!server.killed) {
      const run = { kind, script: await KINDS[kind](server), answered: 0, cutOff: false };
      if (!run.script) return;
      runs.push(run);
      while (run.answered < run.script.steps) {
        await sendNext(server, run);
        if (run.cutOff) return;
        if (--left === 0) server.kill();
      }
    }
  }
  await Promise.all(CLIENTS.map(keepPlaying));
  return runs;
}

/** Gives whether a request that got no reply had been stored all the same. */
async function checkAndResend(server, run) {
  const stored = await run.script.stored(server);
  expect(run.cutOff ? [run.answered, run.answered + 1] : [run.answered]).toContain(stored);
  const wasStored = stored > run.answered;
  if (run.cutOff) await sendNext(server, run);
  return wasStored;
}

test(`after each of ${KILLS} SIGKILLs under load, every acknowledged move, sync, join and result is there once, and the rest can be resent`, {
  timeout: 60_000 * (KILLS + 1),
}, async ({ annotate }) => {
  const args = ["--data", temporaryFolder(), "--no-rate-limit"];
  const random = seededRandom("crash");
  const all = [];
  let [unanswered, storedUnanswered] = [0, 0];
  let server = await serve(process.execPath, args);
  for (let kill = 0; kill < KILLS; kill++) {
    const runs = await playUntilKilled(server, 20 + Math.floor(random() * 250));
    all.push(...runs);
    unanswered += runs.filter(({ cutOff }) => cutOff).length;
    server = await serve(process.execPath, args);
    for (const run of runs) if (await checkAndResend(server, run)) storedUnanswered++;
  }
  // What was resent is there once too, and no later kill has harmed anything earlier.
  for (const run of all) await checkAndResend(server, run);

  const figures = Object.keys(KINDS).map((kind) => {
    const runs = all.filter((run) => run.kind === kind);
    const requests = runs.reduce((sum, { answered }) => sum + answered, 0);
    expect(requests).toBeGreaterThan(3 * KILLS);
    return `${requests} requests to ${runs.length} ${kind}`;
  });
  await annotate(`${figures.join(", ")}; of ${unanswered} unanswered, ${storedUnanswered} had been stored`);
});
