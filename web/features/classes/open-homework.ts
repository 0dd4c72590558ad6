import { watchStaying } from "../../navigation/staying.ts";
import { chosenPupil, needsOverview } from "../../session/homework.ts";
import { sync } from "../../session/network.ts";
import { showRun } from "../../session/runs.ts";
import { keptListNote, openListsNote } from "../../storage/class-notes.ts";
import { database } from "../../storage/device.ts";
import { readHomeworkRun } from "../../storage/homework.ts";
import type { Membership } from "../../storage/records.ts";
import { latestOutage } from "../../sync/outage.ts";
import { pupils as text } from "../../text/messages.ts";
import { explainOutage } from "../../widgets/outage.ts";

/** How long a pupil waits for the server before playing with the data on the device. */
const PATIENCE_MS = 3000;

export function patiently<Value>(answer: Promise<Value>): Promise<Value | undefined> {
  return Promise.race([answer, new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/**
 * Opens a list, and returns any error message. It asks the server first, since the teacher may have edited
 * the list or the pupil may have played on another device.
 */
export async function openList({ id = "", key }: Membership, listId: string): Promise<string | undefined> {
  const hasStayed = watchStaying();
  const asking = sync.lookAtList(id, key, listId);
  await ((await database.read(keptListNote(id, listId).read)) ? patiently(asking) : asking);
  const [pupil, run] = await database.read(async (transaction) => {
    const held = await transaction.get("memberships", key);
    return [held, held && (await readHomeworkRun(transaction, held, listId))] as const;
  });
  // A pupil who has been removed meanwhile is told so by a notice.
  if (!hasStayed() || !pupil || pupil.state === "ended") return undefined;
  if (run) return void showRun(run);
  return latestOutage("getGroup", "joinGroup") ? explainOutage() : text.delivery.gone;
}

/** Opens the pupil's list, or the overview if there is a choice to make. */
export async function enterAs(pupil: Membership): Promise<string | undefined> {
  const lists = await database.read(openListsNote(`${pupil.id}`).read);
  if (lists[0] && !needsOverview(lists)) return openList(pupil, lists[0].id);
  chosenPupil.value = pupil.key;
  return undefined;
}
