import { addressOf } from "../../../shared/people/race.ts";
import { sync } from "../../session/network.ts";
import { randomId } from "../../session/new-game.ts";
import { database } from "../../storage/device.ts";
import { activeIn, endMembership } from "../../storage/memberships.ts";
import { memberships } from "../../storage/queries.ts";
import { failureOf } from "../../widgets/request.tsx";

/**
 * `seen` refreshes the snapshot before the seat is stored. Otherwise the screen would think that the seat had
 * been removed.
 */
export async function join(id: string, name: string, seen: () => Promise<void>): Promise<string | undefined> {
  const { base } = addressOf(id);
  // A player who joins again must have been removed, so their old membership is ended.
  for (const { key } of activeIn(memberships.value, "race", base))
    await database.write((transaction) => endMembership(transaction, key));
  const request = { operation: "joinRace", id, body: { name } } as const;
  const reply = await sync.join({ kind: "race", id: base, token: randomId(), request }, seen);
  // The form stays busy until the screen has the seat, so that it cannot be submitted twice.
  await memberships.current();
  return failureOf(reply);
}
