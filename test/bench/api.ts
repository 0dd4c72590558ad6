import assert from "node:assert/strict";
import { deal, PACK_GAMES } from "../../shared/games/dealers.ts";
import { seededRandom } from "../../shared/random.ts";
import { reportFeatures } from "./features/report.ts";
import { machine, median, percentile } from "./figures.ts";
import { reportParty } from "./party.ts";
import { nextMove } from "./player.ts";
import { reportSchool } from "./school.ts";
import { startBare, startPocketword } from "./servers.ts";
import { reportWorst } from "./worst.ts";
import { reportYear } from "./year.ts";

const WARM_UP_MS = 12_000;
const MEASURE_MS = 40_000;
const PLAYERS = 6;
const REQUESTS_A_TURN = 12;
const GROWTH = { lengths: [10, 100, 1000], games: 8, moves: 9 };

const random = seededRandom("bench");
const mean = (samples) => samples.reduce((sum, sample) => sum + sample, 0) / samples.length;

const lengths = Object.fromEntries(PACK_GAMES.map((name) => [name, []]));

/**
 * One player's requests, game after game: each `yield` gives a request and takes the game in its reply.
 * A sealed game is played as a bot does: dealt by the server, a move a request. An open one is played as
 * the app does: put with its puzzle, the whole log in each request.
 */
async function* requestsOf(firstGame) {
  for (let number = firstGame; ; number++) {
    const name = PACK_GAMES[number % PACK_GAMES.length];
    const sealed = Math.floor(number / PACK_GAMES.length) % 2 === 0;
    const id = crypto.randomUUID();
    const puzzle = !sealed && (await deal(name, { level: "normal", today: "2026-12-01", random }));
    let game = yield sealed
      ? { id, method: "POST", path: "/games", body: { game: name } }
      : { id, method: "PUT", path: `/games/${id}`, body: { puzzle } };
    let moves = [];
    while (game.status === "playing") {
      const base = sealed ? moves.length : 0;
      moves = [...moves, nextMove(game)];
      const body = { base, moves: moves.slice(base) };
      game = yield { id, method: "POST", path: `/games/${game.id}/moves`, body };
    }
    lengths[name].push(moves.length);
  }
}

const players = Array.from({ length: PLAYERS }, (_, index) => ({ requests: requestsOf(index) }));

async function measure(takeTurn) {
  const started = performance.now();
  const times = (await Promise.all(players.map(takeTurn))).flat();
  return { perSecond: (1000 * times.length) / (performance.now() - started), times };
}

/** The players go on with their games. Then the bare Worker gets the same bodies, with an object a game. */
async function playRound(pocketword, bare) {
  const ours = await measure(async (player) => {
    const times = [];
    player.sent = [];
    while (times.length < REQUESTS_A_TURN) {
      const { value: request } = await player.requests.next(player.game);
      const { text, ms } = await pocketword.send(request.method, request.path, request.body);
      player.game = JSON.parse(text);
      player.sent.push(request);
      times.push(ms);
    }
    return times;
  });
  const theirs = await measure(async ({ sent }) => {
    const times = [];
    for (const { id, method, body } of sent) times.push((await bare.send(method, `/games/${id}`, body)).ms);
    return times;
  });
  return { ours, theirs };
}

async function playRounds(ms, pocketword, bare) {
  const rounds = [];
  const end = performance.now() + ms;
  while (performance.now() < end) rounds.push(await playRound(pocketword, bare));
  return rounds;
}

function reportRounds(rounds) {
  const row = (ours, theirs, ratio = ours / theirs) => ({
    Pocketword: Number(ours.toFixed(1)),
    bare: Number(theirs.toFixed(1)),
    ratio: Number(ratio.toFixed(2)),
  });
  const sides = [rounds.map(({ ours }) => ours), rounds.map(({ theirs }) => theirs)];
  const rates = sides.map((side) => median(side.map(({ perSecond }) => perSecond)));
  const ratios = rounds.map(({ ours, theirs }) => ours.perSecond / theirs.perSecond);
  const times = sides.map((side) => side.flatMap(({ times }) => times));
  const latency = (share) => row(...times.map((side) => percentile(side, share)));
  console.log(`${rounds.length} rounds, each of ${REQUESTS_A_TURN} requests by each of ${PLAYERS} players`);
  console.table({
    "requests a second, median round": row(...rates, median(ratios)),
    "p50, ms": latency(0.5),
    "p99, ms": latency(0.99),
  });
  const quartiles = [0.25, 0.75].map((share) => percentile(ratios, share).toFixed(2));
  console.log(`Half of the rounds had a throughput ratio from ${quartiles.join(" to ")}`);
  for (const [name, games] of Object.entries(lengths)) {
    console.log(`${name}: ${mean(games).toFixed(1)} moves a game, over ${games.length} games`);
  }
}

/** Times single requests for the moves around each length, with the lengths taking turns. */
async function reportGrowth({ send }) {
  const puzzle = { game: "jumble", word: "enterprise", scramble: "tesrpnerie" };
  const wrong = (count) => Array(count).fill({ from: 0, to: 0 });
  const ways = {
    "one move": (number) => ({ base: number - 1, moves: wrong(1) }),
    "whole log": (number) => ({ base: 0, moves: wrong(number) }),
  };
  const cases = Object.keys(ways).flatMap((way) =>
    GROWTH.lengths.map((length) => ({ way, length, first: length - (GROWTH.moves - 1) / 2, replies: [] })),
  );
  for (let game = 0; game < GROWTH.games; game++) {
    for (const each of cases) {
      each.path = `/games/${crypto.randomUUID()}`;
      await send("PUT", each.path, { puzzle });
      await send("POST", `${each.path}/moves`, { moves: wrong(each.first - 1) });
    }
    for (let move = 0; move < GROWTH.moves; move++) {
      for (const { way, path, first, replies } of cases) {
        replies.push(await send("POST", `${path}/moves`, ways[way](first + move)));
      }
    }
  }
  console.log(
    `A move's cost as a Jumble grows: medians of ${GROWTH.games * GROWTH.moves} requests, one at a time`,
  );
  console.table(
    cases.map(({ way, length, replies }) => ({
      sending: way,
      move: length,
      ms: Number(median(replies.map(({ ms }) => ms)).toFixed(2)),
      "reply, bytes": median(replies.map(({ text }) => Buffer.byteLength(text))),
    })),
  );
}

async function reportLoad() {
  await using pocketword = await startPocketword();
  await using bare = await startBare();
  await playRounds(WARM_UP_MS, pocketword, bare);
  reportRounds(await playRounds(MEASURE_MS, pocketword, bare));
  await reportGrowth(pocketword);
}

const PARTS = {
  features: reportFeatures,
  load: reportLoad,
  party: reportParty,
  school: reportSchool,
  year: reportYear,
  worst: reportWorst,
};
const asked = process.argv.slice(2);
assert(
  asked.every((name) => name in PARTS),
  `The parts are ${Object.keys(PARTS).join(", ")}`,
);

console.log(machine());
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]();
