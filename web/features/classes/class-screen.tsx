import "./classes.css";
import type { VNode } from "preact";
import type { WordList } from "../../../shared/lists/list.ts";
import type { GroupTable } from "../../../shared/people/group.ts";
import { describeList } from "../../play/caption.ts";
import { Page } from "../../ui/page.tsx";
import { Pupils } from "./pupils.tsx";

interface ClassProps {
  table: GroupTable;
  list: WordList;
}

/** A group that follows a list. `table` is what anyone may see of it, and has no member. */
export function ClassScreen({ table, list }: ClassProps): VNode {
  return (
    <Page title={table.title} isUsersText>
      <p class="class-about">{describeList(list)}</p>
      <Pupils id={table.id} list={list} />
    </Page>
  );
}
