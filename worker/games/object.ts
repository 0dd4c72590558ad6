import { DurableObject } from "cloudflare:workers";
import type { Failure } from "../../shared/api/failure.ts";
import type { Moment } from "../../shared/dates.ts";
import { describeGame } from "../../shared/engine/game.ts";
import type { Batch } from "../../shared/engine/log.ts";
import type { Puzzle } from "../../shared/engine/model.ts";
import { sameJson } from "../../shared/json.ts";
import { refusalOf } from "../http/problem.ts";
import { MEANINGS } from "../meanings.ts";
import { armExpiry, eraseStorage, isOverdue, keepAlarm } from "../objects/expiry.ts";
import { lastMovedAt, StoredLog } from "../stored-log.ts";
import { answerWith, type GameAnswer } from "./answer.ts";

interface NewGame {
  id: string;
  sealed: boolean;
  puzzle: Puzzle;
  /** A daily's. */
  date?: string;
  /** Set if it expires sooner than usual. */
  keepDays?: number;
}

/** The row under the key `game`. The rows under `moves/` hold the log. */
interface Header extends NewGame {
  format: 1;
  createdAt: number;
}

interface StoredGame {
  header: Header;
  moves: StoredLog;
}

/** A `GameAnswer` as JSON. Text reaches the Worker sooner than an object does. */
export type AnswerJson = string;

const toJson = (answer: GameAnswer): AnswerJson => JSON.stringify(answer);

const NOT_FOUND = toJson({ refusal: refusalOf("not-found", { code: "game-not-found" }) });

/** One game. It uses SQLite's key-value API, which needs no tables, so reading an unknown id stores nothing. */
export class GameObject extends DurableObject<unknown> {
  #game: StoredGame | undefined;

  create(game: NewGame): AnswerJson {
    const existing = this.#load();
    if (existing) {
      const { sealed, puzzle } = existing.header;
      if (sealed === game.sealed && sameJson(puzzle, game.puzzle)) return toJson(answer(existing));
      // One reason for both causes, or this would tell whether a guess at a sealed word was right.
      return toJson({ refusal: refusalOf("conflict", { code: "id-taken" }) });
    }
    const header: Header = { format: 1, ...game, createdAt: Date.now() };
    this.ctx.storage.kv.put("game", header);
    armExpiry(this.ctx.storage, header.createdAt, game.keepDays);
    return toJson({ ...answer(this.#open(header)), isNew: true });
  }

  read(): AnswerJson {
    const game = this.#load();
    return game ? toJson(answer(game)) : NOT_FOUND;
  }

  move(batch: Batch, finished?: Moment): AnswerJson {
    const game = this.#load();
    if (!game) return NOT_FOUND;
    // The app judges a daily itself, even one that is sealed here.
    const isJudgedOnDevice = !game.header.sealed || game.header.date;
    return toJson(answer(game, game.moves.append(batch, Date.now(), isJudgedOnDevice ? { finished } : {})));
  }

  async erase(): Promise<void> {
    this.#game = undefined;
    if (this.ctx.storage.kv.get("game")) await eraseStorage(this.ctx);
  }

  override async alarm(alarm?: AlarmInvocationInfo): Promise<void> {
    await keepAlarm(this.ctx.storage, alarm);
    const header = this.#readHeader();
    if (header) armExpiry(this.ctx.storage, this.#activeAt(header), header.keepDays);
  }

  /** Replays nothing, so a game with a damaged log expires too. */
  #activeAt({ createdAt }: Header): number {
    return (this.#game ? this.#game.moves.movedAt : lastMovedAt(this.ctx.storage.kv, "moves/")) ?? createdAt;
  }

  #readHeader(): Header | undefined {
    const header = this.#game?.header ?? this.ctx.storage.kv.get<Header>("game");
    if (!header || !isOverdue(this.#activeAt(header), header.keepDays)) return header;
    this.#game = undefined;
    void eraseStorage(this.ctx);
    return undefined;
  }

  #load(): StoredGame | undefined {
    const header = this.#readHeader();
    return header && this.#open(header);
  }

  #open(header: Header): StoredGame {
    this.#game ??= { header, moves: new StoredLog(this.ctx.storage.kv, "moves/", header.puzzle) };
    return this.#game;
  }
}

function answer({ header, moves }: StoredGame, failure?: Failure): GameAnswer {
  const { id, sealed, puzzle, date, createdAt } = header;
  const game = describeGame(id, sealed, moves.log, MEANINGS[puzzle.language]);
  const { finished } = moves;
  return answerWith(
    { ...game, ...(date && { date }), ...(finished && { finished }) },
    moves.movedAt ?? createdAt,
    failure,
  );
}
