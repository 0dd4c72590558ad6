import { spawn, spawnSync } from "node:child_process";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { BIN } from "./command.ts";

/** The processes of a group that still run. */
export function survivors(group) {
  const { stdout } = spawnSync("ps", ["-A", "-o", "pgid=,stat=,args="], { encoding: "utf8" });
  return stdout.split("\n").filter((line) => new RegExp(`^ *${group} +[^Z ]`).test(line));
}

/** Starts the real command in a process group of its own, as a shell does. The group holds workerd too. */
export async function serve(node, args, options) {
  const child = spawn(node, [BIN, "serve", "--port", "0", ...args], {
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
    ...options,
  });
  const server = {
    pid: child.pid,
    killed: false,
    kill() {
      if (!server.killed) process.kill(-child.pid, "SIGKILL");
      server.killed = true;
    },
  };
  onTestFinished(() => {
    if (survivors(child.pid).length > 0) server.kill();
  });
  for await (const line of createInterface({ input: child.stdout })) {
    const [url] = /http:\S+/.exec(line) ?? [];
    if (url) return Object.assign(server, { url });
  }
  throw new Error("serve printed no address");
}
