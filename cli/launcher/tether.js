import { spawn } from "node:child_process";

/** The watcher's input ends without a line only when this process has died. It then signals the child. */
const WATCHER = 'read -r _ || kill -s "$1" "$2"';

/**
 * Ends a child when this process dies with no chance to do so itself, as on SIGKILL.
 * @param {import("node:child_process").ChildProcess} child one that has started
 * @param {"TERM" | "KILL"} signal
 */
export function tether(child, signal) {
  // Node puts its children in a Windows job, which ends them with it.
  if (process.platform === "win32") return;
  const watcher = spawn("/bin/sh", ["-c", WATCHER, "pocketword-tether", signal, `${child.pid}`], {
    stdio: ["pipe", "ignore", "ignore"],
  });
  // Ctrl-C reaches the watcher too, and then nothing reads the line.
  watcher.stdin.on("error", () => {});
  child.once("exit", () => watcher.stdin.end("\n"));
}
