import "./devices.css";
import type { VNode } from "preact";
import { sync } from "../../session/network.ts";
import { notice } from "../../session/notices.ts";
import { otherDevices } from "../../storage/queries.ts";
import type { Unlinked } from "../../sync/sync.ts";
import { devices as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { Confirm } from "../../widgets/confirm.tsx";
import { explainOutage, withOutage } from "../../widgets/outage.ts";

export function Progress(): VNode | null {
  const progress = sync.player.progress.value;
  if (!progress) return null;
  return (
    <label class="syncing">
      <LiveText>{text.progress(progress.done, progress.total)}</LiveText>
      <progress value={progress.done} max={progress.total} />
    </label>
  );
}

export function Status(): VNode {
  const state = sync.player.state.value ?? "asking";
  const line = state === "away" ? withOutage(text.states.away, "syncPlayer") : text.states[state];
  const isCatchingUp = state === "reached" && sync.player.progress.value;
  return (
    <>
      <p role="status">
        <b>
          <LiveText>{otherDevices.value > 0 ? text.linkedWith(otherDevices.value) : undefined}</LiveText>
        </b>{" "}
        <LiveText>{isCatchingUp ? undefined : line}</LiveText>
      </p>
      <Progress />
    </>
  );
}

function failureIn(outcome: Unlinked): string | undefined {
  // Unlinking may have removed the confirmation from the screen, so a notice says it too.
  if (outcome === "pending") notice.value = text.unlinkPending;
  return {
    done: undefined,
    pending: text.unlinkPending,
    unreached: explainOutage(),
    unstored: text.cannotUnlink,
  }[outcome];
}

export function Unlinking(): VNode | null {
  if (otherDevices.value === 0) return null;
  return (
    <>
      <Confirm
        label={text.unlink}
        question={text.unlinkQuestion}
        answer={text.confirmUnlink}
        attempt={() => sync.unlink().then(failureIn)}
      />
      <Confirm
        label={text.unlinkOthers}
        question={text.unlinkOthersQuestion}
        answer={text.confirmUnlink}
        attempt={() => sync.unlinkOthers().then(failureIn)}
      />
    </>
  );
}
