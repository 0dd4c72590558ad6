import type { VNode } from "preact";
import { LiveText } from "../../ui/live-text.tsx";
import type { Editing, Failure as Failed } from "./editing.ts";

export function Failure({ editing, at }: { editing: Editing; at: Failed["at"] }): VNode {
  const failure = editing.failure.value;
  return (
    <p id={`${at}-error`} class="error report" role="alert">
      <LiveText>{failure?.at === at ? failure.line : undefined}</LiveText>
    </p>
  );
}
