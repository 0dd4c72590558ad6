// The unfinished games that the app offers to resume.
import { addDays } from "../../shared/dates.ts";
import { Note, type Transaction } from "./transaction.ts";

const MAX_LEFT = 20;
/** After this many days a game counts as abandoned, and only the Progress screen lists it. */
const DAYS_LEFT = 7;

/** The unfinished games that were last played, here or on a linked device, the latest first. */
export const LEFT = new Note<{ id: string; on: string }[]>("left", []);

/** Records that the game was in play on that date. With no date, it removes the game from the list. */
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
