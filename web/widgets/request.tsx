import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { address } from "../navigation/navigation.ts";
import { Unreadable } from "../storage/transaction.ts";
import type { Reply } from "../sync/api.ts";
import { together as text } from "../text/messages.ts";
import { explainProblem } from "../text/reasons.ts";
import { LiveText } from "../ui/live-text.tsx";
import { explainOutage } from "./outage.ts";

/** A request that a player has made. It returns an error message if it fails. */
export type Attempt = () => Promise<string | undefined>;

export function failureOf(reply: Reply<unknown> | "unstored"): string | undefined {
  if (reply === "unstored") return text.cannotStore;
  if (reply.kind === "ok") return undefined;
  if (reply.kind === "refused") return explainProblem(reply.problem);
  return explainOutage();
}

export function RequestError({ failure }: { failure: string | undefined }): VNode {
  return (
    <p class="error report" role="alert">
      <LiveText>{failure}</LiveText>
    </p>
  );
}

/** Runs one request at a time, and keeps what went wrong with the last. */
export function useRequest(): { run(attempt: Attempt): void; isBusy: boolean; error: VNode } {
  const [state, setState] = useState<{ isBusy?: true; failure?: string | undefined }>({});
  // A second tap may come before the next drawing.
  const isRunning = useRef(false);
  return {
    async run(attempt) {
      if (isRunning.current) return;
      isRunning.current = true;
      setState({ isBusy: true });
      const from = address.peek();
      const failure = await attempt().catch((error) => {
        isRunning.current = false;
        return error instanceof Unreadable ? text.cannotStore : Promise.reject(error);
      });
      // This screen stays while the next one loads, and a tap meanwhile must not ask again.
      if (!failure && address.peek() !== from) return;
      isRunning.current = false;
      setState({ failure });
    },
    isBusy: state.isBusy ?? false,
    error: <RequestError failure={state.failure} />,
  };
}
