import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { WordList } from "../../../shared/lists/list.ts";
import type { GroupTable } from "../../../shared/people/group.ts";
import { listPath } from "../../navigation/links.ts";
import { go } from "../../navigation/navigation.ts";
import { api, sync } from "../../session/network.ts";
import type { Membership } from "../../storage/records.ts";
import { groups, shell, classes as text, together } from "../../text/messages.ts";
import { Choice } from "../../ui/controls.tsx";
import { LiveText } from "../../ui/live-text.tsx";
import { saveFiles } from "../../widgets/backup.ts";
import { Confirm } from "../../widgets/confirm.tsx";
import { Invitation } from "../../widgets/invitation.tsx";
import { withOutage } from "../../widgets/outage.ts";
import { failureOf, useRequest } from "../../widgets/request.tsx";
import { Grid } from "./grid.tsx";
import { markBookOf } from "./mark-book.ts";

const VIEWS = ["invite", "results"] as const;

type View = (typeof VIEWS)[number];

/** What the page has last heard. It follows the class by itself. */
export interface ClassResults {
  members: GroupTable["members"] | undefined;
  isAway: boolean;
  refresh(): void;
}

interface TeacherProps {
  results: ClassResults;
  table: GroupTable;
  list: WordList;
  teaching: Membership;
}

/** It opens on the invitation, which may be on the classroom's wall, and shows results only when asked. */
export function Teacher(props: TeacherProps): VNode {
  const { table, list, teaching } = props;
  const [view, setView] = useState<View>("invite");
  const path = `/join/${table.code}`;
  const remove = async (): Promise<string | undefined> => {
    const reply = await sync.leaveGroup(teaching);
    if (reply.kind === "ok") go("/shelf", { replace: true });
    if (reply.kind !== "away") void sync.lookAtGroup(table.id);
    return failureOf(reply);
  };
  return (
    <>
      <Choice<View> legend={text.show} options={VIEWS} names={text.views} value={view} onChange={setView} />
      {view === "invite" ? (
        <div class="class-invitation">
          <Invitation
            path={path}
            code={table.code}
            line={text.scanOrType(<b translate={false}>{location.host + path}</b>)}
          />
        </div>
      ) : (
        <Results {...props} />
      )}
      <div class="stack apart">
        <a class="button" href={listPath(list)}>
          {text.openList}
        </a>
        <Confirm
          label={text.delete}
          question={text.deleteQuestion}
          answer={text.confirmDelete}
          attempt={remove}
        />
      </div>
    </>
  );
}

function Results({ table: { id, title }, list, teaching: { token }, results }: TeacherProps): VNode {
  const { members, isAway, refresh } = results;
  const { run, error } = useRequest();
  const remove = async (seat: number): Promise<string | undefined> => {
    const reply = await api("leaveGroup", { id, seat, token });
    refresh();
    return failureOf(reply);
  };

  const book = members && markBookOf(list, members);
  const download = async (): Promise<string | undefined> => {
    const csv = await import("./csv.ts").catch(() => undefined);
    if (csv && book) await saveFiles([csv.csvFileOf(book, title)]);
    return csv ? undefined : shell.partMissing;
  };
  const line =
    book && (book.pupils.length > 0 ? text.progress(book.pupils.length, book.finished) : text.nobody);
  return (
    <>
      <p role="status">
        <LiveText>{line ?? (isAway ? undefined : together.oneMoment)}</LiveText>
      </p>
      {error}
      {isAway && (
        <p role="alert">
          <LiveText>{withOutage(members ? groups.stale : groups.opensByItself, "getGroup")}</LiveText>
        </p>
      )}
      {!!book?.pupils.length && (
        <button type="button" class="button primary" onClick={() => run(download)}>
          {text.download}
        </button>
      )}
      {!!book?.pupils.length && <Grid book={book} language={list.language} onRemove={remove} />}
    </>
  );
}
