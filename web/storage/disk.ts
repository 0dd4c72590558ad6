// The database's disk in a browser: IndexedDB.
import "../../shared/games/all-rules.ts";
import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { reloadOldTabs } from "../offline/builds.ts";
import type { Disk } from "./database.ts";
import { forgetLeftovers, migrate } from "./migration.ts";
import { isRefusal } from "./preferences.ts";
import { DATABASE_NAME, DATABASE_VERSION, INDEXES, TABLES, type Table } from "./schema.ts";
import { EMPTY, LAST, type Range, type Source, type Stored, Unreadable, type Writes } from "./transaction.ts";

type Open<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, string[], Mode>;

/** There is no database, and none could be made, as on a full disk. */
class Missing extends Error {}

const MAX_OLD_TABS_WAIT_MS = 30_000;

let opening: Promise<IDBPDatabase> | undefined;
let hasOpened = false;

/** Transactions that need this page to run before they can end. */
const unfinished = new Set<{ abort(): void }>();
let frozen: Promise<unknown> | undefined;

// WebKit keeps a page that was left for Back with its transactions open, and the next page would wait for them for ever.
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  frozen = new Promise((resume) => addEventListener("pageshow", resume, { once: true }));
  // Each aborted transaction is tried again if the page comes back.
  for (const transaction of unfinished) abort(transaction);
});

function ignore(): void {}

function abort(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

/** Waits for the work, and for its writes to be stored. If the work fails, nothing is stored. */
async function complete<Outcome>(
  transaction: Open<IDBTransactionMode>,
  working: Promise<Outcome>,
): Promise<Outcome> {
  unfinished.add(transaction);
  void working.catch(() => abort(transaction)).then(() => unfinished.delete(transaction));
  transaction.done.catch(ignore);
  const outcome = await working;
  if (transaction.mode !== "readonly") await transaction.done;
  return outcome;
}

function sourceOf(transaction: Open<IDBTransactionMode>): Source {
  const rowsOf = (table: Table, { index }: Range) =>
    index ? transaction.objectStore(table).index(index) : transaction.objectStore(table);
  const bounds = ({ from = "", to = LAST }: Range): IDBKeyRange => IDBKeyRange.bound(from, to);
  return {
    get: (table, key) => transaction.objectStore(table).get(key),
    keys: (table, range) => rowsOf(table, range).getAllKeys(bounds(range), range.limit) as Promise<string[]>,
    async find(table, range) {
      if (!range.isReversed) return rowsOf(table, range).getAll(bounds(range), range.limit);
      const rows: Stored[] = [];
      for await (const { value } of rowsOf(table, range).iterate(bounds(range), "prev"))
        if (rows.push(value) === range.limit) break;
      return rows;
    },
  };
}

function store(transaction: Open<"readwrite" | "versionchange">, writes: Writes): void {
  for (const [table, rows] of writes) {
    const objects = transaction.objectStore(table);
    // A request that fails aborts the transaction, whose `done` reports it.
    for (const [key, row] of rows) (row ? objects.put(row) : objects.delete(key)).catch(ignore);
  }
}

/** The upgrade is one transaction, so if it is interrupted the earlier database stays as it was. */
async function upgrade(database: IDBPDatabase, transaction: Open<"versionchange">): Promise<void> {
  const writes = await migrate(transaction);
  for (const name of Array.from(database.objectStoreNames)) database.deleteObjectStore(name);
  for (const table of TABLES) {
    const created = database.createObjectStore(table, { keyPath: "key" });
    for (const index of Object.keys(INDEXES[table])) created.createIndex(index, `index.${index}`);
  }
  store(transaction, writes);
}

/**
 * A tab of an older build can store no move after an upgrade. So the first attempt to upgrade is aborted, to wait
 * until such tabs have been reloaded.
 */
async function open(hasWaited = false): Promise<IDBPDatabase> {
  let isNew = false;
  let mustWait = false;
  const opened = await openDB(DATABASE_NAME, DATABASE_VERSION, {
    upgrade(database, from, _to, transaction) {
      isNew = from === 0;
      mustWait = !isNew && !hasWaited;
      // A failure aborts the upgrade, and so is reported as a failure to open.
      complete(transaction, mustWait ? Promise.reject() : upgrade(database, transaction)).catch(ignore);
    },
    blocking: (): void => opened?.close(),
  }).catch((cause) => {
    if (!mustWait) throw isNew ? new Missing(undefined, { cause }) : cause;
  });
  if (!opened) {
    const tooLong = new Promise((resolve) => setTimeout(resolve, MAX_OLD_TABS_WAIT_MS));
    await Promise.race([reloadOldTabs().catch(ignore), tooLong]);
    return open(true);
  }
  hasOpened = true;
  forgetLeftovers();
  return opened;
}

async function attempt<Outcome>(work: (database: IDBPDatabase) => Promise<Outcome>): Promise<Outcome> {
  if (frozen) await frozen;
  opening ??= open();
  const connection = opening;
  try {
    return await work(await connection);
  } catch (error) {
    if (opening === connection) opening = undefined;
    connection.then((database) => database.close(), ignore);
    throw error;
  }
}

/** Safari drops connections when a tab has slept, so what fails is tried once more on a new one. */
function attemptTwice<Outcome>(work: (database: IDBPDatabase) => Promise<Outcome>): Promise<Outcome> {
  return attempt(work).catch(() => attempt(work));
}

export const indexedDisk: Disk = {
  read: (work) =>
    attemptTwice((database) => {
      const transaction = database.transaction(TABLES);
      return complete(transaction, work(sourceOf(transaction)));
    }).catch((cause) => {
      // A full disk or the browser's settings give this site no database at all, so there is nothing to miss.
      if ((cause instanceof Missing || isRefusal(cause)) && !hasOpened) return work(EMPTY);
      throw new Unreadable(undefined, { cause });
    }),

  write: (work) =>
    attemptTwice((database) => {
      const transaction = database.transaction<string[], "readwrite">(TABLES, "readwrite");
      const working = work(sourceOf(transaction)).then((done) => {
        store(transaction, done.writes);
        return done;
      });
      return complete(transaction, working);
    }),
};
