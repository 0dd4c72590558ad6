// Finding a build other than this page's, and letting it in. Nothing here reloads this page.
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

/** Ends when no worker is installing any more, whether it has succeeded or not. */
export async function installEnded({ installing }: ServiceWorkerRegistration): Promise<void> {
  if (installing?.state === "installing")
    await new Promise((resolve) => installing.addEventListener("statechange", resolve, { once: true }));
}

/** The worker of another build that is ready for this page, whether it is waiting or has taken over. */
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

/** Once this ends, a reload opens that worker's build. */
export async function letIn(worker: ServiceWorker): Promise<void> {
  await ask(worker, { type: "SKIP_WAITING" });
}

/** Ends once no tab of a build with an older database is left, as far as a worker can see to that. */
export async function reloadOldTabs(): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers?.getRegistration();
  if (!registration) return;
  // After a hard reload the page is ahead of its worker.
  if (!workers.controller) {
    const takenOver = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
    await registration.update();
    await installEnded(registration);
    if (registration.waiting) await Promise.all([letIn(registration.waiting), takenOver]);
  }
  await navigator.locks.request(OLD_TABS_LOCK, { mode: "shared" }, () => {});
}
