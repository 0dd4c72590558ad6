import { sameJson } from "../../shared/json.ts";
import { isHidden, onWake } from "../browser/wake.ts";
import { isCurrent } from "../features/solo/choose-game.ts";
import { sheets } from "../navigation/navigation.ts";
import { downloadUpdate, installEnded, installedUpdate, isOfThisBuild, letIn } from "../offline/builds.ts";
import { database } from "../storage/device.ts";
import { openSession, screen } from "./screen.ts";

const HOUR = 3_600_000;

/** Whether the game on screen is over or untouched, and a reload would bring it back as it is. */
function isBetweenGames(): boolean {
  const session = openSession.peek();
  if (!session || screen.peek()?.keepsAddress) return false;
  const record = session.record.peek();
  const hasDraft = !sameJson(session.hand.peek(), session.controls.follow(session.game.peek()));
  return isCurrent(record) && (!!record.finished || (record.moves.length === 0 && !hasDraft));
}

/** Keys that are pressed during a reload go nowhere, so a page with a board reloads only while it is out of view. */
async function mayReload(): Promise<boolean> {
  // After this, `isDurable` covers every write so far.
  await database.settled();
  if (!database.isDurable.peek() || sheets.peek().length > 0) return false;
  return !!screen.peek()?.isDeadEnd || (isHidden.peek() && isBetweenGames());
}

async function updateIfUnnoticed(): Promise<void> {
  const update = (await mayReload()) && (await installedUpdate());
  if (!update) return;
  await letIn(update);
  // The player may have come back meanwhile.
  if (await mayReload()) location.reload();
}

async function considerNewWorker(registration: ServiceWorkerRegistration): Promise<void> {
  await installEnded(registration);
  const { waiting } = registration;
  // After a hard reload the page is ahead of the worker in charge, which would serve the older build again.
  if (waiting && (await isOfThisBuild(waiting))) await letIn(waiting);
  else await updateIfUnnoticed();
}

/** The server has only the newest build's files. Once that build is in, a reload mends a download that failed. */
async function replaceBrokenBuild(): Promise<void> {
  const update = await downloadUpdate();
  if (update && database.isDurable.peek()) await letIn(update);
}

/** Looks for new builds, and moves the page to one when the player would lose nothing by it. */
export function followUpdates(registration: ServiceWorkerRegistration): void {
  // The browser looks for a new build when the worker serves a page, which a hard reload goes around.
  if (registration.active && !navigator.serviceWorker.controller) registration.update().catch(() => {});
  void considerNewWorker(registration);
  registration.addEventListener("updatefound", () => considerNewWorker(registration));
  isHidden.subscribe(updateIfUnnoticed);
  screen.subscribe((shown) => shown?.isDeadEnd && void downloadUpdate().then(updateIfUnnoticed));
  addEventListener("vite:preloadError", replaceBrokenBuild);

  let checkedAt = Date.now();
  onWake(() => {
    // The clock may have been set back.
    if (Math.abs(Date.now() - checkedAt) < HOUR) return;
    checkedAt = Date.now();
    registration.update().catch(() => {});
  });
}
