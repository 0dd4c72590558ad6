// What every part of a teacher's screen is given.
import { useEffect, useState } from "preact/hooks";
import type { GroupTable } from "../../../shared/people/group.ts";
import { activeIn } from "../../storage/memberships.ts";
import type { Membership } from "../../storage/records.ts";
import type { Reply } from "../../sync/api.ts";
import { Retry } from "../../sync/retry.ts";
import { failureOf } from "../../widgets/request.tsx";

export const TABS = ["results", "marks", "pupils", "invite"] as const;
export type Tab = (typeof TABS)[number];

export interface Teaching {
  id: string;
  token: string;
  /** The class as last fetched. Each change in the class gives a new object. */
  table: GroupTable;
  /** Reloads the table after a request, and returns an error message if the request failed. */
  after(reply: Reply<unknown>): string | undefined;
}

export function teachingOf(all: Membership[], id: string): Membership | undefined {
  return activeIn(all, "class", id).find(({ role }) => role === "owner");
}

/** `item` is a list's id in the results, and a seat among the cards. */
export function classPath(id: string, view: Tab | "cards" | "key", item?: string | number): string {
  return `/groups/${id}#${view}${item === undefined ? "" : `/${item}`}`;
}

/** Asks until the server answers, and again when an input changes. The last answer stays meanwhile. */
export function useAnswer<Body>(
  ask: () => Promise<Reply<Body>> | undefined,
  inputs: unknown[],
): { body?: Body; failure?: string | undefined } {
  const [answer, setAnswer] = useState<{ body?: Body; failure?: string | undefined }>({});
  useEffect(() => {
    let isWanted = true;
    const asking = new Retry(async () => {
      const reply = await ask();
      if (reply && isWanted)
        setAnswer((last) =>
          reply.kind === "ok" ? { body: reply.body } : { ...last, failure: failureOf(reply) },
        );
      return reply?.kind === "away" ? reply : undefined;
    });
    asking.now();
    return () => {
      isWanted = false;
      asking.stop();
    };
  }, inputs);
  return answer;
}
