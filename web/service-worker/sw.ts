import type { WorkerMessage } from "../offline/protocol.ts";
import {
  cachedFile,
  cachedPage,
  dropOtherBuilds,
  fillCache,
  isAsset,
  isOfThisBuild,
  serveThisBuild,
} from "./files.ts";
import { bringsNewDatabase, isActiveBuildLockedOut, isAppAddress, takeOverTabs } from "./tabs.ts";

declare const self: ServiceWorkerGlobalScope;

/** If a file is missing the install fails, and the build before stays in use. */
async function install(): Promise<void> {
  await fillCache();
  if (await isActiveBuildLockedOut()) void self.skipWaiting();
}

/** Only the worker in charge can reload tabs, which a new database calls for. Any other waits until they have closed. */
async function letBuildIn(): Promise<void> {
  await ((await bringsNewDatabase()) ? self.skipWaiting() : serveThisBuild());
}

async function answer(message: WorkerMessage): Promise<unknown> {
  if (message.type === "IS_OF_BUILD") return isOfThisBuild(new URL(message.url).pathname);
  return message.type === "SKIP_WAITING" ? letBuildIn() : fillCache();
}

self.addEventListener("install", (event) => event.waitUntil(install()));

self.addEventListener("activate", (event) => event.waitUntil(serveThisBuild().then(takeOverTabs)));

self.addEventListener("message", (event) =>
  event.waitUntil(answer(event.data).then((reply) => event.ports[0]?.postMessage(reply))),
);

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== self.origin || request.method !== "GET") return;
  const orNetwork = (cached: Response | undefined): Response | Promise<Response> => cached ?? fetch(request);
  if (request.mode === "navigate" && isAppAddress(pathname)) {
    event.respondWith(cachedPage().then(orNetwork));
    event.waitUntil(dropOtherBuilds());
  } else if (isAsset(pathname) || isOfThisBuild(pathname))
    event.respondWith(cachedFile(pathname).then(orNetwork));
});
