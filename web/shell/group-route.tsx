import type { VNode } from "preact";
import { ClassScreen } from "../features/classes/class-screen.tsx";
import { GroupScreen } from "../features/groups/group-screen.tsx";
import { NewGroup } from "../features/groups/new-group.tsx";
import { GroupVisit } from "../features/groups/visit.ts";
import type { Screen } from "./screen.ts";

function GroupOrClass({ visit }: { visit: GroupVisit }): VNode {
  const table = visit.latest.value;
  return table?.list ? <ClassScreen table={table} list={table.list} /> : <GroupScreen visit={visit} />;
}

/** `/groups` starts a group, and `/groups/{id}` is one, or a class. */
export function groupScreen(id: string | undefined): Screen {
  if (!id) return { view: <NewGroup /> };
  const visit = new GroupVisit(id);
  return { view: <GroupOrClass visit={visit} />, close: () => visit.close() };
}
