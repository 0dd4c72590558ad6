import type { VNode } from "preact";
import { LinkIndicator } from "../features/devices/indicator.tsx";
import { Ways } from "../features/solo/ways.tsx";
import type { OpenSession } from "../session/open-session.ts";

/** What follows an open game's caption. */
export function Aside({ session }: { session: OpenSession }): VNode {
  return (
    <>
      <Ways session={session} />
      <LinkIndicator />
    </>
  );
}
