// Input that a round's end left waiting. The board had said that it was kept, so the player is told.
import type { RaceSnapshot } from "../../shared/people/race.ts";
import { database, writeIfPossible } from "../storage/device.ts";
import { askSealed, keyOf, type SealedAddress } from "../sync/sealed-game.ts";
import { sealed as text } from "../text/messages.ts";
import { api } from "./network.ts";
import { notice } from "./notices.ts";

const READING_MS = 4000;

let told: { line: string; at: number } | undefined;

/** Shows the notice, once for each round. Gives false if it must be tried again. */
export async function tellUnplayed({ id, round, rounds }: RaceSnapshot, token: string): Promise<boolean> {
  const address: SealedAddress = { kind: "races", id, token };
  const key = keyOf(address);
  const record = await database.read((transaction) => transaction.get("sealed", key)).catch(() => undefined);
  const { pending, queue, unplayed = [] } = record ?? {};
  // The move that was sent may have been played, and only its answer lost.
  const answer = pending && (await askSealed(api, address, pending));
  if (answer && "retryAfterMs" in answer) return false;
  const names = [...(answer?.refusal ? (queue?.sent ?? []) : []), ...unplayed];
  if (names.length === 0) return true;
  await writeIfPossible(async (transaction) => transaction.delete("sealed", key));
  told = { line: rounds > 1 ? text.roundEndedBefore(round, names) : text.endedBefore(names), at: Date.now() };
  notice.value = told.line;
  return true;
}

/** Gives the next round's board its room back, if there has been time to read the notice. */
export function withdrawUnplayed(): void {
  if (told && notice.peek() === told.line && Date.now() > told.at + READING_MS) notice.value = undefined;
}
