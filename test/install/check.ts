// Installs the last commit from a tarball and from a git URL, starting from Node 20, and uses each install.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../cli/launcher/root.js";
import { node20 } from "../cli/command.ts";
import { checkTypes, EXAMPLE_OUTPUT, RESOLUTIONS, runExample } from "./consumer.ts";

const BIN = "node_modules/.bin/pocketword";
const oldNode = await node20({ skip: assert.fail });
const scratch = mkdtempSync(join(tmpdir(), "pocketword-"));

// The checkout's tools leave the PATH, or they could stand in for ones that an install lacks.
const folders = process.env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"));
const env = { ...process.env, PATH: [dirname(oldNode), ...folders].join(delimiter) };

function run(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

function packTarball() {
  const clone = join(scratch, "clone");
  run(scratch, "git", "clone", "--quiet", ROOT, clone);
  run(clone, "npm", "pack", "--pack-destination", scratch);
  rmSync(clone, { recursive: true });
  const tarball = readdirSync(scratch).find((name) => name.endsWith(".tgz"));
  return join(scratch, tarball);
}

async function checkServer(folder) {
  const args = ["serve", "--port", "0", "--data", "games"];
  const server = spawn(join(folder, BIN), args, { cwd: folder, env, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  try {
    const { value: greeting = "" } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    const [url] = /http:\S+/.exec(greeting) ?? assert.fail("serve printed no address");
    const get = async (path) => (await fetch(url + path)).text();
    const post = async (path, body) =>
      (await fetch(`${url}/api/v1${path}`, { method: "POST", body: JSON.stringify(body) })).json();
    const [script] = /\/assets\/[^"]+\.js/.exec(await get("/jumble"));
    assert.doesNotMatch(await get(script), /^<!doctype/i);
    assert.match(await get("/notices.txt"), /^preact /m);
    const { id } = await post("/games", { game: "in-and-out", word: "a" });
    assert.equal((await post(`/games/${id}/moves`, { moves: [{ letter: "a" }] })).status, "won");
  } finally {
    server.kill();
    await ended;
  }
}

async function checkInstall(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  assert.match(run(folder, "node", "--version"), /^v20\./);
  run(folder, "npm", "install", "--no-audit", "--no-fund", source);
  assert.match(run(folder, join(folder, BIN), "in-and-out", "car", "c,a,r"), /You won the game/);
  assert.match(run(folder, "sh", "-c", `echo /give-up | ${BIN} riddle`), /The answer was/);
  assert.equal(runExample(folder, oldNode), EXAMPLE_OUTPUT);
  for (const resolution of Object.keys(RESOLUTIONS)) {
    assert.deepEqual(checkTypes(folder, resolution), { status: 0, output: "" });
  }
  await checkServer(folder);
  console.log(`From ${name}: it plays and serves, and the engine imports with its types`);
}

try {
  await checkInstall("tarball", packTarball());
  await checkInstall("git", `git+${pathToFileURL(ROOT)}`);
} finally {
  rmSync(scratch, { recursive: true });
}
