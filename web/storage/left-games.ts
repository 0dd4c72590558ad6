// The games to go back to.
import { addDays } from "../../shared/dates.ts";
import { Note, type Transaction } from "./transaction.ts";

const MAX_LEFT = 20;
/** After that a game has been abandoned, and only Progress lists it. */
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
