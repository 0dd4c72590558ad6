import type { VNode } from "preact";
import { mayBeWiped } from "../browser/platform.ts";
import { backup, otherDevices } from "../storage/queries.ts";
import { controls as text } from "../text/messages.ts";

/** Warns that Safari may erase the player's games. It shows only while the backup is off. */
export function WipeWarning(): VNode | null {
  if (!mayBeWiped || backup.value.choice === "on") return null;
  const line = otherDevices.value > 0 ? text.wipeWhenLinked : text.wipe;
  return (
    <p class="fine" key={line}>
      {line}
    </p>
  );
}
