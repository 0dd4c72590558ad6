import { randomBytes } from "node:crypto";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { tellOperator } from "./log.ts";

/**
 * The test write is larger than a new game's three files. It is random, or a compressing file system would store next
 * to nothing.
 */
const SAMPLE = randomBytes(128 * 1024);
const COMPLAINT_PAUSE_MS = 60_000;

/** Finds out whether games can be stored by writing, which also meets a quota or a disk gone read-only. */
export class Disk {
  readonly #dataDir: string;
  #checking: Promise<boolean> | undefined;
  #complainedAt = Number.NEGATIVE_INFINITY;

  constructor(dataDir: string) {
    this.#dataDir = dataDir;
  }

  /** Tells the operator when it is not, at most once a minute. */
  isWritable(): Promise<boolean> {
    this.#checking ??= this.#tryWriting().finally(() => {
      this.#checking = undefined;
    });
    return this.#checking;
  }

  async #tryWriting(): Promise<boolean> {
    const path = join(this.#dataDir, "write-test");
    try {
      await writeFile(path, SAMPLE);
      return true;
    } catch (error) {
      this.#complain(error as NodeJS.ErrnoException);
      return false;
    } finally {
      await rm(path, { force: true }).catch(() => {});
    }
  }

  #complain({ code }: NodeJS.ErrnoException): void {
    if (Date.now() - this.#complainedAt < COMPLAINT_PAUSE_MS) return;
    this.#complainedAt = Date.now();
    const cause = code === "ENOSPC" || code === "EDQUOT" ? "its disk is full" : "it cannot be written to";
    tellOperator(`Games cannot be stored in ${this.#dataDir}: ${cause} (${code})`);
  }
}
