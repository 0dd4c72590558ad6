import type { VNode } from "preact";
import { together } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";

/** A placeholder for data that the server has not sent yet. */
export function Waiting({ failure }: { failure?: string | undefined }): VNode {
  return (
    <p role="status">
      <LiveText>{failure ?? together.oneMoment}</LiveText>
    </p>
  );
}
