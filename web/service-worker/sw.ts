import {
  addPlugins,
  createHandlerBoundToURL,
  type PrecacheEntry,
  precacheAndRoute,
} from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

/** The server answers a missing file with 200 and the app's page, as it does every address. */
function isPageInPlaceOfFile(request: Request, response: Response): boolean {
  const isHtml = response.headers.get("content-type")?.includes("text/html") ?? false;
  return isHtml && !new URL(request.url).pathname.endsWith(".html");
}

addPlugins([
  {
    // The HTTP cache may hold that page from a moment when the file was not deployed yet.
    fetchDidSucceed: async ({ request, response }) =>
      isPageInPlaceOfFile(request, response) ? fetch(request.url, { cache: "reload" }) : response,
    // Refusing it fails the install, and the version before stays in use.
    cacheWillUpdate: async ({ request, response }) =>
      response.ok && !isPageInPlaceOfFile(request, response) ? response : null,
  },
]);

precacheAndRoute(self.__WB_MANIFEST);
registerRoute(new NavigationRoute(createHandlerBoundToURL("/index.html"), { denylist: [/^\/api(\/|$)/] }));

// The first visit's page is then served from the cache too, without a reload.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
