// Looking back over the games that the device holds.
import { addDays } from "../../shared/dates.ts";
import type { Puzzle } from "../../shared/engine/model.ts";
import type { Database } from "./database.ts";
import type { GameRecord } from "./records.ts";
import { challengeKey } from "./schema.ts";
import { Note, type Transaction } from "./transaction.ts";

export async function findChallenge(
  transaction: Transaction,
  puzzle: Puzzle,
): Promise<GameRecord | undefined> {
  const key = challengeKey(puzzle);
  return (await transaction.find("games", { index: "challenge", from: key, to: key }))[0];
}

/** The games that have a move, the latest first. */
export function latestGames(transaction: Transaction, limit: number): Promise<GameRecord[]> {
  return transaction.find("games", { index: "played", limit, isReversed: true });
}

/** Few enough that a slow phone takes them in between two frames or so. */
const PAGE = 250;

/** Every game, a page at a time, so that the screen and a move's write get their turns. Throws `Unreadable`. */
export async function* pagesOfGames(database: Database): AsyncGenerator<GameRecord[]> {
  for (let from = ""; ; ) {
    const page = await database.read((transaction) => transaction.find("games", { from, limit: PAGE }));
    yield page;
    const last = page[PAGE - 1];
    if (!last) return;
    from = `${last.id}\0`;
  }
}

const MAX_LEFT = 20;
/** After that a game has been abandoned, and only History lists it. */
const DAYS_LEFT = 7;

/** The unfinished games that were last played, here or on a linked device, the latest first. */
export const LEFT = new Note<{ id: string; on: string }[]>("left", []);

/** Notes that the game was in play on that date, or with no date, that it is over. */
export function noteLeft(transaction: Transaction, id: string, on: string | undefined): Promise<void> {
  return LEFT.change(transaction, (games) =>
    [...(on ? [{ id, on }] : []), ...games.filter((game) => game.id !== id)]
      .sort((one, other) => Date.parse(other.on) - Date.parse(one.on))
      .slice(0, MAX_LEFT),
  );
}

export async function leftIds(transaction: Transaction, today: string): Promise<string[]> {
  const from = addDays(today, -DAYS_LEFT);
  return (await LEFT.read(transaction)).flatMap(({ id, on }) => (on >= from ? id : []));
}
