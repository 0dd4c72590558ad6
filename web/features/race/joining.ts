import { addressOf } from "../../../shared/people/race.ts";
import { sync } from "../../session/network.ts";
import { randomId } from "../../session/new-game.ts";
import { database } from "../../storage/device.ts";
import { activeIn, endMembership } from "../../storage/memberships.ts";
import { memberships } from "../../storage/queries.ts";
import { failureOf } from "../../widgets/request.tsx";

/** `seen` brings the new seat into the snapshot first, or the screen would take it for one that was removed. */
export async function join(id: string, name: string, seen: () => Promise<void>): Promise<string | undefined> {
  const { base } = addressOf(id);
  // Whoever joins again has been removed, and that seat is of no more use.
  for (const { key } of activeIn(memberships.value, "race", base))
    await database.write((transaction) => endMembership(transaction, key));
  const request = { operation: "joinRace", id, body: { name } } as const;
  const reply = await sync.join({ kind: "race", id: base, token: randomId(), request }, seen);
  // Until the screen has the seat, its form would take another tap.
  await memberships.current();
  return failureOf(reply);
}
