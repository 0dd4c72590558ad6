import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { mayBeWiped } from "../../browser/platform.ts";
import { onWake } from "../../browser/wake.ts";
import { sync } from "../../session/network.ts";
import { nextBackupStep, turnBackup } from "../../storage/backup.ts";
import { writeIfPossible } from "../../storage/device.ts";
import { backup, live } from "../../storage/queries.ts";
import { COOKIE } from "../../sync/cookie.ts";
import { settings, privacy as text } from "../../text/messages.ts";
import { Choice } from "../../ui/controls.tsx";
import { WipeWarning } from "../../widgets/wipe-warning.tsx";

export function keepBackedUp(): void {
  if (!mayBeWiped) return;
  const step = live(nextBackupStep, { to: "read" });
  const send = (): void => sync.sender.send(COOKIE);
  computed(() => step.value).subscribe(send);
  onWake(send);
}

async function turn(chosen: "on" | "off"): Promise<void> {
  await writeIfPossible((transaction) => turnBackup(transaction, chosen));
  sync.syncPlayer();
}

export function Backup(): VNode | null {
  if (!mayBeWiped) return null;
  const { choice } = backup.value;
  return (
    <>
      <Choice
        legend={text.backup.switch}
        options={["on", "off"]}
        names={settings.switch}
        value={choice === "on" ? "on" : "off"}
        onChange={turn}
      />
      {choice === "ending" && <p role="status">{text.backup.ending}</p>}
      <WipeWarning />
      <div class="folds">
        <details>
          <summary>{text.backup.more}</summary>
          <p>{text.backup.about}</p>
        </details>
      </div>
    </>
  );
}
