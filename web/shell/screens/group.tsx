import type { VNode } from "preact";
import { ClassScreen } from "../../features/classes/class-screen.tsx";
import { GroupScreen } from "../../features/groups/group-screen.tsx";
import { NewGroup } from "../../features/groups/new-group.tsx";
import { GroupVisit } from "../../features/groups/visit.ts";
import { groupTables, lastName, memberships, runs } from "../../storage/queries.ts";
import type { MakeScreen, RouteRequest, Screen } from "../screen.ts";

function GroupOrClass({ visit }: { visit: GroupVisit }): VNode {
  const table = visit.latest.value;
  return table?.list ? (
    <ClassScreen
      table={table}
      list={table.list}
      results={{
        members: visit.pupils.value,
        isAway: visit.connection.value === "away",
        refresh: visit.refresh,
      }}
    />
  ) : (
    <GroupScreen visit={visit} />
  );
}

function visitScreen(id: string): Screen {
  const visit = new GroupVisit(id);
  return { view: <GroupOrClass visit={visit} />, close: () => visit.close() };
}

/** `/groups` starts a group, and `/groups/{id}` is one, or a class. */
export async function groupRoute({ id }: RouteRequest): Promise<MakeScreen> {
  await Promise.all([memberships, groupTables, lastName, runs].map((query) => query.current()));
  return () => (id ? visitScreen(id) : { view: <NewGroup /> });
}
