// A class as its row shows it. Its code and list are known once this device has opened it.

import { sameJson } from "../../../shared/json.ts";
import type { WordList } from "../../../shared/lists/list.ts";
import type { GroupTable } from "../../../shared/people/group.ts";
import type { ClassPlace } from "../../../shared/people/player.ts";
import { groupCache } from "../../storage/memberships.ts";
import { lists as text } from "../../text/messages.ts";

function tableOf({ group }: ClassPlace): GroupTable | undefined {
  return groupCache.value.tables.find(({ id }) => id === group);
}

/** The code tells apart two classes that were given one list on one day. */
export function describeClass(place: ClassPlace): string {
  return text.classDetail(!place.pupil, place.since, tableOf(place)?.code);
}

/** A class keeps its list as it was, whatever is edited afterwards. */
export function followsOther(place: ClassPlace, list: WordList): boolean {
  return !sameJson(tableOf(place)?.list ?? list, list);
}
