import { batch, computed, signal } from "@preact/signals";
import { puzzleOf } from "../../../shared/lists/puzzle.ts";
import { seededRandom } from "../../../shared/random.ts";
import type { BoardModule } from "../../boards/contract.ts";
import type { Table } from "../../play/table.ts";
import { device, library } from "../../session/device.ts";
import { randomId } from "../../session/new-game.ts";
import { OpenSession } from "../../session/open-session.ts";
import { changeRun, findRun, goAgain } from "../../session/runs.ts";
import { getGames } from "../../storage/reads.ts";
import { type GameRecord, newRecord } from "../../storage/record.ts";
import { presentSteps, type Run } from "../../storage/runs.ts";
import { Unreadable } from "../../storage/unreadable.ts";
import { keepBest } from "./quick-five.ts";
import { ShownClueSession } from "./shown-clue-session.ts";

/** This tab's stay in one run: the word in play, and at the end, all of them. */
export class RunVisit {
  readonly board: BoardModule;
  readonly run;
  /** None once every word has been played. */
  readonly table = signal<Table<OpenSession> | undefined>(undefined);
  /** The finished games of the present go, apart from the one on screen. */
  readonly finished = signal<GameRecord[]>([]);
  readonly isUnreadable = signal(false);

  #stopCounting = (): void => {};
  #turn = 0;

  constructor(run: Run, board: BoardModule, records: GameRecord[]) {
    this.board = board;
    this.run = computed(() => findRun(run.id) ?? run);
    this.#show(records);
  }

  /** Throws `Unreadable`. */
  static read(run: Run): Promise<GameRecord[]> {
    return getGames(
      library,
      presentSteps(run).map(({ id }) => id),
    );
  }

  /** Goes on to the first word that is not finished, or to the summary. */
  readonly next = async (): Promise<void> => {
    const turn = ++this.#turn;
    // A last move is stored a moment after it is drawn.
    await this.table.peek()?.session.refresh();
    try {
      const records = await RunVisit.read(this.run.peek());
      if (turn === this.#turn) this.#show(records);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.isUnreadable.value = true;
    }
  };

  retry(words: string[]): void {
    changeRun(this.run.peek().id, () => goAgain(words));
    this.#show([]);
  }

  /** A pupil's first go stays, since the class may still be waiting for it. */
  restart(): void {
    const { id, pupil, list } = this.run.peek();
    if (pupil) this.retry(list.entries.map(({ word }) => word));
    else {
      changeRun(id, () => ({ seed: randomId(), retry: undefined, done: 0 }));
      this.#show([]);
    }
  }

  close(): void {
    this.#turn++;
    this.#stopCounting();
    this.table.peek()?.session.close();
  }

  #show(records: GameRecord[]): void {
    const run = this.run.peek();
    const steps = presentSteps(run).map((step) => ({
      ...step,
      record: records.find(({ id }) => id === step.id),
    }));
    const finished = steps.flatMap(({ record }) => (record?.finished ? record : []));
    const step = steps.find(({ record }) => !record?.finished);
    const Session = run.list.showClues ? ShownClueSession : OpenSession;
    batch(() => {
      this.close();
      const record =
        step &&
        (step.record ??
          newRecord(
            step.id,
            puzzleOf(run.list, step.entry, seededRandom(step.id)),
            { source: "list" },
            new Date(),
          ));
      const session = record && new Session(device, this.board.controls, record);
      this.table.value = session && { session, board: this.board };
      this.finished.value = finished;
      this.isUnreadable.value = false;
      const played = computed(() =>
        session?.record.value.finished ? [...finished, session.record.value] : finished,
      );
      this.#stopCounting = computed(() => played.value.length).subscribe((done) => {
        changeRun(run.id, () => ({ done }));
        if (run.quick && done === steps.length) keepBest(played.peek());
      });
    });
  }
}
