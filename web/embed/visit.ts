import { effect, signal } from "@preact/signals";
import type { Game } from "../../shared/engine/game.ts";
import type { Move, Puzzle } from "../../shared/engine/model.ts";
import { replay } from "../../shared/engine/parse.ts";
import type { GameName } from "../../shared/games/registry.ts";
import { sameJson } from "../../shared/json.ts";
import type { BoardModule, Table } from "../boards/contract.ts";
import { loadBoard } from "../boards/load.ts";
import { device } from "../session/device.ts";
import { fetchMeanings } from "../session/meanings.ts";
import { randomId } from "../session/new-game.ts";
import { OpenSession } from "../session/open-session.ts";
import { ShownClueSession } from "../session/shown-clue-session.ts";
import { type GameRecord, momentOf, newRecord } from "../storage/records.ts";
import type { Content } from "./content.ts";
import { keepProgress, type Progress, readProgress } from "./progress.ts";

/** A game that ended before this page was opened is not celebrated again. */
const LONG_AGO = momentOf(new Date(0));

/** The message reveals nothing about the word or the player, so it is safe to send to any origin. */
function tellHost({ game, status, mistakes, hints }: Game): void {
  parent.postMessage({ source: "pocketword", game, status, mistakes, hints }, "*");
}

/** The frame's progress through its puzzles. Only a list has more than one. */
export class EmbedVisit {
  readonly content: Content;
  /** The game on screen. It is undefined once the whole list has been played. */
  readonly table = signal<Table<OpenSession> | undefined>(undefined);
  /** The games before the one on screen. */
  played: GameRecord[] = [];
  puzzles: Puzzle[] = [];

  readonly #boards: Map<GameName, BoardModule>;
  #seed = "";
  #stopWatching = (): void => {};

  static async open(content: Content): Promise<EmbedVisit> {
    const progress = readProgress(content.appPath) ?? { seed: randomId(), logs: [] };
    const games = new Set(content.deal(progress.seed).map(({ game }) => game));
    const boards = await Promise.all([...games].map(async (game) => [game, await loadBoard(game)] as const));
    return new EmbedVisit(content, new Map(boards), progress);
  }

  private constructor(content: Content, boards: Map<GameName, BoardModule>, progress: Progress) {
    this.content = content;
    this.#boards = boards;
    this.#begin(progress);
  }

  /** Whether the player has made a move or begun to type, and has not finished. */
  get isUnderWay(): boolean {
    const session = this.table.peek()?.session;
    const game = session?.game.peek();
    if (!session || game?.status !== "playing") return false;
    return game.moves.length > 0 || !sameJson(session.hand.peek(), session.controls.follow(game));
  }

  readonly next = (): void => {
    const record = this.table.peek()?.session.record.peek();
    if (!record?.finished) return;
    this.played = [...this.played, record];
    this.#show([]);
    this.#keep([]);
  };

  readonly restart = (): void => {
    this.#begin({ seed: randomId(), logs: [] });
    this.#keep([]);
  };

  close(): void {
    this.#stopWatching();
    this.table.peek()?.session.close();
  }

  #begin({ seed, logs, hand }: Progress): void {
    this.#seed = seed;
    this.puzzles = this.content.deal(seed);
    this.played = [];
    for (const moves of logs.slice(0, -1)) {
      const record = this.#recordOf(moves);
      if (!record?.finished) break;
      this.played.push(record);
    }
    this.#show(logs[this.played.length] ?? [], hand);
  }

  /** Returns a record of the next puzzle with those moves. Moves that do not fit the puzzle are dropped. */
  #recordOf(moves: Move[]): GameRecord | undefined {
    const puzzle = this.puzzles[this.played.length];
    if (!puzzle) return undefined;
    const record = newRecord(randomId(), puzzle, this.content.origin, new Date());
    const replayed = replay(puzzle, moves);
    if (!replayed.ok) return record;
    return { ...record, moves, ...(replayed.state.status !== "playing" && { finished: LONG_AGO }) };
  }

  #show(moves: Move[], hand?: object): void {
    this.close();
    const record = this.#recordOf(moves);
    const board = record && this.#boards.get(record.puzzle.game);
    const left = hand && record?.moves === moves ? { id: record.id, hand, seconds: 0 } : undefined;
    const Session = this.content.list?.showClues ? ShownClueSession : OpenSession;
    const session = board && new Session({ ...device, leftBoard: () => left }, board.controls, record);
    this.table.value = session && { session, board };
    if (session) this.#watch(session);
  }

  /** A frame that is only looked at stores nothing. */
  #watch(session: OpenSession): void {
    let before = { game: session.game.peek(), hand: session.hand.peek() };
    this.#stopWatching = effect(() => {
      const game = session.game.value;
      const hand = session.hand.value;
      if (game.moves.length > before.game.moves.length || !sameJson(hand, before.hand))
        this.#keep(session.record.peek().moves, hand);
      if (game.status !== before.game.status) tellHost(game);
      before = { game, hand };
      // Clues come from the meanings. A failed download is retried at the next move.
      fetchMeanings(game.language).catch(() => {});
    });
  }

  #keep(moves: Move[], hand?: object): void {
    const logs = [...this.played.map((record) => record.moves), moves];
    keepProgress(this.content.appPath, { seed: this.#seed, logs, hand });
  }
}
