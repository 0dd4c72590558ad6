import type { VNode } from "preact";
import { mayBeWiped } from "../browser/platform.ts";
import { backup, otherDevices } from "../storage/queries.ts";
import { controls as text } from "../text/messages.ts";

/** For wherever a player thinks about what they have built up, once they have turned the backup off. */
export function WipeWarning(): VNode | null {
  if (!mayBeWiped || backup.value.choice === "on") return null;
  const line = otherDevices.value > 0 ? text.wipeWhenLinked : text.wipe;
  return (
    <p class="fine" key={line}>
      {line}
    </p>
  );
}
