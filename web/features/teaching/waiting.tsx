import type { VNode } from "preact";
import { together } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";

/** In the place of what the server has yet to give. */
export function Waiting({ failure }: { failure?: string | undefined }): VNode {
  return (
    <p role="status">
      <LiveText>{failure ?? together.oneMoment}</LiveText>
    </p>
  );
}
