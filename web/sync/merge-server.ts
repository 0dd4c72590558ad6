import { earlier, type Moment } from "../../shared/dates.ts";
import type { Move } from "../../shared/engine/model.ts";
import { reconcile } from "../../shared/engine/reconcile.ts";
import { fork, mergeGuest, type Records } from "../storage/merge.ts";

interface ServerLog {
  moves: Move[];
  /** As the device that played it has said. */
  finished: Moment | undefined;
  /** When a finished game's last move arrived, which stands in for that. */
  uploaded: Moment | undefined;
  heardOn: string;
}

/** Takes in the log of a game's own object. Where the device's differs, the device's goes on as a fork. */
export async function mergeServer(records: Records, id: string, server: ServerLog): Promise<void> {
  const stored = await records.get(id);
  if (!stored) return;
  const { heardOn, finished = server.uploaded } = server;

  // Once the player has given the id to another line, that stands, or the two objects would swap them for ever.
  const rival = reconcile(id, stored.moves.slice(0, stored.heldByPlayer ?? 0), server.moves).forkId;
  if (rival) {
    records.put({ ...stored, sync: "local", onServer: true, heardOn });
    await mergeGuest(records, fork({ ...stored, moves: server.moves, finished, seconds: undefined }, rival));
    return;
  }

  const { moves, forkId } = reconcile(id, server.moves, stored.moves);
  const adopted = forkId !== undefined || moves.length > stored.moves.length;
  const record = {
    ...stored,
    moves,
    finished: adopted ? finished : earlier(stored.finished, server.finished),
    sync: moves.length > server.moves.length ? ("pending" as const) : ("synced" as const),
    onServer: true as const,
    heardOn,
    ...(adopted && !stored.heldByPlayer && { isShared: true as const }),
  };
  const isNews =
    record.sync !== stored.sync || record.finished !== stored.finished || stored.heardOn !== heardOn;
  if (adopted || isNews) records.put(record);
  if (forkId) await mergeGuest(records, fork(stored, forkId));
}
