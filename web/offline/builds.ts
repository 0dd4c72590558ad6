// These functions find a build other than this page's, and activate it. None of them reloads this page.
import { OLD_TABS_LOCK, type WorkerMessage } from "./protocol.ts";

function ask(worker: ServiceWorker, message: WorkerMessage): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

export async function isOfThisBuild(worker: ServiceWorker): Promise<boolean> {
  // A script's name has a hash of all that it imports, so no other build has this one.
  return (await ask(worker, { type: "IS_OF_BUILD", url: import.meta.url })) === true;
}

/** Resolves when no service worker is installing any more, whether the installation succeeded or not. */
export async function installEnded({ installing }: ServiceWorkerRegistration): Promise<void> {
  if (installing?.state === "installing")
    await new Promise((resolve) => installing.addEventListener("statechange", resolve, { once: true }));
}

/** Returns the installed service worker of another build, if there is one. It may be waiting or in control. */
export async function installedUpdate(): Promise<ServiceWorker | undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  const worker = registration?.waiting ?? navigator.serviceWorker.controller;
  return worker && !(await isOfThisBuild(worker)) ? worker : undefined;
}

/** Asks the server for a new build, and waits until that is installed. Without the network it finds none. */
export async function downloadUpdate(): Promise<ServiceWorker | undefined> {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    if (!registration) return undefined;
    await registration.update();
    await installEnded(registration);
    return await installedUpdate();
  } catch {
    return undefined;
  }
}

/** Activates that worker's build. Once this resolves, a reload opens that build. */
export async function letIn(worker: ServiceWorker): Promise<void> {
  await ask(worker, { type: "SKIP_WAITING" });
}

/** Resolves once the service worker has reloaded the tabs of builds that use an older version of the database. */
export async function reloadOldTabs(): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers?.getRegistration();
  if (!registration) return;
  // After a hard reload the page is newer than the active service worker, so its own worker must be installed first.
  if (!workers.controller) {
    const takenOver = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
    await registration.update();
    await installEnded(registration);
    if (registration.waiting) await Promise.all([letIn(registration.waiting), takenOver]);
  }
  await navigator.locks.request(OLD_TABS_LOCK, { mode: "shared" }, () => {});
}
