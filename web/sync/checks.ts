// Decides when the device checks its memberships in the background. A group's open page also checks its own.
import { enqueueCheck } from "../storage/memberships.ts";
import { Note, type Transaction } from "../storage/transaction.ts";

const ROUND_MS = 4 * 3_600_000;
/**
 * A classroom's tablet may hold hundreds of memberships. So between two full rounds, a launch checks only this many
 * of the newest.
 */
const AT_LAUNCH = 10;

const LAST_ROUND = new Note("memberships checked", 0);

export type Occasion = "launch" | "waking" | "unlinked";

export async function enqueueDueChecks(
  transaction: Transaction,
  occasion: Occasion,
  now: number,
): Promise<void> {
  const held = (await transaction.find("memberships"))
    .filter(({ kind, state }) => kind !== "race" && state === "active")
    .sort((one, other) => `${other.since}`.localeCompare(`${one.since}`));
  if (held.length === 0) return;
  // The clock may have been set back.
  const isRound = occasion === "unlinked" || Math.abs(now - (await LAST_ROUND.read(transaction))) >= ROUND_MS;
  if (isRound) await LAST_ROUND.change(transaction, () => now);
  else if (occasion === "waking") return;
  for (const membership of isRound ? held : held.slice(0, AT_LAUNCH)) enqueueCheck(transaction, membership);
}
