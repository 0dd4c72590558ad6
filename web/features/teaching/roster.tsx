import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { MAX_MEMBERS } from "../../../shared/people/group.ts";
import { parseName } from "../../../shared/people/seat.ts";
import { api } from "../../session/network.ts";
import { randomId } from "../../session/new-game.ts";
import { groups, teaching as text } from "../../text/messages.ts";
import { explain } from "../../text/reasons.ts";
import { Icon } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { SeatName } from "../../ui/seat-name.tsx";
import { Confirm } from "../../widgets/confirm.tsx";
import { Rename } from "../../widgets/rename.tsx";
import { useRequest } from "../../widgets/request.tsx";
import { useCards } from "./cards.tsx";
import { byName, type Pupil, plainName } from "./mark-book.ts";
import { MAX_PASTED_LENGTH, readNames } from "./names.ts";
import { TableButtons } from "./table-buttons.tsx";
import { classPath, type Teaching } from "./teaching.ts";

/** The pupils: adding them, their cards, and what can be done about each. */
export function Roster({ teaching }: { teaching: Teaching }): VNode {
  const { id, table } = teaching;
  const pupils = byName(table.members);
  const [openSeat, setOpenSeat] = useState<number>();
  const [renewals, setRenewals] = useState(0);
  const { cards } = useCards(teaching, renewals);
  const codeOf = ({ seat }: Pupil): string | undefined => cards?.find((card) => card.seat === seat)?.code;
  return (
    <>
      <AddPupils teaching={teaching} />
      {pupils.length > 0 && (
        <>
          <h2>
            <LiveText>{text.pupilCount(pupils.length)}</LiveText>
          </h2>
          <div class="class-actions">
            <a class="button primary" href={classPath(id, "cards")}>
              {text.printCards}
            </a>
            {table.lists?.length === 0 && (
              <a class="button" href={`/groups/${id}/lists`}>
                {text.newList}
              </a>
            )}
          </div>
          <ul class="roster">
            {pupils.map((pupil) => (
              <li key={pupil.seat}>
                <button
                  type="button"
                  aria-expanded={pupil.seat === openSeat}
                  onClick={({ detail }) =>
                    detail < 2 && setOpenSeat(pupil.seat === openSeat ? undefined : pupil.seat)
                  }
                >
                  <Icon path={icons.forward} />
                  <SeatName {...pupil} />
                  <code translate={false}>{codeOf(pupil)}</code>
                </button>
                {pupil.seat === openSeat && (
                  <PupilActions
                    teaching={teaching}
                    pupil={pupil}
                    pupils={pupils}
                    renewals={renewals}
                    onRenewed={() => setRenewals(renewals + 1)}
                  />
                )}
              </li>
            ))}
          </ul>
          <TableButtons
            rows={() => [
              [text.columns.pupil, text.columns.code],
              ...pupils.map((pupil) => [plainName(pupil), codeOf(pupil)]),
            ]}
            name={`${table.title} ${text.tabs.pupils}`}
          />
        </>
      )}
    </>
  );
}

function AddPupils({ teaching: { id, token, table, after } }: { teaching: Teaching }): VNode {
  const [pasted, setPasted] = useState("");
  const { run, isBusy, error } = useRequest();
  const isTooLong = pasted.length > MAX_PASTED_LENGTH;
  const present = table.members.map(({ name }) => name);
  const { names, repeated, refused } = readNames(isTooLong ? "" : pasted, present);
  const isTooMany = isTooLong || present.length + names.length > MAX_MEMBERS;
  const problems = isTooMany
    ? [text.tooManyPupils(MAX_MEMBERS)]
    : refused.slice(0, 1).map(({ name, reason }) => text.aboutName(name, explain(reason)));
  const add = async (): Promise<string | undefined> => {
    const failure = after(await api("postRoster", { id, token, body: { names } }));
    if (!failure) setPasted("");
    return failure;
  };
  return (
    <div class="stack">
      <div class="field">
        <label for="names">{text.names}</label>
        <textarea
          id="names"
          autocomplete="off"
          autoCorrect="off"
          spellcheck={false}
          rows={pasted || present.length === 0 ? 5 : 1}
          value={pasted}
          onInput={({ currentTarget }) => setPasted(currentTarget.value)}
        />
      </div>
      {present.length === 0 && !pasted && <p class="fine">{text.aboutNames}</p>}
      {names.length > 0 && !isTooMany && (
        <ul class="name-chips" aria-label={text.toBeAdded} translate={false}>
          {names.map((name) => (
            <li key={name}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      )}
      <p class="report" role="status">
        <LiveText>
          {repeated.length > 0 && !isBusy ? text.repeated([...new Set(repeated)]) : undefined}
        </LiveText>
      </p>
      <p class="error report" role="alert">
        <LiveText>{problems[0]}</LiveText>
      </p>
      {error}
      {names.length > 0 && problems.length === 0 && (
        <button type="button" class="button primary" aria-busy={isBusy} onClick={() => run(add)}>
          <LiveText>{text.add(names.length)}</LiveText>
        </button>
      )}
    </div>
  );
}

interface PupilProps {
  teaching: Teaching;
  pupil: Pupil;
  pupils: Pupil[];
  /** How many codes have been replaced. */
  renewals: number;
  onRenewed(): void;
}

function PupilActions({
  teaching: { id, token, after },
  pupil,
  pupils,
  renewals,
  onRenewed,
}: PupilProps): VNode {
  const { seat } = pupil;
  const name = <SeatName {...pupil} />;
  const [intoSeat, setIntoSeat] = useState("");
  const into = pupils.find((other) => `${other.seat}` === intoSeat);
  const nonce = useRef(randomId());
  const rename = async (typed: string): Promise<string | undefined> => {
    const parsed = parseName(typed);
    return parsed.ok
      ? after(await api("renamePupil", { id, seat, token, body: { name: parsed.name } }))
      : explain(parsed.reason);
  };
  const renew = async (): Promise<string | undefined> => {
    const failure = after(
      await api("replacePupilCode", { id, seat, token, query: { nonce: nonce.current } }),
    );
    if (failure) return failure;
    nonce.current = randomId();
    onRenewed();
    return undefined;
  };
  return (
    <div class="class-card unexpected">
      <div class="class-actions">
        <a class="button" href={classPath(id, "cards", seat)}>
          {text.printCard}
        </a>
        <Rename label={text.renamePupil} field={text.pupilName} value={pupil.name} attempt={rename} />
        <Confirm
          key={renewals}
          label={text.newCode}
          question={text.newCodeQuestion(name)}
          answer={text.confirmReplace}
          attempt={renew}
        />
        <Confirm
          label={groups.remove}
          question={groups.removeQuestion(name)}
          answer={groups.remove}
          attempt={async () => after(await api("leaveGroup", { id, seat, token }))}
        />
      </div>
      {pupils.length > 1 && (
        <div class="field">
          <label for="into">{text.sameAs}</label>
          <select
            id="into"
            translate={false}
            value={intoSeat}
            onChange={({ currentTarget }) => setIntoSeat(currentTarget.value)}
          >
            <option value="">{text.nobodyElse}</option>
            {pupils
              .filter((other) => other !== pupil)
              .map((other) => (
                <option key={other.seat} value={other.seat}>
                  {plainName(other)}
                </option>
              ))}
          </select>
        </div>
      )}
      {into && (
        <Confirm
          key={into.seat}
          label={text.merge}
          question={text.mergeQuestion(name, <SeatName {...into} />)}
          answer={text.merge}
          attempt={async () => after(await api("mergePupil", { id, seat, token, body: { into: into.seat } }))}
        />
      )}
    </div>
  );
}
