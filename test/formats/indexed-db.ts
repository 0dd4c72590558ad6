// The app's database as JSON. Dumping and loading run in the page, and know nothing of today's schema.

export async function dumpDatabase(name) {
  const done = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const database = await done(indexedDB.open(name));
  const stores = {};
  for (const storeName of database.objectStoreNames) {
    const store = database.transaction(storeName).objectStore(storeName);
    const indexes = Object.fromEntries(
      [...store.indexNames].map((each) => [each, store.index(each).keyPath]),
    );
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    const rows = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
    stores[storeName] = { keyPath: store.keyPath, indexes, rows };
  }
  database.close();
  return { name, version: database.version, stores };
}

function loadDatabase({ name, version, stores }) {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const [storeName, { keyPath, indexes, rows }] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(storeName, { keyPath });
      for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
      for (const [key, value] of Object.entries(rows)) store.put(value, keyPath ? undefined : key);
    }
  };
  return new Promise((resolve, reject) => {
    opening.onsuccess = () => resolve(opening.result.close());
    opening.onerror = () => reject(opening.error);
  });
}

/** Gives the page's browser that storage, without starting the app. */
export async function loadProfile(page, profile, origin = "") {
  await page.goto(`${origin}/icon.svg`);
  if (profile.database) await page.evaluate(loadDatabase, profile.database);
  await page.evaluate((items) => void Object.assign(localStorage, items), profile.localStorage);
}
