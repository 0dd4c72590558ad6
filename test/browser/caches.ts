// What the service worker has stored.

export const cachedPaths = (page) =>
  page.evaluate(async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flat().map(({ url }) => new URL(url).pathname);
  });

export async function keptLanguages(page) {
  const paths = await cachedPaths(page);
  return [...new Set(paths.flatMap((path) => /^\/assets\/(\w\w)\/./.exec(path)?.[1] ?? []))].sort();
}
