import { deleteDB } from "idb";
import { today } from "../../browser/clock.ts";
import { go } from "../../navigation/navigation.ts";
import { library } from "../../session/device.ts";
import { api, playerSync, turns } from "../../session/network.ts";
import { runs } from "../../session/runs.ts";
import { placesIn } from "../../storage/class-places.ts";
import { DATABASE_NAME } from "../../storage/database.ts";
import { forgetStored } from "../../storage/forget.ts";
import { seatsIn } from "../../storage/group-seats.ts";
import { classPlaces, groupCache, groupSeats, link } from "../../storage/memberships.ts";
import { pagesOf } from "../../storage/reads.ts";
import { seats } from "../../storage/seats.ts";
import { isRefusal } from "../../storage/stored.ts";
import { Unreadable } from "../../storage/unreadable.ts";
import {
  classCopies,
  deleteCopies,
  joiningCopies,
  mayBeOnServer,
  type ServerCopy,
  seatCopies,
} from "./server-copies.ts";

/** Why the device still has everything. */
export type Setback = "unreached" | "refused" | "stopped" | "unreadable" | "kept";

type Step = "begun" | "stopped" | "done";
const tabs = new BroadcastChannel("pocketword-erase");
let resumeSync = (): void => {};

/** A game on screen would be stored and sent again, so every tab leaves its board while data is deleted. */
async function follow(step: Step): Promise<void> {
  if (step === "done") {
    history.replaceState(null, "", "/privacy#deleted");
    return location.reload();
  }
  resumeSync();
  if (step === "stopped") return;
  if (location.pathname !== "/privacy") go("/privacy");
  await turns.pause(
    new Promise<void>((resolve) => {
      resumeSync = resolve;
    }),
  );
}

tabs.onmessage = ({ data }: MessageEvent<Step>) => follow(data);

function announce(step: Step): Promise<void> {
  tabs.postMessage(step);
  return follow(step);
}

async function findCopies(): Promise<ServerCopy[]> {
  const copies: ServerCopy[] = [
    ...seatCopies(seats.read().races),
    ...seatsIn(groupSeats.read()).map(({ group: id, seat, token }) => ({
      kind: "group" as const,
      id,
      seat,
      token,
    })),
    ...classCopies(placesIn(classPlaces.read())),
    ...joiningCopies(groupCache.read().joining, runs.read().runs, classPlaces.read().places),
    ...link.read().players.map((id) => ({ kind: "player" as const, id })),
  ];
  for await (const page of pagesOf(library)) {
    for (const record of page)
      if (mayBeOnServer(record, today.peek())) copies.push({ kind: "game", id: record.id });
  }
  return copies;
}

async function clearServer(
  stop: AbortSignal,
  onProgress: (done: number, total: number) => void,
): Promise<Setback | undefined> {
  try {
    const copies = await findCopies();
    const outcome = await deleteCopies(api, copies, stop, (done) => onProgress(done, copies.length));
    return outcome === "deleted" ? undefined : outcome;
  } catch (error) {
    if (error instanceof Unreadable) return "unreadable";
    throw error;
  }
}

async function clearDevice(): Promise<Setback | undefined> {
  try {
    await deleteDB(DATABASE_NAME).catch((error) => isRefusal(error) || Promise.reject(error));
    forgetStored();
    return undefined;
  } catch {
    return "kept";
  }
}

let attempts = 0;

async function withTabsAside(work: () => Promise<Setback | undefined>): Promise<Setback | undefined> {
  const attempt = ++attempts;
  await announce("begun");
  // The other tabs would wait for this one for ever.
  const resumeOthers = (): void => tabs.postMessage("stopped" satisfies Step);
  addEventListener("pagehide", resumeOthers);
  const setback = await work().finally(() => removeEventListener("pagehide", resumeOthers));
  if (!setback) await announce("done");
  // One that was stopped ends with its last request, and must not let sync go on under a later one.
  else if (attempt === attempts) await announce("stopped");
  return setback;
}

/** The server comes first, since the device has the ids that it takes. The page reloads once all is gone. */
export async function eraseEverywhere(...how: Parameters<typeof clearServer>): Promise<Setback | undefined> {
  // A linked device may have games, seats and classes that this one has yet to hear of.
  if (link.peek().players.length > 0) await playerSync.catchUp();
  return withTabsAside(async () => (await clearServer(...how)) ?? clearDevice());
}

export function eraseFromDevice(): Promise<Setback | undefined> {
  return withTabsAside(clearDevice);
}
