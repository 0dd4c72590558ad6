import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { library, onWrittenElsewhere } from "../session/device.ts";
import { Unreadable } from "../storage/unreadable.ts";
import { ReadFailure } from "../ui/read-failure.tsx";

/** Syncing a backlog writes hundreds of times in a row. */
const QUIET_MS = 300;

/**
 * What `read` finds in storage, read again after games are written. `value` is undefined until then. If the read
 * fails there is no value, and `failure` says so and offers to try again.
 */
export function useRead<Value>(
  read: () => Promise<Value>,
  inputs: unknown[],
): { value?: Value; failure?: VNode } {
  const [state, setState] = useState<{ value?: Value; failure?: VNode }>({});
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let latest = 0;
    const look = async (): Promise<void> => {
      const turn = ++latest;
      try {
        const value = await read();
        if (turn === latest) setState({ value });
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        if (turn === latest) setState({ failure: <ReadFailure onRetry={look} /> });
      }
    };
    const lookSoon = (): void => {
      clearTimeout(timer);
      timer = setTimeout(look, QUIET_MS);
    };
    void look();
    const stops = [library.subscribe(lookSoon), onWrittenElsewhere(lookSoon)];
    return () => {
      latest++;
      clearTimeout(timer);
      for (const stop of stops) stop();
    };
  }, inputs);
  return state;
}
