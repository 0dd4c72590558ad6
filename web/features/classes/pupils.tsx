import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { WordList } from "../../../shared/lists/list.ts";
import { MAX_MEMBERS } from "../../../shared/people/group.ts";
import { looksOf } from "../../../shared/people/seat.ts";
import { sync } from "../../session/network.ts";
import { randomId } from "../../session/new-game.ts";
import { goAgain, showRun } from "../../session/runs.ts";
import { database, writeIfPossible } from "../../storage/device.ts";
import { endMembership } from "../../storage/memberships.ts";
import { memberships, runs } from "../../storage/queries.ts";
import type { Membership, Run } from "../../storage/records.ts";
import { isPupil } from "../../storage/records.ts";
import { changeRun, lengthOf, pupilRunId } from "../../storage/runs.ts";
import { reasonOf } from "../../sync/api.ts";
import { classes as text } from "../../text/messages.ts";
import { Item } from "../../ui/controls.tsx";
import * as icons from "../../ui/icons.ts";
import { NameForm } from "../../widgets/name-form.tsx";
import { failureOf } from "../../widgets/request.tsx";

/** How long a pupil waits to hear that the class has room. After that they play, and are seated when it answers. */
const PATIENCE_MS = 3000;

/** The token of the pupil who has just given a name, and is not yet listed, so that the form stays where it is. */
const newcomer = signal<string | undefined>(undefined);

/** Those who have a seat, here or on a linked device, and those who began offline. A component that asks follows them. */
function pupilsIn(id: string): Membership[] {
  return memberships.value
    .filter((each) => isPupil(each) && each.id === id && each.state !== "ended" && each.name)
    .sort((one, other) => `${one.name}`.localeCompare(`${other.name}`));
}

/** Its games' ids come from the key, so a linked device goes on where this one stopped. */
function runOf({ id = "", key, name = "" }: Pick<Membership, "id" | "key" | "name">, list: WordList): Run {
  return { id: pupilRunId(key), list, seed: key, done: 0, pupil: { group: id, name } };
}

/** Where pupils take turns, a summary shows only at the end of play. A finished pupil's name begins a practice. */
function resume(pupil: Membership, list: WordList, isShared: boolean): void {
  const run = runOf(pupil, list);
  const stored = runs.value.find(({ id }) => id === run.id);
  const again = goAgain(list.entries.map(({ word }) => word));
  if (isShared && stored && stored.done >= lengthOf(stored))
    void writeIfPossible((transaction) => changeRun(transaction, run.id, again));
  showRun(run);
}

function patience(): Promise<undefined> {
  return new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
}

async function begin(id: string, list: WordList, name: string): Promise<string | undefined> {
  const from = location.href;
  const namesake = (): Membership | undefined =>
    pupilsIn(id).find((pupil) => looksOf(`${pupil.name}`) === looksOf(name));
  const earlier = namesake();
  // The teacher may have removed them, which frees the name.
  if (earlier)
    await Promise.race([sync.checkMembership(earlier).then(() => memberships.current()), patience()]);
  if (namesake()) return text.nameTaken;
  const token = randomId();
  newcomer.value = token;
  const request = { operation: "joinGroup", id, body: { name } } as const;
  const reply = await Promise.race([
    sync.join({ kind: "class", id, token, title: list.title, name, request }),
    patience(),
  ]);
  if (reply === "unstored") return failureOf(reply);
  if (reply?.kind === "refused") {
    await database.write((transaction) => endMembership(transaction, token));
    return reasonOf(reply)?.code === "group-full" ? text.full(MAX_MEMBERS) : failureOf(reply);
  }
  if (location.href === from) showRun(runOf({ id, key: token, name }, list));
  return undefined;
}

/** Who is playing. It shows nothing of how anyone did. */
export function Pupils({ id, list }: { id: string; list: WordList }): VNode {
  // Not before this screen goes: the board may take a moment to load.
  useEffect(
    () => () => {
      newcomer.value = undefined;
    },
    [],
  );
  const pupils = pupilsIn(id).filter(({ key }) => key !== newcomer.value);
  return (
    <>
      {pupils.length > 0 && (
        <>
          <h2>{text.whoIsPlaying}</h2>
          <div class="items">
            {pupils.map((pupil) => (
              <Item
                key={pupil.key}
                icon={icons.forward}
                title={<bdi translate={false}>{pupil.name}</bdi>}
                onClick={() => resume(pupil, list, pupils.length > 1)}
              />
            ))}
          </div>
          <h2>{text.someoneElse}</h2>
        </>
      )}
      <NameForm key="name" submit={text.start} isShared onName={(name) => begin(id, list, name)} />
      <p class="fine">{text.whoSees()}</p>
    </>
  );
}
