// A party of 40 beside one of 4: how long a move takes, and what the sockets are sent.
import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { PING, PONG } from "../../shared/api/heartbeat.ts";
import { seededRandom } from "../../shared/random.ts";
import { percentile } from "./figures.ts";
import { nextMove } from "./player.ts";
import { startPocketword } from "./servers.ts";

const SIZES = [4, 40];
const TURNS = 3;
const PING_MS = 5000;
/** A racer's mean pause between moves. Each is from half of it to one and a half times it. */
const PACE_MS = Number(process.env.POCKETWORD_PACE_MS ?? 1000);
assert(PACE_MS > 0 && PACE_MS <= 10_000, "POCKETWORD_PACE_MS must be above 0, and 10000 at most");

/** One word, so that both sizes make about as many moves each. */
const LIST = { title: "Bench", game: "jumble", entries: [{ word: "housekeeping" }] };

const random = seededRandom("party");
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** A socket as the app keeps one. `heard` has each snapshot's size, and `ended` gives the last. */
async function listen(origin, id, token) {
  const socket = new WebSocket(`${origin.replace("http", "ws")}/api/v1/races/${id}/live`);
  const { promise: ended, resolve, reject } = Promise.withResolvers();
  const heard = [];
  socket.onmessage = ({ data }) => {
    if (data === PONG) return;
    heard.push(Buffer.byteLength(data));
    if (data.includes('"status":"over"')) resolve(JSON.parse(data));
  };
  socket.onclose = ({ code, reason }) => reject(new Error(`A socket was closed: ${code} ${reason}`));
  await Promise.race([once(socket, "message"), ended]);
  socket.send(JSON.stringify({ token }));
  const pings = setInterval(() => socket.send(PING), PING_MS);
  const close = () => {
    clearInterval(pings);
    socket.close();
  };
  ended.then(close, close);
  return { heard, ended };
}

/** Plays a game to its end, and gives how long each move took. */
async function playOut(send, path, token, game) {
  const times = [];
  while (game.status === "playing") {
    await sleep(PACE_MS * (0.5 + random()));
    const batch = { base: game.moves.length, moves: [nextMove(game)] };
    const { text, ms } = await send("POST", `${path}/moves`, batch, token);
    game = JSON.parse(text);
    times.push(ms);
  }
  return times;
}

/** The same load with no race and no socket, which shows how much of a wait is the machine's. */
async function playApart({ send }, size) {
  const games = [];
  while (games.length < size)
    games.push(JSON.parse((await send("POST", "/games", { game: LIST.game, ...LIST.entries[0] })).text));
  return (await Promise.all(games.map((game) => playOut(send, `/games/${game.id}`, undefined, game)))).flat();
}

export async function playRound({ origin, send }, size) {
  const post = async (...request) => JSON.parse((await send("POST", ...request)).text);
  const host = await post("/races", { list: LIST, seats: size });
  const path = `/races/${host.id}`;
  const tokens = [];
  while (tokens.length < size) {
    const { id } = await post(`/codes/${host.code}`);
    tokens.push((await post(`/races/${id}/players`, { name: `Racer ${tokens.length}` })).token);
  }
  const sockets = await Promise.all(tokens.map((token) => listen(origin, host.id, token)));
  const { startsAt } = await post(`${path}/start`, undefined, host.token);
  await sleep(Date.parse(startsAt) - Date.now() + 20);
  for (const { heard } of sockets) heard.length = 0;

  const began = performance.now();
  const played = tokens.map(async (token) =>
    playOut(send, path, token, JSON.parse((await send("GET", `${path}/game`, undefined, token)).text)),
  );
  const times = (await Promise.all(played)).flat();
  for (const { players } of await Promise.all(sockets.map(({ ended }) => ended)))
    assert.equal(players.filter(({ status }) => status === "won").length, size);
  return { times, seconds: (performance.now() - began) / 1000, heard: sockets.flatMap(({ heard }) => heard) };
}

function figuresOf(size, rounds) {
  const [times, heard] = [rounds.flatMap(({ times }) => times), rounds.flatMap(({ heard }) => heard)];
  const seconds = sum(rounds.map(({ seconds }) => seconds));
  return {
    moves: times.length,
    "moves a second": times.length / seconds,
    "a move's p50, ms": percentile(times, 0.5),
    "a move's p95, ms": percentile(times, 0.95),
    "messages a second, each socket": heard.length / seconds / size,
    "bytes a second, each socket": sum(heard) / seconds / size,
    "messages a second, in all": heard.length / seconds,
    "bytes a second, in all": sum(heard) / seconds,
    "messages a move": heard.length / times.length,
  };
}

export async function reportParty() {
  await using server = await startPocketword();
  await playRound(server, SIZES.at(-1));
  const rounds = SIZES.map(() => []);
  const apart = [];
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [index, size] of SIZES.entries()) rounds[index].push(await playRound(server, size));
    apart.push(...(await playApart(server, SIZES[1])));
  }
  const [few, many] = SIZES.map((size, index) => figuresOf(size, rounds[index]));
  const rounded = (value) => Number(value.toFixed(value < 100 ? 2 : 0));
  const row = (name) => ({
    [`${SIZES[0]} racers`]: rounded(few[name]),
    [`${SIZES[1]} racers`]: rounded(many[name]),
    ratio: rounded(many[name] / few[name]),
  });
  console.log(
    `${TURNS} rounds of each size in turn. A racer has a socket, and moves every ${PACE_MS} ms or so`,
  );
  console.table(Object.fromEntries(Object.keys(few).map((name) => [name, row(name)])));
  const [p50, p95] = [0.5, 0.95].map((share) => rounded(percentile(apart, share)));
  console.log(`${SIZES[1]} solo games at that pace, in the same turns: p50 ${p50} ms, p95 ${p95} ms`);
}
