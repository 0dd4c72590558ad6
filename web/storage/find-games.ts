// Queries over the games that the device holds.
import type { Puzzle } from "../../shared/engine/model.ts";
import type { GameName } from "../../shared/games/registry.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import type { Database } from "./database.ts";
import type { GameRecord } from "./records.ts";
import { type Category, challengeKey } from "./schema.ts";
import { Note, startingWith, type Transaction } from "./transaction.ts";

/** The id that unlinking has given a game. Screens and history entries may still name the old one. */
export function movedTo(id: string): Note<string | undefined> {
  return new Note(`moved ${id}`, undefined);
}

/** Finds a game by its present id, or by one that it had before unlinking. */
export async function findGame(transaction: Transaction, id: string): Promise<GameRecord | undefined> {
  const stored = await transaction.get("games", id);
  const newId = !stored && (await movedTo(id).read(transaction));
  return newId ? findGame(transaction, newId) : stored;
}

/** One game's dailies between two dates, in one language or in all. */
export async function findDailies(
  transaction: Transaction,
  { game, language, from, to = from }: { game: GameName; language?: Language; from: string; to?: string },
): Promise<GameRecord[]> {
  const found = await transaction.find("games", {
    index: "daily",
    from: `${game} ${from}`,
    to: `${game} ${to}`,
  });
  return found.filter(({ puzzle }) => puzzle.language === (language ?? puzzle.language));
}

export async function findChallenge(
  transaction: Transaction,
  puzzle: Puzzle,
): Promise<GameRecord | undefined> {
  const key = challengeKey(puzzle);
  return (await transaction.find("games", { index: "challenge", from: key, to: key }))[0];
}

/** The games that are finished, or those that have a move and are not. The latest comes first. */
export function latestGames(
  transaction: Transaction,
  category: Category,
  stage: "finished" | "begun",
  limit: number,
): Promise<GameRecord[]> {
  const range = startingWith(`${category} ${stage} `);
  return transaction.find("games", { ...range, index: "played", limit, isReversed: true });
}

/** A slow phone reads this many games in about the time between two frames. */
const PAGE = 250;

/**
 * Yields every game a page at a time, so that drawing and the write of a move can run in between. Throws
 * `Unreadable`.
 */
export async function* pagesOfGames(database: Database): AsyncGenerator<GameRecord[]> {
  for (let from = ""; ; ) {
    const page = await database.read((transaction) => transaction.find("games", { from, limit: PAGE }));
    yield page;
    const last = page[PAGE - 1];
    if (!last) return;
    from = `${last.id}\0`;
  }
}
