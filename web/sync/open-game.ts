import { type Signal, signal } from "@preact/signals";
import { type Move, play, type Replay } from "../../shared/engine.ts";
import { restore, same } from "../../shared/log.ts";
import type { Library } from "../storage/library.ts";
import { type GameRecord, momentOf, unacknowledged } from "../storage/record.ts";

/** An open game on screen. A move is judged and shown at once; storing it follows. */
export class OpenGame {
  readonly current: Signal<{ record: GameRecord; log: Replay }>;
  readonly #library: Library;
  readonly #soon: (store: () => void) => void;

  /** `soon` may let the move be drawn before it is stored. */
  constructor(library: Library, record: GameRecord, soon = (store: () => void): void => store()) {
    this.#soon = soon;
    this.#library = library;
    this.current = signal({ record, log: restore(record.puzzle, record.moves) });
  }

  /** Gives the reason when the rules refuse the move. */
  play(input: Move): string | undefined {
    const { record, log } = this.current.peek();
    const played = play(log.state, input);
    if (!played.ok) return played.detail;
    const { state, move, result } = played;
    this.current.value = {
      log: { state, moves: [...log.moves, { ...move, result }] },
      record: {
        ...record,
        moves: [...record.moves, move],
        sync: unacknowledged(record.sync),
        ...(state.status !== "playing" && { finished: momentOf(new Date()) }),
      },
    };
    this.#soon(() => this.refresh());
    return undefined;
  }

  /** Stores the line on screen, then shows the record in which it goes on, which may be longer or a fork. */
  async refresh(): Promise<void> {
    this.#show(await this.#library.save(this.current.peek().record));
  }

  /** Takes in what this tab has just written. Most often that is the line on screen, and needs no second look. */
  follow(written: GameRecord[]): void {
    const shown = this.current.peek().record;
    const record = written.find(({ id }) => id === shown.id);
    if (!record) return;
    if (extendsLine(record, shown)) this.#show(record);
    else void this.refresh();
  }

  #show(record: GameRecord): void {
    const latest = this.current.peek();
    // A move made meanwhile has a refresh of its own coming.
    if (!extendsLine(record, latest.record)) return;
    if (JSON.stringify(record) === JSON.stringify(latest.record)) return;
    const grown = record.moves.length > latest.record.moves.length;
    this.current.value = { record, log: grown ? restore(record.puzzle, record.moves) : latest.log };
  }
}

function extendsLine(record: GameRecord, line: GameRecord): boolean {
  return line.moves.every((move, index) => same(move, record.moves[index]));
}
