import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { SealedRecord } from "../sync/sealed-game.ts";
import type { Disk } from "./library.ts";
import type { GameRecord } from "./record.ts";

interface Schema extends DBSchema {
  games: { key: string; value: GameRecord; indexes: { sync: string; daily: [string, string] } };
  sealed: { key: string; value: SealedRecord };
}

export const DATABASE_NAME = "pocketword";

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function open(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    opening = undefined;
  };
  const opened = await openDB<Schema>(DATABASE_NAME, 1, {
    upgrade(created) {
      // The first board is found through these indexes, so it does not wait on the length of the history.
      const games = created.createObjectStore("games", { keyPath: "id" });
      games.createIndex("sync", "sync");
      games.createIndex("daily", ["puzzle.game", "date"]);
      created.createObjectStore("sealed");
    },
    blocking() {
      opened.close();
      forget();
    },
    terminated: forget,
  });
  return opened;
}

/** A connection that failed is not used again: Safari drops them when a tab has slept. */
async function use<Outcome>(work: (database: IDBPDatabase<Schema>) => Promise<Outcome>): Promise<Outcome> {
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

function ignore(): undefined {}

export const disk: Disk = {
  transact: (work) =>
    use(async (database) => {
      const transaction = database.transaction("games", "readwrite");
      const { store, done } = transaction;
      // A failed put aborts the transaction, so `done` reports it.
      const working = work({ get: (id) => store.get(id), put: (record) => store.put(record).catch(ignore) });
      working.catch(() => transaction.abort()).catch(ignore);
      const [outcome] = await Promise.all([working, done]);
      return outcome;
    }),

  get: (id) => use((database) => database.get("games", id)),

  find: (query) =>
    use((database) => {
      if (!query) return database.getAll("games");
      if ("pending" in query) return database.getAllFromIndex("games", "sync", "pending");
      return database.getAllFromIndex("games", "daily", [query.game, query.date]);
    }),
};

/** The last that was seen of sealed games, by API path. The server has the real thing, so a failure is harmless. */
export const sealedStore = {
  get: (path: string): Promise<SealedRecord | undefined> =>
    use((database) => database.get("sealed", path)).catch(ignore),
  put: (path: string, record: SealedRecord): Promise<unknown> =>
    use((database) => database.put("sealed", record, path)).catch(ignore),
};
