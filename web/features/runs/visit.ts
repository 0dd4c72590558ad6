import { batch, computed, type Signal, signal } from "@preact/signals";
import type { GameName } from "../../../shared/games/registry.ts";
import { puzzleOf } from "../../../shared/lists/puzzle.ts";
import { seededRandom } from "../../../shared/random.ts";
import type { BoardModule, Table } from "../../boards/contract.ts";
import { device } from "../../session/device.ts";
import { randomId } from "../../session/new-game.ts";
import { OpenSession } from "../../session/open-session.ts";
import { goAgain } from "../../session/runs.ts";
import { ShownClueSession } from "../../session/shown-clue-session.ts";
import { database, writeIfPossible } from "../../storage/device.ts";
import { putGame } from "../../storage/games.ts";
import { type GameRecord, newRecord, type Run } from "../../storage/records.ts";
import { changeRun, gameIn, presentSteps, type Step } from "../../storage/runs.ts";
import { Unreadable } from "../../storage/transaction.ts";
import { withNewClue } from "./new-clue.ts";
import { keepBest } from "./quick-five.ts";

/** A pupil's game with no moves is dealt again, since the teacher may have edited its entry. */
function recordFor(run: Run, { id, entry, record }: Step & { record: GameRecord | undefined }): GameRecord {
  if (record && (!run.pupil || record.moves.length > 0)) return record;
  const dealt = newRecord(
    id,
    puzzleOf({ ...run.list, game: gameIn(run) }, entry, seededRandom(id)),
    { source: "list" },
    new Date(),
  );
  if (record)
    void writeIfPossible(async (transaction) => {
      if (!(await transaction.get("games", id))?.moves.length) await putGame(transaction, dealt);
    });
  return dealt;
}

/** One run as this tab shows it: the word in play, and the summary at the end. */
export class RunVisit {
  readonly run: Signal<Run>;
  /** The game on screen. It is undefined once every word has been played. */
  readonly table = signal<Table<OpenSession> | undefined>(undefined);
  /** The finished games of the current pass through the list, apart from the one on screen. */
  readonly finished = signal<GameRecord[]>([]);
  readonly isUnreadable = signal(false);

  readonly #boardOf: (game: GameName) => BoardModule;
  #stopCounting = (): void => {};
  #turn = 0;

  constructor(run: Run, boardOf: (game: GameName) => BoardModule, records: GameRecord[]) {
    this.#boardOf = boardOf;
    this.run = signal(run);
    this.#show(records);
  }

  /** Reads the stored run, falling back on `known`, and the games of its current pass. Throws `Unreadable`. */
  static read(id: string, known?: Run): Promise<{ run: Run; records: GameRecord[] } | undefined> {
    return database.read(async (transaction) => {
      const run = (await transaction.get("runs", id)) ?? known;
      return (
        run && {
          run,
          records: await transaction.getMany(
            "games",
            presentSteps(run).map((step) => step.id),
          ),
        }
      );
    });
  }

  /** Goes on to the first word that is not finished, or to the summary. */
  readonly next = async (): Promise<void> => {
    const turn = ++this.#turn;
    // A last move is stored a moment after it is drawn.
    await this.table.peek()?.session.refresh();
    try {
      // A pupil's run is deleted when they are removed, and they may still play it to its end.
      const known = this.run.peek();
      const { run = known, records = [] } = (await RunVisit.read(known.id, known)) ?? {};
      if (turn !== this.#turn) return;
      this.run.value = run;
      this.#show(records);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.isUnreadable.value = true;
    }
  };

  retry(words: string[]): void {
    this.#change(goAgain(words));
    this.#show([]);
  }

  /** A pupil's first pass is kept, since its results may not have reached the class yet. */
  restart(): void {
    const { pupil, list } = this.run.peek();
    if (pupil) this.retry(list.entries.map(({ word }) => word));
    else {
      this.#change({ seed: randomId(), retry: undefined, done: 0 });
      this.#show([]);
    }
  }

  close(): void {
    this.#turn++;
    this.#stopCounting();
    this.table.peek()?.session.close();
  }

  #change(change: Partial<Run>): void {
    const run = { ...this.run.peek(), ...change };
    this.run.value = run;
    void database.write(
      (transaction) => changeRun(transaction, run.id, change),
      async (transaction) => transaction.put("runs", run.id, run),
    );
  }

  #show(records: GameRecord[]): void {
    const run = this.run.peek();
    const steps = presentSteps(run).map((step) => ({
      ...step,
      record: records.find(({ id }) => id === step.id),
    }));
    const finished = steps.flatMap(({ record }) => (record?.finished ? record : []));
    const step = steps.find(({ record }) => !record?.finished);
    const Usual = run.list.showClues ? ShownClueSession : OpenSession;
    batch(() => {
      this.close();
      const record = step && recordFor(run, step);
      const clue = step?.entry.clue;
      const hasNewClue = record && clue && !("clue" in record.puzzle && record.puzzle.clue === clue);
      const Session = hasNewClue ? withNewClue(Usual, clue, run.list.showClues) : Usual;
      const board = record && this.#boardOf(record.puzzle.game);
      const session = board && new Session(device, board.controls, record);
      this.table.value = session && { session, board };
      this.finished.value = finished;
      this.isUnreadable.value = false;
      const played = computed(() =>
        session?.record.value.finished ? [...finished, session.record.value] : finished,
      );
      this.#stopCounting = computed(() => played.value.length).subscribe((done) => {
        this.#change({ done });
        if (run.quick && done === steps.length) keepBest(played.peek());
      });
    });
  }
}
