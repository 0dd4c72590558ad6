import { deleteDB } from "idb";
import { library } from "../app/device.ts";
import { go } from "../app/navigation.ts";
import { api, sync } from "../app/network.ts";
import { DATABASE_NAME } from "../storage/database.ts";
import { forgetPreferences, preferences } from "../storage/preferences.ts";

const AT_ONCE = 6;

type Step = "begun" | "stopped" | "done";
const tabs = new BroadcastChannel("pocketword-erase");

/** A game on screen would be stored and sent again, so every tab leaves its board while data is deleted. */
async function follow(step: Step): Promise<void> {
  if (step === "stopped") return sync.resume();
  if (step === "done") {
    history.replaceState(null, "", "/privacy#deleted");
    return location.reload();
  }
  if (location.pathname !== "/privacy") go("/privacy");
  await sync.suspend();
}

tabs.onmessage = ({ data }: MessageEvent<Step>) => follow(data);

function announce(step: Step): Promise<void> {
  tabs.postMessage(step);
  return follow(step);
}

/** Gives whether the server has deleted everything. Until it has, the device keeps the ids that this takes. */
export async function eraseFromServer(): Promise<boolean> {
  await announce("begun");
  const games = (await library.find()).filter((record) => record.sync !== "unsent");
  const seats = Object.entries(preferences.peek().seats ?? {}).filter(([, { seat }]) => seat !== undefined);
  const requests = [
    ...games.map(({ id }) => ({ path: `/games/${id}`, token: undefined })),
    ...seats.map(([id, { seat, token }]) => ({ path: `/races/${id}/players/${seat}?forget=true`, token })),
  ];
  let reached = true;
  const work = async (): Promise<void> => {
    for (let next = requests.pop(); next && reached; next = requests.pop()) {
      // A refusal means that the race or the seat is gone already.
      if ((await api("DELETE", next.path, undefined, next.token)).kind === "away") reached = false;
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  if (!reached) await announce("stopped");
  return reached;
}

export async function eraseFromDevice(): Promise<void> {
  await announce("begun");
  try {
    await deleteDB(DATABASE_NAME);
  } catch {
    // Where IndexedDB is refused, it holds nothing.
  }
  forgetPreferences();
  await announce("done");
}
