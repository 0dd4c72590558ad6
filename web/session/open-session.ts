import { batch, type Signal, signal } from "@preact/signals";
import { describeGame, type Game } from "../../shared/engine/game.ts";
import type { Replay } from "../../shared/engine/model.ts";
import { extend, judge, restore, view } from "../../shared/engine/referee.ts";
import { rulesOf } from "../../shared/games/registry.ts";
import { sameJson } from "../../shared/json.ts";
import { MAX_SECONDS } from "../../shared/saved/game.ts";
import type { Change, Database } from "../storage/database.ts";
import { findDailies } from "../storage/find-games.ts";
import type { LeftBoard } from "../storage/preferences.ts";
import { type GameRecord, momentOf, standingDaily } from "../storage/records.ts";
import { play as text } from "../text/messages.ts";
import { meanings } from "./meanings.ts";
import { type Controls, type Reading, Session } from "./session.ts";

/** What an open session needs of its tab. */
export interface Device {
  database: Database;
  /** Gives the record in which the game goes on. It never fails. */
  saveGame(record: GameRecord): Promise<GameRecord>;
  /** The id of the open game on screen, which sync puts first. */
  shownId: Signal<string | undefined>;
  /** For how many whole milliseconds the tab has been in view. */
  timeInView(): number;
  /** The hand and the time with which the game was last left. */
  leftBoard(record: GameRecord): LeftBoard | undefined;
  /** Keeps the record safe should the page close before that write has ended. */
  guardWrite(record: GameRecord, write: Promise<unknown>): void;
}

/** A game that the device judges. A move shows at once, and storing it follows. */
export class OpenSession extends Session {
  readonly record: Signal<GameRecord>;

  readonly #device: Device;
  readonly #stops: (() => void)[];
  #log: Replay;
  #isClosed = false;
  /** The tab's time in view at which this game's time would have been 0. */
  #zero = Infinity;

  constructor(device: Device, controls: Controls, record: GameRecord) {
    const log = restore(record.puzzle, record.moves);
    const left = device.leftBoard(record);
    super(controls, describe(record, log), left?.hand);
    this.record = signal(record);
    this.#device = device;
    this.#log = log;
    this.seconds(left?.seconds);
    this.#stops = [
      device.database.subscribe((change) => this.#follow(change)),
      meanings.subscribe(
        () => this.#log.state.hints.length > 0 && this.#showLog(this.#log, this.record.peek()),
      ),
      this.record.subscribe(({ id, seconds }) => {
        this.seconds(seconds);
        device.shownId.value = id;
      }),
    ];
    void this.refresh();
  }

  close(): void {
    this.#isClosed = true;
    for (const stop of this.#stops) stop();
    this.#device.shownId.value = undefined;
  }

  /** The game's time so far, while it is unfinished. It goes on from `known` if that is more. */
  seconds(known = 0): number {
    const now = this.#device.timeInView();
    this.#zero = Math.min(this.#zero, now - known * 1000);
    return Math.min(Math.floor((now - this.#zero) / 1000), MAX_SECONDS);
  }

  /** Stores the log on screen. If the database has a longer one, or a daily's record that counts instead, it shows that. */
  async refresh(): Promise<void> {
    await this.#store();
    const { puzzle, date, finished } = this.record.peek();
    if (!date || finished) return;
    // The daily stays as it is if its other games cannot be read, and the next refresh looks again.
    const games = await this.#device.database
      .read((transaction) =>
        findDailies(transaction, { game: puzzle.game, language: puzzle.language, from: date }),
      )
      .catch(() => {});
    const standing = games && standingDaily(games);
    if (!standing || !takesOver(standing, this.record.peek())) return;
    // A move made meanwhile has yet to be stored.
    void this.#device.saveGame(this.record.peek());
    this.showRecord(standing);
  }

  /** A clue that would turn out not to exist is not charged. */
  protected override read(hand: object, input: object): Reading<object> {
    const reading = super.read(hand, input);
    const { move } = reading;
    if (!move || !("action" in move) || move.action !== "clue") return reading;
    const { puzzle, source } = this.record.peek();
    if (source === "daily" || source === "dealt") return reading;
    const meaningOf = meanings.value[puzzle.language];
    const tried = judge(this.#log.state, move);
    if (!tried.ok) return reading;
    const word = rulesOf(puzzle.game).hintedWord(view(tried.state, meaningOf), move);
    return word.ok && word.clue === null ? { remark: meaningOf ? text.noClue : text.cluesMissing } : reading;
  }

  protected take(input: object): void {
    const { hand = this.hand.peek(), move, remark } = this.read(this.hand.peek(), input);
    const played = move && extend(this.#log, move);
    this.hand.value = hand;
    this.remark.value = played?.ok === false ? played.reason : remark;
    if (!played?.ok) return;
    const record = this.record.peek();
    const isOver = played.log.state.status !== "playing";
    this.#showLog(played.log, {
      ...record,
      moves: [...record.moves, played.move],
      seconds: this.seconds(),
      ...(isOver && { finished: momentOf(new Date()) }),
    });
    // Drawing comes first.
    const write = new Promise((resolve) => setTimeout(() => resolve(this.#store())));
    this.#device.guardWrite(this.record.peek(), write);
  }

  /** Saving may give back a longer record from another tab, or a fork under a new id. */
  async #store(): Promise<void> {
    const stored = await this.#device.saveGame(this.record.peek());
    // A move made meanwhile has a write of its own coming.
    if (extendsLog(stored, this.record.peek())) this.showRecord(stored);
  }

  /** Catches up with a change to the database. Most changes are this session's own writes, which need no read. */
  #follow({ topics, transaction }: Change): void {
    const shown = this.record.peek();
    const written = transaction?.written("games") ?? [];
    const isTouched = !topics || topics.has(`games/${shown.id}`);
    // A row that this tab has touched and not written has moved to another id.
    if (
      transaction ? isTouched && !written.some(({ id }) => id === shown.id) : isTouched || topics.has("games")
    )
      void this.refresh();
    for (const record of written) {
      const isShown = record.id === shown.id;
      if (isShown && extendsLog(record, shown)) this.showRecord(record);
      else if (isShown || (shown.date && record.date === shown.date)) void this.refresh();
    }
  }

  showRecord(record: GameRecord): void {
    const shown = this.record.peek();
    if (this.#isClosed || sameJson(record, shown)) return;
    if (record.id === shown.id && record.moves.length === shown.moves.length) this.record.value = record;
    else this.#showLog(restore(record.puzzle, record.moves), record);
  }

  #showLog(log: Replay, record: GameRecord): void {
    this.#log = log;
    batch(() => {
      this.record.value = record;
      this.show(describe(record, log), this.hand.peek());
    });
  }
}

function describe({ id, puzzle }: GameRecord, log: Replay): Game {
  return describeGame(id, false, log, meanings.peek()[puzzle.language]);
}

function extendsLog(record: GameRecord, shown: GameRecord): boolean {
  return shown.moves.every((move, index) => sameJson(move, record.moves[index]));
}

/** A daily that has arrived from a file or another tab must not be played to a second result. A fork plays on. */
function takesOver(standing: GameRecord, shown: GameRecord): boolean {
  if (standing.id === shown.id || shown.finished || shown.forkOf) return false;
  return shown.moves.length === 0 ? standing.moves.length > 0 : standing.finished !== undefined;
}
