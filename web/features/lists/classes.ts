// A class as its row shows it. Its code and list are known once this device has opened it.

import { sameJson } from "../../../shared/json.ts";
import type { WordList } from "../../../shared/lists/list.ts";
import type { GroupTable } from "../../../shared/people/group.ts";
import { groupTables } from "../../storage/queries.ts";
import type { Membership } from "../../storage/records.ts";
import { lists as text } from "../../text/messages.ts";

function tableOf(membership: Membership): GroupTable | undefined {
  return groupTables.value.find(({ id }) => id === membership.id);
}

/** The code tells apart two classes that were given one list on one day. */
export function describeClass(membership: Membership): string {
  return text.classDetail(membership.role === "owner", `${membership.since}`, tableOf(membership)?.code);
}

/** A class keeps its list as it was, whatever is edited afterwards. */
export function followsOther(membership: Membership, list: WordList): boolean {
  return !sameJson(tableOf(membership)?.list ?? list, list);
}
