import type { Failure } from "../shared/api/failure.ts";
import { earlier, type Moment } from "../shared/dates.ts";
import { append, type Batch, type Veto } from "../shared/engine/log.ts";
import type { Move, Puzzle, Replay } from "../shared/engine/model.ts";
import { restore } from "../shared/engine/referee.ts";

/** One row: the moves that one request added, and when. */
interface StoredBatch {
  moves: Move[];
  at: number;
  /** In the last row of a finished game: when the device says that it ended. */
  finished?: Moment;
}

/** Reads one row and replays nothing, so it answers for a damaged log too. */
export function lastMovedAt(storage: SyncKvStorage, prefix: string): number | undefined {
  const [last] = storage.list<StoredBatch>({ prefix, reverse: true, limit: 1 });
  return last?.[1].at;
}

/** A game's log in an object's storage, replayed once and then kept in memory while the object lives. */
export class StoredLog {
  readonly #storage: SyncKvStorage;
  readonly #prefix: string;
  #log: Replay;
  #last: StoredBatch | undefined;

  constructor(storage: SyncKvStorage, prefix: string, puzzle: Puzzle) {
    const batches = [...storage.list<StoredBatch>({ prefix })].map(([, batch]) => batch);
    this.#storage = storage;
    this.#prefix = prefix;
    this.#log = restore(
      puzzle,
      batches.flatMap(({ moves }) => moves),
    );
    this.#last = batches.at(-1);
  }

  get log(): Replay {
    return this.#log;
  }

  get movedAt(): number | undefined {
    return this.#last?.at;
  }

  get finished(): Moment | undefined {
    return this.#last?.finished;
  }

  /** Synchronous, so that no other request can come between reading the log and writing to it. */
  append(batch: Batch, now: number, options: { veto?: Veto; finished?: Moment } = {}): Failure | undefined {
    const { log, added, failure } = append(this.#log, batch, options.veto);
    const { base = this.#log.moves.length } = batch;
    const endsGame =
      !failure && log.state.status !== "playing" && base + batch.moves.length >= log.moves.length;
    const finished = endsGame ? earlier(this.finished, options.finished) : this.finished;
    const last = added.length > 0 ? { moves: added, at: now } : this.#last;
    if (last && (added.length > 0 || finished !== this.finished)) {
      const row = { ...last, ...(finished && { finished }) };
      // Padded, since rows are listed in the order of their keys.
      const position = `${log.moves.length - row.moves.length}`.padStart(5, "0");
      this.#storage.put<StoredBatch>(this.#prefix + position, row);
      this.#log = log;
      this.#last = row;
    }
    return failure;
  }
}
