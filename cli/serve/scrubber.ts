// SQLite leaves a deleted row's bytes in freed pages, between the rows that remain, and in its write-ahead log.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { SQLITE_BUSY } from "./lock.ts";

/** Rewrites databases with only the rows that they now hold, and keeps a list of those that have not changed since. */
export class Scrubber {
  readonly #dataDir: string;
  readonly #listFile: string;
  readonly #earlier: Set<string>;
  readonly #clean = new Set<string>();
  #failure: Error | undefined;

  constructor(dataDir: string) {
    this.#dataDir = dataDir;
    this.#listFile = join(dataDir, "scrubbed.txt");
    this.#earlier = new Set(readFileSync(this.#listFile, { encoding: "utf8", flag: "a+" }).split("\n"));
  }

  /** The files that have changed since they were scrubbed, the latest first. */
  changedAmong(files: string[]): string[] {
    const changed: { file: string; time: number }[] = [];
    for (const file of files) {
      const log = statSync(`${file}-wal`, { throwIfNoEntry: false });
      const stats = log?.size ? log : statSync(file, { throwIfNoEntry: false });
      if (!stats) continue;
      const line = this.#lineOf(file, stats.mtimeMs);
      if (this.#earlier.has(line)) this.#clean.add(line);
      else changed.push({ file, time: stats.mtimeMs });
    }
    return changed.sort((one, other) => other.time - one.time).map(({ file }) => file);
  }

  /** Gives false, and changes nothing, if the runtime has the file open: SQLite's own lock keeps the two apart. */
  scrub(file: string): boolean {
    try {
      vacuum(file);
      this.#clean.add(this.#lineOf(file, statSync(file).mtimeMs));
    } catch (error) {
      const { errcode, message } = error as Error & { errcode?: number };
      if (errcode === SQLITE_BUSY) return false;
      this.#failure ??= new Error(`${file}: ${message}`);
    }
    return true;
  }

  /** Stores the list. A file that could not be scrubbed is reported only here, so that it holds up no other. */
  finish(): void {
    writeFileSync(this.#listFile, [...this.#clean].join("\n"));
    if (this.#failure) throw this.#failure;
  }

  #lineOf(file: string, time: number): string {
    return `${relative(this.#dataDir, file)} ${time}`;
  }
}

/** Closing moves the log into the file, and removes it. */
function vacuum(file: string): void {
  const database = new DatabaseSync(file);
  try {
    database.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA temp_store = MEMORY; VACUUM");
  } finally {
    database.close();
  }
}
