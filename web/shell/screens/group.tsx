import type { VNode } from "preact";
import { ClassScreen } from "../../features/classes/class-screen.tsx";
import { GroupScreen } from "../../features/groups/group-screen.tsx";
import { NewGroup } from "../../features/groups/new-group.tsx";
import { GroupVisit } from "../../features/groups/visit.ts";
import { StartClass } from "../../features/teaching/start.tsx";
import { Teacher } from "../../features/teaching/teacher.tsx";
import { teachingOf } from "../../features/teaching/teaching.ts";
import { groupTables, lastName, memberships, runs } from "../../storage/queries.ts";
import type { MakeScreen, RouteRequest, Screen } from "../screen.ts";

function GroupOrClass({ visit, fragment }: { visit: GroupVisit; fragment: string }): VNode {
  const table = visit.latest.value;
  const teaching = teachingOf(memberships.value, visit.id);
  if (table && teaching)
    return (
      <Teacher
        stored={table}
        table={visit.taught.value}
        membership={teaching}
        fragment={fragment}
        isAway={visit.connection.value === "away"}
        refresh={visit.refresh}
      />
    );
  return table?.lists ? <ClassScreen table={table} /> : <GroupScreen visit={visit} />;
}

function visitScreen(id: string, fragment: string): Screen {
  const visit = new GroupVisit(id);
  return { view: <GroupOrClass visit={visit} fragment={fragment} />, close: () => visit.close() };
}

/** `/groups` starts a group, and `/groups/{id}` is one, or a class. */
export async function groupRoute({ id, fragment }: RouteRequest): Promise<MakeScreen> {
  await Promise.all([memberships, groupTables, lastName, runs].map((query) => query.current()));
  return () => (id ? visitScreen(id, fragment) : { view: <NewGroup /> });
}

export function startClassRoute(): MakeScreen {
  return () => ({ view: <StartClass /> });
}
