import "./groups.css";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { addDays } from "../../../shared/dates.ts";
import { dailyPath } from "../../../shared/links/daily-path.ts";
import { type GroupTable, KEPT_WEEKS, MAX_MEMBERS, TOP_POINTS } from "../../../shared/people/group.ts";
import { today } from "../../browser/clock.ts";
import { withLanguage } from "../../play/caption.ts";
import { waitingDaily } from "../../session/at-hand.ts";
import { wordLanguage } from "../../storage/preferences.ts";
import { memberships } from "../../storage/queries.ts";
import { shell, groups as text, together } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { Message } from "../../ui/message.tsx";
import { Page } from "../../ui/page.tsx";
import { TurnButton } from "../../ui/turn-button.tsx";
import { Confirm } from "../../widgets/confirm.tsx";
import { Invitation } from "../../widgets/invitation.tsx";
import { NameForm } from "../../widgets/name-form.tsx";
import { withOutage } from "../../widgets/outage.ts";
import { Rename } from "../../widgets/rename.tsx";
import { deleteGroup, joinGroup, leaveGroup, renameGroup, seatsIn } from "./actions.ts";
import { MemberName } from "./member-name.tsx";
import { Closed } from "./owning.tsx";
import { Table } from "./table.tsx";
import type { GroupVisit } from "./visit.ts";

export function GroupScreen({ visit }: { visit: GroupVisit }): VNode {
  // The invitation stays at the top after the first person joins, since others may be scanning its QR code.
  const wasAlone = useRef(false);
  const connection = visit.connection.value;
  const table = visit.latest.value;
  const wasMember = memberships.value.some(
    ({ kind, id, state }) => kind === "group" && id === visit.id && state !== "joining",
  );
  const isShutOut = connection === "gone" || connection === "closed";
  if (isShutOut && memberships.value.some(({ id, isLost }) => id === visit.id && isLost))
    return <Message title={text.lost}>{text.lostLine}</Message>;
  if (connection === "closed") return <Message title={text.closed}>{text.closedLine}</Message>;
  if (connection === "gone") {
    const [title, line] = wasMember ? [text.deleted, text.deletedLine] : [text.unknown, text.unknownLine];
    return <Message title={title}>{line}</Message>;
  }
  if (!table) {
    const [title, line] =
      connection === "away"
        ? [text.unreached, withOutage(text.opensByItself, "getGroup")]
        : [text.opening, together.oneMoment];
    return <Message title={title}>{line}</Message>;
  }

  const { mine, owning } = seatsIn(table);
  const isMember = mine.length > 0;
  wasAlone.current ||= table.members.length === 1 && mine.some(({ seat }) => seat === table.members[0]?.seat);
  const next = isMember && waitingDaily("in-and-out", table.language);
  const invitation = (
    <>
      <h2>{text.invite}</h2>
      {/* A table that an earlier release stored has no `open` field. */}
      {table.open === false ? (
        <Closed owning={owning} />
      ) : (
        <Invitation path={`/groups/${table.id}`} code={table.code} line={text.scanOrType} />
      )}
    </>
  );
  return (
    <Page title={table.title} isUsersText>
      {connection === "away" && (
        <p role="alert">
          <LiveText>{withOutage(text.stale, "getGroup")}</LiveText>
        </p>
      )}
      {!isMember && <Joining table={table} wasMember={wasMember} />}
      {isMember && wasAlone.current && invitation}
      <Days visit={visit} table={visit.earlier.value ?? table} />
      {table.language !== wordLanguage.value && <p>{text.otherLanguage(table.language)}</p>}
      {next && (
        <a class="button primary" key={next} href={dailyPath(next, table.language, today.value)}>
          {text.playNext(shell.games[next])}
        </a>
      )}
      <p class="fine">{text.scoring(TOP_POINTS)}</p>
      <PastWeeks table={table} />
      {isMember && !wasAlone.current && invitation}
      {isMember && <Leaving table={table} />}
    </Page>
  );
}

function Joining({ table, wasMember }: { table: GroupTable; wasMember: boolean }): VNode {
  const isFull = table.members.length >= MAX_MEMBERS;
  return (
    <>
      {wasMember && <p role="status">{text.noLongerIn}</p>}
      {!wasMember && !isFull && <p>{text.invited}</p>}
      {isFull ? (
        <p role="status">{text.full(MAX_MEMBERS)}</p>
      ) : (
        <NameForm submit={text.join} onName={(name) => joinGroup(table.id, name)} />
      )}
    </>
  );
}

function Days({ visit, table }: { visit: GroupVisit; table: GroupTable }): VNode {
  const isHere = visit.connection.value === "here";
  const turn = (days: number) => () => visit.turnTo(addDays(visit.date, days));
  return (
    <section class="group-days">
      <div class="group-day">
        <TurnButton
          way="back"
          label={text.previousDay}
          possible={isHere && table.date > addDays(today.value, -7 * KEPT_WEEKS)}
          onTurn={turn(-1)}
        />
        <h2 aria-live="polite">
          <LiveText>
            {withLanguage(text.day(table.date, table.date === today.value), table.language)}
          </LiveText>
        </h2>
        <TurnButton way="forward" label={text.nextDay} possible={!!visit.earlier.value} onTurn={turn(1)} />
      </div>
      <Table table={table} />
    </section>
  );
}

function PastWeeks({ table: { pastWeeks, members } }: { table: GroupTable }): VNode | null {
  if (pastWeeks.length === 0) return null;
  return (
    <>
      <h2>{text.pastWeeks}</h2>
      <ul class="past-weeks">
        {pastWeeks.map(({ monday, points, seats }) => (
          <li key={`${monday}${points}${seats}`}>
            <span>
              {seats.length === 0 && text.formerMember}
              {members
                .filter(({ seat }) => seats.includes(seat))
                .map((member) => (
                  <MemberName key={member.seat} member={member} members={members} />
                ))}
            </span>
            <small>{[text.weekOf(monday), text.points(points)].join(" · ")}</small>
          </li>
        ))}
      </ul>
    </>
  );
}

function Leaving({ table }: { table: GroupTable }): VNode {
  const { mine, owning } = seatsIn(table);
  return (
    <div class="stack apart">
      {owning && (
        <Rename
          label={text.rename}
          field={text.title}
          value={table.title}
          attempt={(typed) => renameGroup(owning, typed)}
        />
      )}
      <Confirm
        label={text.leave}
        question={text.leaveQuestion(!!owning, table.members.length === mine.length)}
        answer={text.confirmLeave}
        attempt={() => leaveGroup(mine)}
      />
      {owning && (
        <Confirm
          label={text.delete}
          question={text.deleteQuestion}
          answer={text.confirmDelete}
          attempt={() => deleteGroup(owning, mine)}
        />
      )}
    </div>
  );
}
