import type { JudgedMove, Move, Puzzle, Replay } from "../shared/engine.ts";
import type { Failure } from "../shared/failure.ts";
import { append, type Batch, restore, type Veto } from "../shared/log.ts";

/** One row: the moves that one request added, and when. */
interface StoredBatch {
  moves: Move[];
  at: number;
}

/** Reads one row and replays nothing, so it answers for a damaged log too. */
export function lastMovedAt(storage: SyncKvStorage, prefix: string): number | undefined {
  const [last] = storage.list<StoredBatch>({ prefix, reverse: true, limit: 1 });
  return last?.[1].at;
}

function isSpeltAs(stored: JudgedMove | undefined, move: Move): boolean {
  const sent: Record<string, unknown> = { ...move };
  const fields = Object.entries(stored ?? {});
  return (
    fields.length === Object.keys(sent).length + 1 &&
    fields.every(([name, value]) => name === "result" || sent[name] === value)
  );
}

/** The app sends its whole log each time, and normalising all of it again is most of a move's work. */
function withoutEcho(log: Replay, batch: Batch): Batch {
  const { base = log.moves.length, moves } = batch;
  const firstOther = moves.findIndex((move, index) => !isSpeltAs(log.moves[base + index], move));
  // One stored move stays, since a move after a game's last is ignored only within the same batch.
  const dropped = (firstOther === -1 ? moves.length : firstOther) - 1;
  return dropped > 0 ? { base: base + dropped, moves: moves.slice(dropped) } : batch;
}

/** A game's log in an object's storage, replayed once and then kept in memory while the object lives. */
export class StoredLog {
  readonly #storage: SyncKvStorage;
  readonly #prefix: string;
  #log: Replay;
  #movedAt: number | undefined;

  constructor(storage: SyncKvStorage, prefix: string, puzzle: Puzzle) {
    const batches = [...storage.list<StoredBatch>({ prefix })].map(([, batch]) => batch);
    this.#storage = storage;
    this.#prefix = prefix;
    this.#log = restore(
      puzzle,
      batches.flatMap(({ moves }) => moves),
    );
    this.#movedAt = batches.at(-1)?.at;
  }

  get log(): Replay {
    return this.#log;
  }

  get movedAt(): number | undefined {
    return this.#movedAt;
  }

  /** Synchronous, so that no other request can come between reading the log and writing to it. */
  append(batch: Batch, now: number, veto?: Veto): Failure | undefined {
    const quick = append(this.#log, withoutEcho(this.#log, batch), veto);
    // A failure names a move by its place in the batch as it was sent.
    const { log, added, failure } = quick.failure ? append(this.#log, batch, veto) : quick;
    if (added.length > 0) {
      // Padded, since rows are listed in the order of their keys.
      const position = `${this.#log.moves.length}`.padStart(5, "0");
      this.#storage.put<StoredBatch>(this.#prefix + position, { moves: added, at: now });
      this.#log = log;
      this.#movedAt = now;
    }
    return failure;
  }
}
