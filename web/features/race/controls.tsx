import type { VNode } from "preact";
import { race as text } from "../../text/messages.ts";
import { withOutage } from "../../widgets/outage.ts";
import { type Attempt, useRequest } from "../../widgets/request.tsx";
import type { LiveRace } from "./live.ts";
import type { RoundVisit } from "./round-visit.ts";

export function Offline({ live }: { live: LiveRace }): VNode | null {
  if (live.connection.value !== "away") return null;
  const isOn = live.snapshot.value?.status === "playing";
  const line = withOutage(isOn ? text.offlineInPlay : text.offline, "getRace");
  return (
    <p role="alert" key={line}>
      {line}
    </p>
  );
}

export function Removed({ round }: { round: RoundVisit }): VNode | null {
  return round.wasRemoved ? <p role="alert">{text.removed}</p> : null;
}

/** A button that sends a request, with a line for its error. */
export function Ask({
  label,
  attempt,
  isPrimary,
}: {
  label: string;
  attempt: Attempt;
  isPrimary?: true;
}): VNode {
  const { run, isBusy, error } = useRequest();
  return (
    <>
      {error}
      <button
        type="button"
        class={isPrimary ? "button primary" : "button"}
        aria-busy={isBusy}
        onClick={() => run(attempt)}
      >
        {label}
      </button>
    </>
  );
}
