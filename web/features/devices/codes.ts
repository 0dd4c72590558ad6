import { signal } from "@preact/signals";
import { OFFER_MINUTES } from "../../../shared/people/player.ts";
import { api, sync } from "../../session/network.ts";
import { randomId } from "../../session/new-game.ts";
import { database } from "../../storage/device.ts";
import { playersToDelete } from "../../storage/link.ts";
import { link } from "../../storage/queries.ts";
import { devices as text } from "../../text/messages.ts";
import { failureOf } from "../../widgets/request.tsx";

/** Whether this tab has shown a code, so that another device may come at any time. */
export const hasOffered = signal(false);

/** Links this device to that player, and returns any error message. */
export async function joinPlayer(id: string): Promise<string | undefined> {
  if ((await link.current()).players.includes(id)) return text.ownCode;
  // Unlinking cancelled that code, but the server has not been told yet.
  if ((await database.read(playersToDelete)).includes(id)) return text.codeGone;
  const isStored = await sync.link(id, randomId());
  await link.current();
  return isStored ? undefined : text.cannotStore;
}

/**
 * Creates a code for another device. The history is uploaded at once, since this page may be suspended when
 * the code is used: on an iPhone, the other device is often the installed app.
 */
export async function makeOffer(): Promise<{ code: string } | { failure: string | undefined }> {
  // This device's player may have been deleted or merged since the last sync.
  if (sync.player.state.peek() !== "reached") await sync.catchUp();
  const id = (await link.current()).players.at(-1) ?? randomId();
  const reply = await api("createPlayerCode", { id });
  if (reply.kind !== "ok") {
    sync.syncPlayer();
    return { failure: failureOf(reply) };
  }
  if (!(await sync.link(id, randomId()))) return { failure: text.cannotStore };
  await link.current();
  hasOffered.value = true;
  // If no device has linked by then, this sync deletes the unused player.
  setTimeout(sync.syncPlayer, OFFER_MINUTES * 60_000 + 5000);
  return reply.body;
}
