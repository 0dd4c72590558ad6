import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { fnv128 } from "../../../shared/hash.ts";
import type { WordList } from "../../../shared/lists/list.ts";
import { MAX_MEMBERS } from "../../../shared/people/group.ts";
import { looksOf } from "../../../shared/people/seat.ts";
import { go } from "../../navigation/navigation.ts";
import { classSync } from "../../session/network.ts";
import { randomId } from "../../session/new-game.ts";
import { changeRun, dropRun, findRun, goAgain, keepRun, runPath, runs } from "../../session/runs.ts";
import { classPlaces } from "../../storage/memberships.ts";
import { lengthOf, type Pupil } from "../../storage/runs.ts";
import { classes as text } from "../../text/messages.ts";
import { Item } from "../../ui/controls.tsx";
import { moreIcons } from "../../ui/more-icons.ts";
import { NameForm } from "../../widgets/name-form.tsx";
import { failureOf } from "../../widgets/request.tsx";

/** How long a pupil waits to hear that the class has room. After that they play, and are seated when it answers. */
const PATIENCE_MS = 3000;

/** The token of the pupil who has just given a name, and is not yet listed, so that the form stays where it is. */
const newcomer = signal<string | undefined>(undefined);

/** Those who have a seat, here or on a linked device, and those who began offline. A component that asks follows them. */
function pupilsIn(id: string): Pupil[] {
  const places = classPlaces.value.places.filter(({ group }) => group === id);
  const seated = places.flatMap(({ token, pupil, ended }) =>
    pupil && !ended ? { group: id, token, name: pupil.name, sent: [] } : [],
  );
  const unseated = runs.value.runs.flatMap(({ pupil }) =>
    pupil?.group === id && !places.some(({ token }) => token === pupil.token) ? pupil : [],
  );
  return [...seated, ...unseated].sort((one, other) => one.name.localeCompare(other.name));
}

/** Gives the run's id. Its games' ids come from the token, so a linked device goes on where this one stopped. */
function keepRunOf(pupil: Pupil, list: WordList): string {
  const id = fnv128(pupil.token);
  keepRun(findRun(id) ?? { id, list, seed: pupil.token, done: 0, pupil });
  return id;
}

/** Where pupils take turns, a summary shows only at the end of play. A finished pupil's name begins a practice. */
function resume(pupil: Pupil, list: WordList, isShared: boolean): void {
  const id = keepRunOf(pupil, list);
  if (isShared)
    changeRun(id, (run) => (run.done < lengthOf(run) ? {} : goAgain(list.entries.map(({ word }) => word))));
  go(runPath(id));
}

async function begin(id: string, list: WordList, name: string): Promise<string | undefined> {
  if (pupilsIn(id).some((pupil) => looksOf(pupil.name) === looksOf(name))) return text.nameTaken;
  const from = location.href;
  const pupil = { group: id, token: randomId(), name, sent: [] };
  newcomer.value = pupil.token;
  // The token is stored before it is sent, so that a reload meanwhile cannot lose the seat.
  const runId = keepRunOf(pupil, list);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const reply = await Promise.race([classSync.join(pupil, list.title), late]);
  if (reply?.kind === "refused") {
    dropRun(runId);
    return reply.problem.reason?.code === "group-full" ? text.full(MAX_MEMBERS) : failureOf(reply);
  }
  classSync.now();
  if (location.href === from) go(runPath(runId));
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
  const pupils = pupilsIn(id).filter(({ token }) => token !== newcomer.value);
  return (
    <>
      {pupils.length > 0 && (
        <>
          <h2>{text.whoIsPlaying}</h2>
          <div class="items">
            {pupils.map((pupil) => (
              <Item
                key={pupil.token}
                icon={moreIcons.forward}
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
