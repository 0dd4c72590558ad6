// Joining a class by its code and a name.
import { signal } from "@preact/signals";
import type { IfNameTaken } from "../../../shared/people/class.ts";
import { type GroupTable, MAX_MEMBERS } from "../../../shared/people/group.ts";
import { looksOf } from "../../../shared/people/seat.ts";
import { watchStaying } from "../../navigation/staying.ts";
import { sync } from "../../session/network.ts";
import { randomId } from "../../session/new-game.ts";
import { database } from "../../storage/device.ts";
import { endMembership } from "../../storage/memberships.ts";
import { memberships } from "../../storage/queries.ts";
import { isPupil, type Membership } from "../../storage/records.ts";
import { runsOfPupil } from "../../storage/runs.ts";
import { type Reply, reasonOf } from "../../sync/api.ts";
import { answerForName } from "../../sync/memberships.ts";
import { pupils as text } from "../../text/messages.ts";
import { failureOf } from "../../widgets/request.tsx";
import { enterAs, patiently } from "./open-homework.ts";

/** The key of the pupil who is joining. They are left out of the list of pupils, so that the form does not move. */
export const newcomer = signal<string | undefined>(undefined);

/** The pupil who typed a name that the class already has, and is being asked "Is that you?" */
export const namesake = signal<Membership | undefined>(undefined);

/**
 * Returns the class's pupils on this device and linked ones, including those who joined offline. After a
 * merge or a personal code one seat can have two memberships, and the newer wins. A component that calls this
 * subscribes to it.
 */
export function pupilsIn(id: string): Membership[] {
  const all = memberships.value
    .filter((each) => isPupil(each) && each.id === id && each.state !== "ended" && each.name)
    .sort((one, other) => (one.order ?? 0) - (other.order ?? 0));
  return [...new Map(all.map((each) => [each.seat ?? each.key, each])).values()].sort((one, other) =>
    `${one.name}`.localeCompare(`${other.name}`),
  );
}

/** Drops a request to join, unless the pupil has played meanwhile. */
export function withdraw(key: string): Promise<void> {
  return database.write(async (transaction) => {
    const isJoining = (await transaction.get("memberships", key))?.state === "joining";
    if (isJoining && (await runsOfPupil(transaction, key)).length === 0)
      await endMembership(transaction, key);
  });
}

/** Waits for the reply to a join, and returns any error message. If the reply is slow, the pupil plays without it. */
async function followJoining(
  key: string,
  asking: Promise<Reply<unknown> | "unstored">,
): Promise<string | undefined> {
  const hasStayed = watchStaying();
  const reply = await patiently(asking);
  if (reply === "unstored") return failureOf(reply);
  const refusal = reply?.kind === "refused" && reasonOf(reply)?.code;
  if (reply?.kind === "refused" && refusal !== "name-taken") {
    // The question about the name stays open, since the pupil may yet say that they are someone else.
    if (refusal !== "card-needed") await withdraw(key);
    return refusal === "group-full" ? text.full(MAX_MEMBERS) : failureOf(reply);
  }
  const pupil = (await memberships.current()).find((each) => each.key === key);
  if (!pupil || !hasStayed()) return undefined;
  if (!pupil.isNameTaken) return enterAs(pupil);
  const isSameName = looksOf(namesake.peek()?.name ?? "") === looksOf(`${pupil.name}`);
  if (isSameName) return text.stillTaken;
  namesake.value = pupil;
  return undefined;
}

export async function joinByName({ id, title }: GroupTable, name: string): Promise<string | undefined> {
  const listed = (): Membership | undefined =>
    pupilsIn(id).find((pupil) => looksOf(`${pupil.name}`) === looksOf(name));
  const earlier = listed();
  // The teacher may have removed that pupil, which would free the name.
  if (earlier) await patiently(sync.checkMembership(earlier).then(() => memberships.current()));
  if (listed()) return text.nameTaken;
  const token = randomId();
  newcomer.value = token;
  const request = { operation: "joinGroup", id, body: { name, ifNameTaken: "refuse" } } as const;
  return followJoining(token, sync.join({ kind: "class", id, token, title, name, request }));
}

export async function answer(
  key: string,
  name: string,
  ifNameTaken: IfNameTaken,
): Promise<string | undefined> {
  const pupil = await answerForName(database, key, { name, ifNameTaken });
  return pupil && followJoining(key, sync.repeatJoin(pupil));
}
