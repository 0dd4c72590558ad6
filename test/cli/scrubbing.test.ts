import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Scrubber } from "../../cli/serve/scrubber.ts";
import { startServer } from "../../cli/serve/server.ts";
import { sweepRunning } from "../../cli/serve/sweep.ts";
import { findSecrets } from "./file-search.ts";
import { temporaryFolder } from "./temporary-folder.ts";

const ADDRESS = "203.0.113.77";
const TEA = { game: "in-and-out", word: "tea", language: "en" };
const WIN = [..."tea"].map((letter) => ({ letter }));

async function start(dataDir) {
  const server = await startServer({ port: 0, host: "127.0.0.1", dataDir, trustProxy: true });
  onTestFinished(() => server.stop());
  async function send(method, path, body?, token = "") {
    const headers = { authorization: `Bearer ${token}`, "x-forwarded-for": ADDRESS };
    const reply = await fetch(`${server.url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    const text = await reply.text();
    expect(reply.status, text).toBeLessThan(300);
    return text && JSON.parse(text);
  }
  return { ...server, send };
}

/** Someone with a player, a game, a class of their own, and seats in a class and a race that others keep. */
async function leaveTraces({ send }) {
  const list = { title: "Spelling", game: "in-and-out", entries: [{ word: "tea" }] };
  const school = await send("POST", "/groups", { title: "Class", list });
  const members = `/groups/${school.id}/members`;
  await send("POST", members, { name: "Stayer" });
  const pupil = await send("POST", members, { name: "Zz pupil" });
  await send("POST", `/groups/${school.id}/results`, { results: [{ puzzle: TEA, moves: WIN }] }, pupil.token);
  const race = await send("POST", "/races", { game: "jumble", name: "Host" });
  const racer = await send("POST", `/races/${race.id}/players`, { name: "Zz racer" });
  const own = await send("POST", "/groups", { title: "Zz title", list });
  const game = await send("POST", "/games", { ...TEA, clue: "Zz clue" });
  const player = `/players/${crypto.randomUUID()}`;
  const started = { date: "2026-03-09", at: "2026-03-09T12:00:00.000Z" };
  await send("POST", `${player}/sync`, {
    games: Array.from({ length: 200 }, () => ({
      id: crypto.randomUUID(),
      puzzle: { ...TEA, clue: "Zz history" },
      moves: WIN,
      source: "own",
      started,
      finished: started,
    })),
    places: [
      {
        group: school.id,
        token: pupil.token,
        title: "Class",
        pupil: { seat: pupil.seat, name: "Zz pupil" },
        since: "2026-03-09",
      },
    ],
  });
  const names = ["pupil", "racer", "title", "clue", "history"].map((name) => `Zz ${name}`);
  return {
    secrets: [...names, pupil.token, racer.token, own.token],
    game: game.id,
    async erase() {
      await send("DELETE", `${members}/${pupil.seat}?forget=true`, undefined, pupil.token);
      await send("DELETE", `/races/${race.id}/players/${racer.seat}?forget=true`, undefined, racer.token);
      await send("DELETE", `/groups/${own.id}`, undefined, own.token);
      await send("DELETE", `/games/${game.id}`);
      await send("DELETE", player);
    },
    async expectTheOthersKept({ send }) {
      const { members } = await send("GET", `/groups/${school.id}`, undefined, school.token);
      const { players } = await send("GET", `/races/${race.id}`);
      expect([members[0].name, players[0].name]).toEqual(["Stayer", "Host"]);
    },
  };
}

const objectFiles = (dataDir) =>
  readdirSync(join(dataDir, "do"), { recursive: true })
    .filter((name) => /\w{64}\.sqlite$/.test(name))
    .map((name) => join(dataDir, "do", name));

test("after the next start, no file holds what was deleted, or a network address", async () => {
  const dataDir = temporaryFolder();
  const first = await start(dataDir);
  const traces = await leaveTraces(first);
  const secrets = [...traces.secrets, traces.game, ADDRESS];
  for (const secret of secrets) expect(findSecrets(dataDir, [secret]), secret).not.toEqual([]);
  await traces.erase();
  await first.stop();
  expect(findSecrets(dataDir, traces.secrets)).not.toEqual([]);

  const second = await start(dataDir);
  await expect.poll(() => findSecrets(dataDir, secrets), { timeout: 60_000 }).toEqual([]);
  await traces.expectTheOthersKept(second);
});

test("a database that the runtime has open is left alone, and a sweep waits for it", async () => {
  const dataDir = temporaryFolder();
  const server = await start(dataDir);
  const traces = await leaveTraces(server);
  await traces.erase();
  await traces.expectTheOthersKept(server);
  const [race] = objectFiles(dataDir).filter((file) => file.includes("RaceObject"));
  expect(new Scrubber(dataDir).scrub(race)).toBe(false);

  await sweepRunning(dataDir, async (step) => step());
  expect(findSecrets(dataDir, traces.secrets)).toEqual([]);
  expect(new Scrubber(dataDir).changedAmong([race])).toEqual([]);
  await traces.expectTheOthersKept(server);
});

test("a damaged file is reported, and the others are still scrubbed", async () => {
  const dataDir = temporaryFolder();
  const server = await start(dataDir);
  const traces = await leaveTraces(server);
  await traces.erase();
  await server.stop();
  const damaged = join(dataDir, "do/pocketword-GroupObject", `${"0".repeat(64)}.sqlite`);
  writeFileSync(damaged, "x".repeat(8192));
  await expect(sweepRunning(dataDir, async (step) => step())).rejects.toThrow(`${damaged}: file is not a`);
  expect(findSecrets(dataDir, traces.secrets)).toEqual([]);
});
