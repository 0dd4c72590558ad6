import type { Game } from "../../../shared/engine/game.ts";
import { sourceOf } from "../../../shared/games/dealers.ts";
import { pick } from "../../../shared/random.ts";
import { readSolutions } from "../../session/dealing.ts";
import { randomId } from "../../session/new-game.ts";
import { database, writeIfPossible } from "../../storage/device.ts";
import { gameOf } from "../../storage/games.ts";
import { wordLanguage } from "../../storage/preferences.ts";
import type { GameRecord, Run } from "../../storage/records.ts";
import { BEST_TIME, putRun } from "../../storage/runs.ts";
import { runs as text } from "../../text/messages.ts";

export const QUICK_FIVE = "quick-five";
const LENGTHS = [4, 5, 6, 7, 8];
/** Each mistake and hint adds this time. Otherwise trying every tile would be the fastest way to play. */
export const PENALTY_SECONDS = 5;

async function deal(): Promise<Run> {
  const language = wordLanguage.peek();
  const jumbleWords = sourceOf("jumble", language);
  const [{ easy, normal }, had] = await Promise.all([jumbleWords.pack(), readSolutions()]);
  const words = [...easy, ...normal].map((entry) => jumbleWords.unpack(entry).word);
  const entries = LENGTHS.flatMap((length) => {
    const fitting = words.filter((word) => word.length === length);
    const fresh = fitting.filter((word) => !had.has(word));
    const word = pick(fresh.length > 0 ? fresh : fitting, Math.random);
    return word ? { word } : [];
  });
  return {
    id: QUICK_FIVE,
    list: { title: text.quickFive, game: "jumble", language, showClues: false, entries },
    seed: randomId(),
    done: 0,
    quick: { toBeat: await database.read(BEST_TIME.read) },
  };
}

/** Deals five words, unless some are still to play. Throws `Unreadable`. */
export async function prepareQuickFive(): Promise<void> {
  const run = await database.read((transaction) => transaction.get("runs", QUICK_FIVE));
  if (run && run.done < LENGTHS.length && run.list.language === wordLanguage.peek()) return;
  const dealt = await deal();
  await database.write((transaction) => putRun(transaction, dealt));
}

export function penaltyOf({ mistakes, hints }: Game): number {
  return (mistakes + hints) * PENALTY_SECONDS;
}

export function timeOf(records: GameRecord[]): number {
  return records.reduce((sum, record) => sum + (record.seconds ?? 0) + penaltyOf(gameOf(record)), 0);
}

/** A time counts only if all five words were solved. */
export function hasTime(records: GameRecord[]): boolean {
  return records.every((record) => gameOf(record).status === "won");
}

export function keepBest(records: GameRecord[]): void {
  if (!hasTime(records)) return;
  const seconds = timeOf(records);
  void writeIfPossible((transaction) =>
    BEST_TIME.change(transaction, (best = seconds) => Math.min(seconds, best)),
  );
}
