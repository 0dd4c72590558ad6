// Each build has a cache of its own, with the page, the code, and the files of each language that the device has used.
import { LANGUAGES, type Language } from "../../shared/words/alphabets.ts";
import { NOTES_CACHE } from "../offline/protocol.ts";

/** The build lists its files here. Those that have no hash in their name have a revision. */
declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

const MANIFEST = self.__WB_MANIFEST;
const PATHS = MANIFEST.map(({ url }) => `/${url}`);
/** The page names the first script, whose hash covers every other asset. */
const CACHE = `build-${MANIFEST.map(({ revision }) => revision).join("")}`;

const PAGE = "/index.html";

/** Files fetched at once. That leaves the page two of HTTP/1.1's six connections. */
const LANES = 4;

export function isOfThisBuild(path: string): boolean {
  return PATHS.includes(path);
}

/** An asset has a hash in its name, so it is the same file in every build that has it. */
export function isAsset(path: string): boolean {
  return path.startsWith("/assets/");
}

/** It also finds the assets of an earlier build, which a tab may still be running. */
export function cachedFile(path: string): Promise<Response | undefined> {
  return caches.match(path, isAsset(path) ? {} : { cacheName: CACHE });
}

/**
 * Makes every later navigation open this build, by copying its page to a cache that every worker reads first. So an
 * update need not replace the running worker, which in Chromium can stall the page's requests for minutes.
 */
export async function serveThisBuild(): Promise<void> {
  const [notes, page] = await Promise.all([caches.open(NOTES_CACHE), cachedFile(PAGE)]);
  // On a full disk the old copy is deleted instead, and each worker then serves its own page.
  if (page) await notes.put(PAGE, page).catch(() => notes.delete(PAGE));
}

export async function cachedPage(): Promise<Response | undefined> {
  return (await caches.match(PAGE, { cacheName: NOTES_CACHE })) ?? cachedFile(PAGE);
}

function languageOf(path: string): Language | undefined {
  const code = /^\/assets\/(\w+)\b/.exec(path)?.[1];
  return LANGUAGES.find((language) => language === code);
}

/** The languages of which any cache holds a file, or else English. */
async function usedLanguages(): Promise<Set<Language>> {
  const keys = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  const used = keys.flat().flatMap(({ url }) => languageOf(new URL(url).pathname) ?? []);
  return new Set(used.length > 0 ? used : ["en"]);
}

async function fetchMissingFiles(): Promise<void> {
  const [cache, languages] = await Promise.all([caches.open(CACHE), usedLanguages()]);
  const kept = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  const missing = PATHS.filter((path) => {
    const language = languageOf(path);
    return !kept.has(path) && (!language || languages.has(language));
  });
  const lane = async (): Promise<void> => {
    for (let path = missing.shift(); path; path = missing.shift()) {
      const copy = await cachedFile(path);
      await (copy ? cache.put(path, copy) : cache.add(path));
    }
  };
  await Promise.all(Array.from({ length: LANES }, lane));
}

/** Fails if any file cannot be had. Calls take turns, so that no file is fetched twice. */
export async function fillCache(): Promise<void> {
  await navigator.locks.request(CACHE, fetchMissingFiles);
}

/** Deletes the caches of other builds, unless a tab or a worker may need them. */
export async function dropOtherBuilds(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name !== CACHE && name !== NOTES_CACHE);
  if (others.length === 0 || (await self.clients.matchAll({ includeUncontrolled: true })).length > 0) return;
  // They may hold the only copy of a language's words.
  await fillCache();
  if (self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}
