import "./teaching.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GroupTable } from "../../../shared/people/group.ts";
import { go, settle } from "../../navigation/navigation.ts";
import { watchStaying } from "../../navigation/staying.ts";
import { api, sync } from "../../session/network.ts";
import type { Membership } from "../../storage/records.ts";
import { groups, teaching as text } from "../../text/messages.ts";
import { Choice } from "../../ui/controls.tsx";
import { LiveText } from "../../ui/live-text.tsx";
import { Page } from "../../ui/page.tsx";
import { Confirm } from "../../widgets/confirm.tsx";
import { Invitation } from "../../widgets/invitation.tsx";
import { withOutage } from "../../widgets/outage.ts";
import { Rename } from "../../widgets/rename.tsx";
import { failureOf, useRequest } from "../../widgets/request.tsx";
import { Cards } from "./cards.tsx";
import { KeyOffer, KeyPage } from "./key.tsx";
import { MarksTab } from "./marks.tsx";
import { Results } from "./results.tsx";
import { Roster } from "./roster.tsx";
import { withTitle } from "./start.tsx";
import { classPath, TABS, type Tab, type Teaching } from "./teaching.ts";
import { Waiting } from "./waiting.tsx";

interface TeacherProps {
  /** The class as stored on this device, which includes no pupils. */
  stored: GroupTable;
  /** The whole class, kept up to date. It is undefined until the server has answered. */
  table: GroupTable | undefined;
  membership: Membership;
  fragment: string;
  isAway: boolean;
  refresh(): void;
}

/**
 * A class as its teacher sees it. The tab is kept in the address, so that reloading the invitation on a
 * projector shows no names.
 */
export function Teacher({ stored, table, membership, fragment, isAway, refresh }: TeacherProps): VNode {
  const { id, title, code, open } = table ?? stored;
  const [[view, item], setPlace] = useState<(string | undefined)[]>(fragment.split("/"));
  const teaching: Teaching | undefined = table && {
    id,
    token: membership.token,
    table,
    after(reply) {
      refresh();
      return failureOf(reply);
    },
  };
  if (view === "cards" && teaching) return <Cards teaching={teaching} seat={item} />;
  if (view === "key" && teaching) return <KeyPage teaching={teaching} membership={membership} />;

  const tab = TABS.find((each) => each === view) ?? "results";
  const show = (next: Tab, listId?: string): void => {
    setPlace([next, listId]);
    settle(classPath(id, next, listId));
  };
  const remove = async (): Promise<string | undefined> => {
    const hasStayed = watchStaying();
    const reply = await sync.leaveGroup(membership);
    if (reply.kind === "ok" && hasStayed()) go("/shelf", { replace: true });
    if (reply.kind !== "away") void sync.lookAtGroup(id);
    return failureOf(reply);
  };
  const path = `/join/${code}`;
  return (
    <Page title={title} isUsersText>
      <div class="class-tabs">
        <Choice<Tab>
          legend={text.show}
          isLegendHidden
          options={TABS}
          names={text.tabs}
          value={tab}
          onChange={show}
        />
      </div>
      {isAway && tab !== "invite" && (
        <p role="alert">
          <LiveText>{withOutage(table ? groups.stale : groups.opensByItself, "getGroup")}</LiveText>
        </p>
      )}
      {tab === "invite" && open === false && <p>{text.closed}</p>}
      {tab === "invite" && open !== false && (
        <div class="class-invitation">
          <Invitation
            path={path}
            code={code}
            line={text.scanOrType(<b translate={false}>{location.host + path}</b>)}
          />
        </div>
      )}
      {tab !== "invite" && !teaching && !isAway && <Waiting />}
      {teaching && !table?.keyMade && <KeyOffer id={id} />}
      {teaching && tab === "results" && <Results teaching={teaching} listId={item} show={show} />}
      {teaching && tab === "marks" && <MarksTab teaching={teaching} show={show} />}
      {teaching && tab === "pupils" && <Roster teaching={teaching} />}
      <section class="class-actions apart" aria-label={text.theClass}>
        {teaching && <Managing teaching={teaching} />}
        <Confirm
          label={text.delete}
          question={text.deleteQuestion}
          answer={groups.confirmDelete}
          attempt={remove}
        />
      </section>
    </Page>
  );
}

function Managing({ teaching: { id, token, table, after } }: { teaching: Teaching }): VNode {
  const { run, isBusy, error } = useRequest();
  const change = async (body: { title?: string; open?: boolean }): Promise<string | undefined> =>
    after(await api("changeGroup", { id, token, body }));
  return (
    <>
      <a class="button" href={classPath(id, "key")}>
        {text.key}
      </a>
      <Rename
        label={text.rename}
        field={text.className}
        value={table.title}
        attempt={(typed) => withTitle(typed, (title) => change({ title }))}
      />
      {table.open ? (
        <Confirm
          label={text.close}
          question={text.closeQuestion}
          answer={text.confirmClose}
          attempt={() => change({ open: false })}
        />
      ) : (
        <button
          type="button"
          class="button"
          aria-busy={isBusy}
          onClick={() => run(() => change({ open: true }))}
        >
          {text.reopen}
        </button>
      )}
      {error}
    </>
  );
}
