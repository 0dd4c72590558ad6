// IndexedDB as a phone has it on a bad day, and a count of what is read from it.

/** Call it before the page opens. Each page then starts with that many more reads failing. */
export function watchStorage(page, failures = 0) {
  return page.addInitScript((failures) => {
    if (window.storage) {
      window.storage.failures += failures;
      return;
    }
    const storage = { failures, recordsRead: 0, connections: new Set() };
    window.storage = storage;
    for (const { prototype } of [IDBObjectStore, IDBIndex]) {
      for (const name of ["get", "getAll", "getAllKeys", "count", "openCursor"]) {
        const read = prototype[name];
        prototype[name] = function (...query) {
          if (storage.failures > 0) {
            storage.failures--;
            throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
          }
          storage.connections.add((this.objectStore ?? this).transaction.db);
          const request = read.apply(this, query);
          request.addEventListener("success", () => {
            storage.recordsRead += request.result?.length ?? 1;
          });
          return request;
        };
      }
    }
  }, failures);
}

const BREAKS = {
  "localStorage is full": ["Storage", "setItem", "QuotaExceededError"],
  "the database is full": ["IDBObjectStore", "put", "QuotaExceededError"],
  "there is no room for a database": ["IDBDatabase", "createObjectStore", "QuotaExceededError"],
  "the database is blocked": ["IDBFactory", "open", "SecurityError"],
};

/** Call it before the page opens. */
export const breakStorage = (page, how: keyof typeof BREAKS) =>
  page.addInitScript(([type, method, name]) => {
    window[type].prototype[method] = () => {
      throw new DOMException("Refused", name);
    };
  }, BREAKS[how]);

export const FOR_GOOD = Number.MAX_SAFE_INTEGER;

export const failReads = (page, failures) =>
  page.evaluate((failures) => void Object.assign(window.storage, { failures }), failures);

/** No request ends from now on. */
export const stallReads = (page) =>
  page.evaluate(() => {
    IDBRequest.prototype.addEventListener = () => {};
  });

export const failuresLeft = (page) => page.evaluate(() => window.storage.failures);

export const recordsRead = (page) => page.evaluate(() => window.storage.recordsRead);

/** Gives how many there were. */
export const closeConnections = (page) =>
  page.evaluate(() => [...window.storage.connections].map((connection) => connection.close()).length);
