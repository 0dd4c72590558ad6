import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { GroupTable } from "../../../shared/people/group.ts";
import { chosenPupil } from "../../session/homework.ts";
import { memberships } from "../../storage/queries.ts";
import type { Membership } from "../../storage/records.ts";
import { pupils as text } from "../../text/messages.ts";
import { Item } from "../../ui/controls.tsx";
import * as icons from "../../ui/icons.ts";
import { NameForm } from "../../widgets/name-form.tsx";
import { useRequest } from "../../widgets/request.tsx";
import { joinByName, namesake, newcomer, pupilsIn } from "./joining.ts";
import { Namesake } from "./namesake.tsx";
import { enterAs } from "./open-homework.ts";
import { Overview } from "./overview.tsx";

function forgetWhoIsPlaying(): void {
  for (const each of [chosenPupil, namesake, newcomer]) each.value = undefined;
}

/** A class as its pupils see it: who is playing, and then that pupil's lists. */
export function Pupils({ table }: { table: GroupTable }): VNode {
  // The pupil is forgotten only on unmount, since this screen stays visible while the board loads.
  useEffect(() => forgetWhoIsPlaying, []);
  const chosen = memberships.value.find(
    ({ key, id, state }) => key === chosenPupil.value && id === table.id && state !== "ended",
  );
  if (chosen) return <Overview pupil={chosen} onLeave={forgetWhoIsPlaying} />;
  return namesake.value ? (
    <Namesake key={namesake.value.name} pupil={namesake.value} />
  ) : (
    <WhoIsPlaying table={table} />
  );
}

/** The device is shared, so this screen shows nobody's results. */
function WhoIsPlaying({ table }: { table: GroupTable }): VNode {
  const { run, error } = useRequest();
  const pupils = pupilsIn(table.id).filter(({ key }) => key !== newcomer.value);
  const choose = (pupil: Membership): void => {
    if (pupil.isNameTaken) namesake.value = pupil;
    else run(() => enterAs(pupil));
  };
  return (
    <>
      {pupils.length > 0 && (
        <>
          <h2>{text.whoIsPlaying}</h2>
          <div class="items unexpected">
            {pupils.map((pupil) => (
              <Item
                key={pupil.key}
                icon={icons.forward}
                title={<bdi translate={false}>{pupil.name}</bdi>}
                onClick={() => choose(pupil)}
              />
            ))}
            {error}
          </div>
          <h2>{text.someoneElse}</h2>
        </>
      )}
      {table.open && (
        <NameForm key="name" submit={text.start} isShared onName={(name) => joinByName(table, name)} />
      )}
      <a class="button" href="/join">
        {text.scanCard}
      </a>
      <p class="fine">{text.whoSees()}</p>
    </>
  );
}
