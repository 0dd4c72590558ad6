import type { VNode } from "preact";
import type { Membership } from "../../storage/records.ts";
import { groups as text } from "../../text/messages.ts";
import { useRequest } from "../../widgets/request.tsx";
import { openGroup } from "./actions.ts";

/** Replaces the invitation while the group is closed. */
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
