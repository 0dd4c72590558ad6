import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Work } from "../storage/database.ts";
import { live } from "../storage/queries.ts";
import { ReadFailure } from "../ui/read-failure.tsx";

/**
 * A live query of the component's own. `value` is undefined until it is first answered. If the database cannot be
 * read there is no value, and `failure` says so and offers to try again.
 */
export function useLive<Value>(query: Work<Value>, inputs: unknown[]): { value?: Value; failure?: VNode } {
  const latest = useRef(query);
  latest.current = query;
  const answer = useMemo(
    () => live<Value | undefined>((transaction) => latest.current(transaction), undefined),
    [],
  );
  // An effect would ask a second time at the start, since reading the value below asks too.
  useMemo(answer.refresh, inputs);
  useEffect(() => answer.stop, []);
  const { value } = answer;
  return answer.isUnreadable.value ? { failure: <ReadFailure onRetry={answer.refresh} /> } : { value };
}
