import { pathOf } from "../../../shared/api/operations.ts";
import { LiveSocket } from "../../sync/live-socket.ts";

/** However busy the group is, its table is read no more often than this. */
const GAP_MS = 2500;
/** Where sockets are blocked, the table is polled at this interval instead. */
const PING_MS = 4000;

interface Watch {
  id: string;
  wantsResults: boolean;
  read(): void;
  /** Whether the last read failed. It is then being tried again with backoff, which polling would undo. */
  isAway(): boolean;
}

/** Calls `read` whenever the table may have changed. Returns a function that stops watching. */
export function watchGroup({ id, wantsResults, read, isAway }: Watch): () => void {
  let gap: ReturnType<typeof setTimeout> | undefined;
  let isWanted = false;
  const readSoon = (): void => {
    isWanted = gap !== undefined;
    if (isWanted) return;
    read();
    gap = setTimeout(() => {
      gap = undefined;
      if (isWanted) readSoon();
    }, GAP_MS);
  };
  let hasSpoken = false;
  // A socket that has worked may have been closed because the group is gone.
  const onDoubt = (): void => {
    if (hasSpoken || !isAway()) readSoon();
    hasSpoken = false;
  };
  const socket = new LiveSocket(`${pathOf("watchGroup", { id })}?results=${wantsResults}`, {
    pingMs: PING_MS,
    onMessage() {
      hasSpoken = true;
      readSoon();
    },
    onPing: (wasAnswered) => wasAnswered || onDoubt(),
    onDoubt,
  });
  return () => {
    clearTimeout(gap);
    socket.close();
  };
}
