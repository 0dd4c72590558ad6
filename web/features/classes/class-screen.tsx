import "./classes.css";
import type { VNode } from "preact";
import type { WordList } from "../../../shared/lists/list.ts";
import type { GroupTable } from "../../../shared/people/group.ts";
import { describeList } from "../../play/caption.ts";
import { activeIn } from "../../storage/memberships.ts";
import { memberships } from "../../storage/queries.ts";
import { Page } from "../../ui/page.tsx";
import { Pupils } from "./pupils.tsx";
import { type ClassResults, Teacher } from "./teacher.tsx";

interface ClassProps {
  table: GroupTable;
  list: WordList;
  results: ClassResults;
}

/** A group that follows a list. `table` is what anyone may see of it, and has no member. */
export function ClassScreen({ table, list, results }: ClassProps): VNode {
  const teaching = activeIn(memberships.value, "class", table.id).find(({ role }) => role === "owner");
  return (
    <Page title={table.title} isUsersText>
      <p class="class-about">{describeList(list)}</p>
      {teaching ? (
        <Teacher table={table} list={list} teaching={teaching} results={results} />
      ) : (
        <Pupils id={table.id} list={list} />
      )}
    </Page>
  );
}
