import type { VNode } from "preact";
import { shell, controls as text } from "../text/messages.ts";

/** Stands in for what could not be read, which is the stored games unless `line` says otherwise. */
export function ReadFailure({ line = text.unreadable, onRetry }: { line?: string; onRetry(): void }): VNode {
  return (
    <>
      <p class="error" role="alert">
        {line}
      </p>
      <button type="button" class="button" onClick={onRetry}>
        {shell.tryAgain}
      </button>
    </>
  );
}
