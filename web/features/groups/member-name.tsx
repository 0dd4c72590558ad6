import type { VNode } from "preact";
import type { Member } from "../../../shared/people/group.ts";
import { hasTwin } from "../../../shared/people/seat.ts";
import { SeatName } from "../../ui/seat-name.tsx";

export function MemberName({ member, members }: { member: Member; members: Member[] }): VNode {
  return <SeatName {...member} hasTwin={hasTwin(member, members)} />;
}
