import { access, constants, mkdir } from "node:fs/promises";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";

export const SQLITE_BUSY = 5;

/** A database that is collected as garbage closes, and would let go of its lock. */
const held = new Set<DatabaseSync>();

async function prepare(dataDir: string): Promise<void> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await access(dataDir, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(
      `${dataDir} is not a folder that can be written to (${code}): choose another with --data`,
    );
  }
}

/**
 * Makes the folder this server's alone, and gives the function that lets go of it. SQLite takes the operating
 * system's own lock, which ends with its process, so a crash leaves nothing stale.
 */
export async function lockDataDir(dataDir: string): Promise<() => void> {
  await prepare(dataDir);
  const path = join(dataDir, "serve.lock");
  let lock: DatabaseSync | undefined;
  try {
    lock = new DatabaseSync(path);
    // The wait lets one of two simultaneous starts win. With its journal in memory, the lock writes nothing.
    lock.exec("PRAGMA busy_timeout = 500; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    lock?.close();
    const { errcode, message } = error as Error & { errcode?: number };
    throw new Error(
      errcode === SQLITE_BUSY
        ? `Another server is using ${dataDir}: stop it, or choose another folder with --data`
        : `${path} cannot be locked: ${message}`,
    );
  }
  held.add(lock);
  return () => {
    if (held.delete(lock)) lock.close();
  };
}
