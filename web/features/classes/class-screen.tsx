import "./classes.css";
import type { VNode } from "preact";
import type { GroupTable } from "../../../shared/people/group.ts";
import { describeList } from "../../play/caption.ts";
import { Page } from "../../ui/page.tsx";
import { Pupils } from "./pupils.tsx";

interface ClassProps {
  table: GroupTable;
}

/** A class as its pupils see it. `table` holds only the public data, so it lists no members. */
export function ClassScreen({ table }: ClassProps): VNode {
  const { title, list, lists } = table;
  return (
    <Page title={title} isUsersText>
      {list && lists?.length === 1 && <p class="class-about">{describeList(list)}</p>}
      <Pupils table={table} />
    </Page>
  );
}
