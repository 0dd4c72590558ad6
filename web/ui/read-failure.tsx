import type { VNode } from "preact";
import { shell, controls as text } from "../text/messages.ts";

/** Stands in for whatever would have been made of the stored games. */
export function ReadFailure({ onRetry }: { onRetry(): void }): VNode {
  return (
    <>
      <p class="error" role="alert">
        {text.unreadable}
      </p>
      <button type="button" class="button" onClick={onRetry}>
        {shell.tryAgain}
      </button>
    </>
  );
}
