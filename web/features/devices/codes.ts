import type { CodeTarget } from "../../../shared/people/code.ts";
import { OFFER_MINUTES } from "../../../shared/people/player.ts";
import { api, playerSync } from "../../session/network.ts";
import { randomId } from "../../session/new-game.ts";
import { link } from "../../storage/memberships.ts";
import type { Reply } from "../../sync/api.ts";
import { devices as text } from "../../text/messages.ts";
import { failureOf } from "../../widgets/request.tsx";

/** A player's code works once, and `/join` has to use it to learn that it is one. */
const usedCodes = new Map<string, Reply<CodeTarget>>();

export async function findTarget(code: string): Promise<Reply<CodeTarget>> {
  const reply = usedCodes.get(code) ?? (await api("useCode", { code }));
  if (reply.kind === "ok" && reply.body.kind === "player") usedCodes.set(code, reply);
  return reply;
}

/** Gives what went wrong. The code is spent either way. */
export function joinPlayer(code: string, id: string): string | undefined {
  usedCodes.delete(code);
  if (link.peek().players.includes(id)) return text.ownCode;
  return playerSync.join(id, randomId()) ? undefined : text.cannotStore;
}

/**
 * The history goes to the player at once, since this page may be asleep by the time that the code is used: on an
 * iPhone, the other device is often the installed app.
 */
export async function makeOffer(): Promise<{ code: string } | { failure: string | undefined }> {
  // Its player may have been deleted or merged meanwhile.
  if (playerSync.state.peek() !== "reached") await playerSync.catchUp();
  const id = link.peek().players.at(-1) ?? randomId();
  const reply = await api("createPlayerCode", { id });
  if (reply.kind !== "ok") {
    playerSync.now();
    return { failure: failureOf(reply) };
  }
  if (!playerSync.join(id, randomId())) return { failure: text.cannotStore };
  // If no device has come by then, that sync deletes the player.
  setTimeout(playerSync.now, OFFER_MINUTES * 60_000 + 5000);
  return reply.body;
}
