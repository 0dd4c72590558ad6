// The stats of a long history without reading all of it. Games that count by themselves are added up as they end.
import type { Puzzle } from "../../shared/engine/model.ts";
import type { GameRecord } from "./records.ts";
import { hasRivals, statsKey } from "./schema.ts";
import { NO_GAMES, outcomeOf, type Stats, statsOf, type Totals, withGame } from "./stats.ts";
import { Note, type Transaction } from "./transaction.ts";

type Subject = Pick<Puzzle, "game" | "language">;

function totalsOf(subject: Subject): Note<Totals> {
  return new Note(`totals ${statsKey(subject)}`, NO_GAMES);
}

function isAddedUp(record: GameRecord): boolean {
  return record.finished !== undefined && !hasRivals(record);
}

export async function countInTotals(
  transaction: Transaction,
  before: GameRecord | undefined,
  after: GameRecord,
): Promise<void> {
  for (const [record, times] of [
    [before, -1],
    [after, 1],
  ] as const)
    if (record && isAddedUp(record))
      await totalsOf(record.puzzle).change(transaction, (totals) =>
        withGame(totals, outcomeOf(record), times),
      );
}

export async function readStats(transaction: Transaction, subject: Subject, today: string): Promise<Stats> {
  const key = statsKey(subject);
  const rivals = await transaction.find("games", { index: "rivals", from: key, to: key });
  const parentIds = [...new Set(rivals.flatMap(({ forkOf }) => forkOf ?? []))];
  const parents = (await transaction.getMany("games", parentIds)).filter(
    (parent) => !hasRivals(parent) && statsKey(parent.puzzle) === key,
  );
  // A game that has a fork counts together with it, and so comes out of the totals again.
  const others = parents
    .filter(isAddedUp)
    .reduce(
      (totals, parent) => withGame(totals, outcomeOf(parent), -1),
      await totalsOf(subject).read(transaction),
    );
  return statsOf([...rivals, ...parents], subject.game, today, others);
}
