import type { VNode } from "preact";
import { Indicator } from "../../play/play.tsx";
import { sync } from "../../session/network.ts";
import { database } from "../../storage/device.ts";
import { otherDevices } from "../../storage/queries.ts";
import { devices as text } from "../../text/messages.ts";
import * as icons from "../../ui/icons.ts";

/** An unlinked device shows no sync status, since the server does not back up its games. */
export function LinkIndicator(): VNode | null {
  if (!database.isDurable.value) return <Indicator icon={icons.phone}>{text.indicator.notSaved}</Indicator>;
  if (otherDevices.value === 0) return null;
  const state = sync.player.state.value ?? "asking";
  const progress = state === "reached" && sync.player.progress.value;
  return (
    <Indicator icon={state === "reached" ? icons.link : icons.cloud}>
      {progress ? text.indicator.progress(progress.done / progress.total) : text.indicator[state]}
    </Indicator>
  );
}
