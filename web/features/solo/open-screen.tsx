import { useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import type { Table } from "../../boards/contract.ts";
import { caption } from "../../play/caption.ts";
import { Play } from "../../play/play.tsx";
import type { OpenSession } from "../../session/open-session.ts";
import { LiveText } from "../../ui/live-text.tsx";

interface HeadingProps {
  session: OpenSession;
  /** The rest of the line over the board. */
  aside: VNode;
}

/** `children` are the ending. */
export function OpenScreen({
  aside,
  ...rest
}: Table & HeadingProps & { children: ComponentChildren }): VNode {
  return <Play {...rest} heading={<Heading session={rest.session} aside={aside} />} />;
}

function Heading({ session, aside }: HeadingProps): VNode {
  const title = useComputed(() => caption(session.record.value));
  return (
    <>
      <LiveText>{title.value}</LiveText>
      {aside}
    </>
  );
}
