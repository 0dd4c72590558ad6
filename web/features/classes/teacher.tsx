import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { WordList } from "../../../shared/lists/list.ts";
import type { GroupTable } from "../../../shared/people/group.ts";
import { onWake } from "../../browser/wake.ts";
import { listPath } from "../../navigation/links.ts";
import { go } from "../../navigation/navigation.ts";
import { api, sync } from "../../session/network.ts";
import type { Membership } from "../../storage/records.ts";
import { shell, classes as text, together } from "../../text/messages.ts";
import { Choice } from "../../ui/controls.tsx";
import { LiveText } from "../../ui/live-text.tsx";
import { saveFiles } from "../../widgets/backup.ts";
import { Confirm } from "../../widgets/confirm.tsx";
import { Invitation } from "../../widgets/invitation.tsx";
import { failureOf, useRequest } from "../../widgets/request.tsx";
import { Grid } from "./grid.tsx";
import { markBookOf } from "./mark-book.ts";

const VIEWS = ["invite", "results"] as const;

type View = (typeof VIEWS)[number];

interface TeacherProps {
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

/** Read on opening, on waking and when asked, and never polled. */
function Results({ table: { id, title }, list, teaching: { token } }: TeacherProps): VNode {
  const [members, setMembers] = useState<GroupTable["members"]>();
  const { run, isBusy, error } = useRequest();
  const read = async (): Promise<string | undefined> => {
    const reply = await sync.lookAtGroup(id);
    if (reply.kind === "ok") setMembers(reply.body.members);
    return failureOf(reply);
  };
  useEffect(() => {
    run(read);
    return onWake(() => run(read));
  }, []);
  const remove = async (seat: number): Promise<string | undefined> =>
    failureOf(await api("leaveGroup", { id, seat, token })) ?? read();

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
        <LiveText>{line ?? (isBusy ? together.oneMoment : undefined)}</LiveText>
      </p>
      {error}
      <div class="buttons">
        <button type="button" class="button" aria-busy={isBusy} onClick={() => run(read)}>
          {text.refresh}
        </button>
        {!!book?.pupils.length && (
          <button type="button" class="button primary" onClick={() => run(download)}>
            {text.download}
          </button>
        )}
      </div>
      {!!book?.pupils.length && <Grid book={book} language={list.language} onRemove={remove} />}
    </>
  );
}
