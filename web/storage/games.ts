// Storing a game, with all that follows from the change.
import { describeGame, type Game } from "../../shared/engine/game.ts";
import type { Puzzle } from "../../shared/engine/model.ts";
import { restore } from "../../shared/engine/referee.ts";
import { rulesOf } from "../../shared/games/registry.ts";
import { sameJson } from "../../shared/json.ts";
import { merge, type SavedGame, savedFields } from "../../shared/saved/game.ts";
import type { Database } from "./database.ts";
import { findGame } from "./find-games.ts";
import { holdGame } from "./hold-game.ts";
import { enqueue, enqueueForPlayer } from "./outbox.ts";
import { type GameRecord, isInHistory, type OutboxEntry } from "./records.ts";
import { enqueueResult } from "./results.ts";
import { countInTotals } from "./totals.ts";
import type { Transaction } from "./transaction.ts";

export function gameOf({ id, puzzle, moves }: GameRecord): Game {
  return describeGame(id, false, restore(puzzle, moves));
}

/**
 * Whether the game has its own object on the server. A game from a list needs none, since no link leads to it and a
 * class gets its result directly.
 */
export function hasObject({ source, isShared }: GameRecord): boolean {
  return source !== "list" || !!isShared;
}

/**
 * The first and the last move are sent at once, and the first tells other devices that the daily is taken. The moves
 * between may wait, since each request writes a row on the server.
 */
function dueOf(before: GameRecord | undefined, { moves, finished }: GameRecord): OutboxEntry["due"] {
  if (moves.length === 0 || (before && sameJson([before.moves, before.finished], [moves, finished])))
    return "later";
  return finished || !before?.moves.length ? "now" : "soon";
}

/** Returns the words that dealing avoids once the device has had that puzzle. */
export function solutionsOf(puzzle: Puzzle): string[] {
  return "steps" in puzzle ? puzzle.steps.map(({ word }) => word) : [rulesOf(puzzle.game).solution(puzzle)];
}

export async function putGame(transaction: Transaction, record: GameRecord): Promise<void> {
  const { id, puzzle } = record;
  const before = await transaction.get("games", id);
  if (sameJson(record, before)) return;
  transaction.put("games", id, record);
  if (before && sameJson(savedFields(record), savedFields(before))) return;
  if (!sameJson(puzzle, before?.puzzle))
    for (const solution of solutionsOf(puzzle)) transaction.put("solutions", solution, true);
  await countInTotals(transaction, before, record);
  if (isInHistory(record)) await enqueueForPlayer(transaction, "games", id, dueOf(before, record));
  if (record.finished && !sameJson([before?.finished, before?.date], [record.finished, record.date]))
    await enqueueResult(transaction, record);
}

/**
 * Merges in a game from a screen, a link or a file. Returns the record that holds its moves, which may be a fork. New
 * moves are queued for the game's own object, unless `staysHere` is set.
 */
export async function addGame(
  transaction: Transaction,
  guest: GameRecord,
  staysHere = false,
): Promise<GameRecord> {
  const stored = await findGame(transaction, guest.id);
  const { game, fork } = stored
    ? merge(stored, { ...guest, id: stored.id })
    : { game: guest, fork: undefined };
  await putGame(transaction, game);
  const due = dueOf(stored, game);
  if (due !== "later" && hasObject(game) && !staysHere)
    enqueue(transaction, `game/${game.id}`, "", game.isShared ? "now" : due);
  return fork ? addGame(transaction, fork, staysHere) : game;
}

/** Merges in a game that is being played on this device. */
export async function addPlayedGame(transaction: Transaction, record: GameRecord): Promise<GameRecord> {
  const wasFinished = (await transaction.get("games", record.id))?.finished;
  const saved = await addGame(transaction, record);
  // The result goes to every present group, whatever date the device's clock gave to the joining.
  if (saved.finished && !wasFinished) await enqueueResult(transaction, saved, true);
  return saved;
}

/** Stores a game that is being played. It never fails. */
export function saveGame(database: Database, record: GameRecord): Promise<GameRecord> {
  return database.write((transaction) => addPlayedGame(transaction, record), holdGame(record));
}

/** Merges in the server's copy, which keeps the id. If the device's log has diverged, it goes on as a fork. */
export async function adoptGame(
  transaction: Transaction,
  theirs: SavedGame,
  known: Omit<GameRecord, keyof SavedGame>,
): Promise<void> {
  const stored = await transaction.get("games", theirs.id);
  const { game, fork } = merge(theirs, stored ?? theirs);
  await putGame(transaction, { ...stored, ...savedFields(game), ...known });
  if (fork) await addGame(transaction, fork);
}

/** Raises a stored game's time. It never creates a record, so it cannot bring back one that has just been deleted. */
export async function keepSeconds(transaction: Transaction, id: string, seconds: number): Promise<void> {
  const stored = await transaction.get("games", id);
  if (stored && seconds > (stored.seconds ?? 0)) await putGame(transaction, { ...stored, seconds });
}
