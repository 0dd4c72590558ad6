// A page's database, read and filled from outside the app.
import { expect } from "@playwright/test";
import { DATABASE_NAME } from "../../web/storage/schema.ts";
import { EMPTY, Transaction } from "../../web/storage/transaction.ts";

/** The app makes its writes one after another. This count lets `stored` wait for the last of them. */
export const countWrites = (context) =>
  context.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    window.writesBegun = 0;
    IDBDatabase.prototype.transaction = function (tables, mode) {
      if (mode === "readwrite") window.writesBegun++;
      return transaction.call(this, tables, mode);
    };
  });

/** The values in a table: all of them, or the one with that key. */
export function stored(page, table, key?) {
  const read = async ([name, table, key]) => {
    const opening = indexedDB.open(name);
    // The app has stored nothing yet, and must be the one to make its database.
    opening.onupgradeneeded = () => opening.transaction.abort();
    const outcome = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => (request.error.name === "AbortError" ? resolve() : reject(request.error));
      });
    const database = await outcome(opening);
    if (!database) return [];
    try {
      for (;;) {
        const before = window.writesBegun;
        const rows = await outcome(database.transaction(table).objectStore(table).getAll(key));
        if (window.writesBegun === before) return rows.map(({ value }) => value);
      }
    } finally {
      database.close();
    }
  };
  return page.evaluate(read, [DATABASE_NAME, table, key]);
}

export const storedNote = async (page, name) => (await stored(page, "notes", name))[0];

/** Stores what `work` writes into an empty transaction of the app's. */
export async function seed(page, work) {
  // A first visit draws its board before it makes the database.
  await expect.poll(() => stored(page, "games")).not.toHaveLength(0);
  const transaction = new Transaction(EMPTY);
  await work(transaction);
  const tables = [...transaction.writes].map(([table, rows]) => [table, [...rows.values()].filter(Boolean)]);
  const write = ([name, json]) =>
    new Promise((resolve, reject) => {
      indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
        const writing = database.transaction(database.objectStoreNames, "readwrite");
        for (const [table, rows] of JSON.parse(json))
          for (const row of rows) writing.objectStore(table).put(row);
        writing.oncomplete = () => resolve();
        writing.onabort = () => reject(writing.error);
        database.close();
      };
    });
  // Playwright passes one long text much faster than many small objects.
  await page.evaluate(write, [DATABASE_NAME, JSON.stringify(tables)]);
}
