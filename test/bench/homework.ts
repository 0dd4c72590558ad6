// Pupils on Safari do their homework, with the app's own database, sessions and sync.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { pathOf } from "../../shared/api/operations.ts";
import { makeId } from "../../shared/engine/game.ts";
import { puzzleOf } from "../../shared/lists/puzzle.ts";
import { makeCode } from "../../shared/people/code.ts";
import { seededRandom } from "../../shared/random.ts";
import { openRun, presentSteps, pupilRunId } from "../../web/storage/runs.ts";
import { createApi } from "../../web/sync/api.ts";
import { COOKIE } from "../../web/sync/cookie.ts";
import { press } from "../web/simulation/input.ts";
import { MemoryDisk } from "../web/simulation/memory-disk.ts";
import { Tab } from "../web/simulation/tab.ts";

const CLASS_SIZE = 30;
/** One pupil in so many mistypes the code first. */
const MISTYPING = 5;
export const WORDS =
  "stone river cloud plant bread chair light money night ocean paper queen smile table water".split(" ");

const newId = () => makeId(crypto.getRandomValues(new Uint8Array(16)));

/** The app's client. `requests` gains each one's operation, status and time. */
export function countingApi(origin, requests) {
  const api = createApi((path, init) => fetch(origin + path, init));
  return async (name, input) => {
    const began = performance.now();
    const reply = await api(name, input);
    const status = reply.status ?? (reply.retryAfterMs > 0 ? 429 : "failed");
    requests.push({ name, status, ms: performance.now() - began });
    return reply;
  };
}

function bodyOf(reply) {
  assert.equal(reply.kind, "ok", JSON.stringify(reply));
  return reply.body;
}

/** A pupil taps again when a busy machine does not answer in time, but not when refused. */
async function insist(ask) {
  for (;;) {
    const reply = await ask();
    if (reply.kind !== "away" || reply.retryAfterMs > 0) return reply;
    await sleep(1000);
  }
}

/** What the shell adds to a tab in Safari: it keeps up the backup, and listens to the backup's player. */
function openInSafari(origin, api) {
  const disk = new MemoryDisk();
  const tab = new Tab(disk, api);
  let socket: WebSocket | undefined;
  tab.sync.sender.send(COOKIE);
  tab.database.subscribe(() => {
    tab.sync.sender.send(COOKIE);
    const { players, device, cursor } = disk.link;
    if (socket || !cursor) return;
    const path = pathOf("watchPlayer", { id: players[0] });
    socket = new WebSocket(`${origin.replace("http", "ws")}${path}?device=${device}`);
    socket.onmessage = tab.sync.syncPlayer;
  });
  async function close() {
    while (disk.waiting.length > 0 || !socket) await sleep(100);
    tab.close();
    socket.close();
  }
  return { tab, close };
}

async function doHomework({ origin, api, wordMs }, code, number) {
  const { tab, close } = openInSafari(origin, api);
  if (number % MISTYPING === 0)
    assert.equal((await insist(() => api("useCode", { code: makeCode(Math.random) }))).status, 404);
  const { id } = bodyOf(await insist(() => api("useCode", { code })));
  const { list } = bodyOf(await insist(() => tab.sync.lookAtGroup(id)));
  const [token, name] = [newId(), `Pupil ${number}`];
  const request = { operation: "joinGroup", id, body: { name } };
  // A pupil plays on if the class is slow to answer, and the outbox repeats the request.
  assert.notEqual(
    (await tab.sync.join({ kind: "class", id, token, title: list.title, name, request })).kind,
    "refused",
  );
  const run = { id: pupilRunId(token), list, seed: token, done: 0, pupil: { group: id, name } };
  await tab.database.write((transaction) => openRun(transaction, run));
  for (const step of presentSteps(run)) {
    await tab.open(step.id, puzzleOf(list, step.entry, seededRandom(step.id)), { source: "list" });
    const letters = new Set(step.entry.word);
    for (const letter of letters) {
      await sleep(wordMs / letters.size);
      tab.session.play(press(letter));
    }
    await tab.database.settled();
  }
  await close();
}

/** Gives every request that was made, and how many results the teachers then see. */
export async function runSchool(origin, { pupils, words, arrivalMs, wordMs }) {
  const requests = [];
  const api = countingApi(origin, requests);
  const list = { title: "Homework", game: "in-and-out", entries: words.map((word) => ({ word })) };
  const classes = [];
  while (classes.length * CLASS_SIZE < pupils)
    classes.push(bodyOf(await api("createGroup", { body: { title: "Class", list } })));
  await Promise.all(
    Array.from({ length: pupils }, async (_, number) => {
      await sleep((arrivalMs * number) / pupils);
      await doHomework({ origin, api, wordMs }, classes[number % classes.length].code, number);
    }),
  );
  let results = 0;
  for (const { id, token } of classes)
    for (const member of bodyOf(await api("getGroup", { id, token })).members)
      results += Object.keys(member.results).length;
  return { requests, results };
}
