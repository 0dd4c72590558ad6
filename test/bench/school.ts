// A school and a party behind one address, on `serve` with its default limits.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../../cli/serve/server.ts";
import { makeCode } from "../../shared/people/code.ts";
import { percentile } from "./figures.ts";
import { countingApi, runSchool, WORDS } from "./homework.ts";
import { playRound } from "./party.ts";
import { client } from "./servers.ts";

const MINUTE_MS = 60_000;
const SCHOOL = { pupils: 1000, words: WORDS, arrivalMs: 55_000, wordMs: 36_000 };
const RACERS = 40;
const AT_ONCE = 8;

/** The limits count by the clock's minute, so a rush that falls within one is the hardest. */
const nextMinute = () => sleep(MINUTE_MS - (Date.now() % MINUTE_MS));

async function keepPartying(origin, until) {
  const server = { origin, send: client(origin, new Agent({ keepAlive: true, timeout: 3000 })) };
  const times = [];
  const failures = [];
  while (!until.aborted)
    await playRound(server, RACERS).then(
      (round) => times.push(...round.times),
      (error) => sleep(1000, failures.push(error.message)),
    );
  return { times, failures };
}

async function countUntilRefused(ask) {
  let taken = 0;
  const keepAsking = async () => {
    while ((await ask()).kind !== "away") taken++;
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepAsking));
  return taken;
}

async function reportBulk(origin) {
  const api = countingApi(origin, []);
  await nextMinute();
  console.log("Taken from one address before a refusal:", {
    "wrong codes": await countUntilRefused(() => api("useCode", { code: makeCode(Math.random) })),
    groups: await countUntilRefused(() => api("createGroup", { body: { title: "Bulk" } })),
    games: await countUntilRefused(() =>
      api("putGame", { id: crypto.randomUUID(), body: { puzzle: { game: "in-and-out", word: "car" } } }),
    ),
  });
  await nextMinute();
  const players = await countUntilRefused(() => api("syncPlayer", { id: crypto.randomUUID(), body: {} }));
  console.log("And in the next minute:", { players });
}

function reportRequests(requests) {
  const rows = Map.groupBy(requests, ({ name, status }) => `${name} ${status}`);
  console.table(
    [...rows].map(([request, alike]) => {
      const times = alike.map(({ ms }) => ms);
      const [p50, p99] = [0.5, 0.99].map((share) => Math.round(percentile(times, share)));
      return { request, count: alike.length, "p50, ms": p50, "p99, ms": p99 };
    }),
  );
}

export async function reportSchool() {
  const dataDir = mkdtempSync(join(tmpdir(), "pocketword-bench-"));
  const { url, stop } = await startServer({ port: 0, host: "127.0.0.1", dataDir });
  try {
    await nextMinute();
    const homework = new AbortController();
    const [{ requests, results }, party] = await Promise.all([
      runSchool(url, SCHOOL).finally(() => homework.abort()),
      keepPartying(url, homework.signal),
    ]);
    console.log(
      `${SCHOOL.pupils} pupils on Safari play ${WORDS.length} words. Their teachers see ${results} results`,
    );
    reportRequests(requests);
    console.log(
      `Parties of ${RACERS} made ${party.times.length} moves, with a p99 of ${Math.round(percentile(party.times, 0.99))} ms`,
    );
    console.log("Rounds that failed:", party.failures);
    assert(!party.failures.some((failure) => failure.includes("got 429")));
    assert.equal(requests.filter(({ status }) => status === 429).length, 0);
    assert.equal(results, SCHOOL.pupils * WORDS.length);
    await reportBulk(url);
  } finally {
    await stop();
    rmSync(dataDir, { recursive: true, force: true });
  }
}
