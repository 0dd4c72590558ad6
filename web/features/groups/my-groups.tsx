import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type GroupTable, type Member, mondayOf } from "../../../shared/people/group.ts";
import { today } from "../../browser/clock.ts";
import { go } from "../../navigation/navigation.ts";
import { sync } from "../../session/network.ts";
import { activeIn } from "../../storage/memberships.ts";
import { groupTables, memberships } from "../../storage/queries.ts";
import { groups as text } from "../../text/messages.ts";
import { Item } from "../../ui/controls.tsx";
import * as icons from "../../ui/icons.ts";

function standingIn({ id, date, members }: GroupTable): string | undefined {
  const mine = activeIn(memberships.value, "group", id);
  const isMine = (member: Member): boolean => mine.some(({ seat }) => seat === member.seat);
  const me = members.find(isMine);
  if (!me || mondayOf(date) !== mondayOf(today.value)) return undefined;
  if (me.week === 0) return text.noPointsYet;
  const isTied = members.some((other) => !isMine(other) && other.rank === me.rank);
  return text.standing(me.rank, isTied, members.length, me.week);
}

/** Lists the player's groups and their rank in each. The stored tables show until fresh ones arrive. */
export function MyGroups(): VNode | null {
  const ids = [...new Set(activeIn(memberships.value, "group").flatMap(({ id }) => id ?? []))];
  useEffect(() => {
    for (const id of ids) void sync.lookAtGroup(id);
  }, [ids.join(), today.value]);
  if (ids.length === 0) return null;
  return (
    <section class="items" aria-label={text.yourGroups}>
      {ids.map((id) => {
        const table = groupTables.value.find((each) => each.id === id);
        return (
          <Item
            key={id}
            icon={icons.people}
            title={table ? <bdi translate={false}>{table.title}</bdi> : text.aGroup}
            detail={table && standingIn(table)}
            onClick={() => go(`/groups/${id}`)}
          />
        );
      })}
    </section>
  );
}
