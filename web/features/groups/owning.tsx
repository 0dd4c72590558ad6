import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GroupTable } from "../../../shared/people/group.ts";
import type { Membership } from "../../storage/records.ts";
import { groups as text, together } from "../../text/messages.ts";
import { useRequest } from "../../widgets/request.tsx";
import { openGroup, renameGroup } from "./actions.ts";

/** In place of the invitation, which a closed group would refuse. */
export function Closed({ owning }: { owning: Membership | undefined }): VNode {
  const { run, isBusy, error } = useRequest();
  if (!owning) return <p>{text.closedToMember}</p>;
  return (
    <div class="stack">
      <p>{text.closedToOwner}</p>
      {error}
      <div class="buttons unexpected">
        <button type="button" class="button" aria-busy={isBusy} onClick={() => run(() => openGroup(owning))}>
          {text.reopen}
        </button>
      </div>
    </div>
  );
}

export function Rename({ table, owning }: { table: GroupTable; owning: Membership }): VNode {
  const [isEditing, setEditing] = useState<boolean>();
  const { run, isBusy, error } = useRequest();
  const field = useRef<HTMLInputElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isEditing !== undefined) (isEditing ? field : opener).current?.focus();
    field.current?.form?.scrollIntoView({ block: "nearest" });
  }, [isEditing]);
  if (!isEditing)
    return (
      <button type="button" class="button" ref={opener} onClick={() => setEditing(true)}>
        {text.rename}
      </button>
    );
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    run(async () => {
      const failure = await renameGroup(owning, field.current?.value ?? "");
      if (!failure) setEditing(false);
      return failure;
    });
  };
  return (
    <form class="stack" onSubmit={onSubmit}>
      <div class="field">
        <label for="title">{text.title}</label>
        <input id="title" autocomplete="off" ref={field} defaultValue={table.title} />
      </div>
      {error}
      <div class="buttons unexpected">
        <button type="button" class="button" onClick={() => setEditing(false)}>
          {together.cancel}
        </button>
        <button type="submit" class="button primary" aria-busy={isBusy}>
          {text.confirmRename}
        </button>
      </div>
    </form>
  );
}
