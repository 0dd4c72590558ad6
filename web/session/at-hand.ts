// The few games that every screen knows of: the last three days' dailies, and those lately left unfinished.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { addDays } from "../../shared/dates.ts";
import { DEALT_GAMES } from "../../shared/games/dealers.ts";
import type { GameName } from "../../shared/games/registry.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import { today } from "../browser/clock.ts";
import { dayOf, nextDaily, unfinishedGames } from "../storage/day.ts";
import { writeIfPossible } from "../storage/device.ts";
import { findDailies } from "../storage/find-games.ts";
import { leftIds, noteLeft } from "../storage/left-games.ts";
import { wordLanguage } from "../storage/preferences.ts";
import { live } from "../storage/queries.ts";
import { type GameRecord, isBegun } from "../storage/records.ts";

const stored = live<{ records: GameRecord[]; left: string[] } | undefined>(async (transaction) => {
  // Tomorrow's may have been played early, by a friend's link, and is then at hand at midnight.
  const [from, to] = [addDays(today.peek(), -2), addDays(today.peek(), 1)];
  const left = await leftIds(transaction, today.peek());
  const found = await Promise.all([
    ...DEALT_GAMES.map((game) => findDailies(transaction, { game, from, to })),
    // These are read as ranges, so that a move in one of these games does not run the query again.
    ...left.map((id) => transaction.find("games", { from: id, to: id })),
  ]);
  return { records: found.flat(), left };
}, undefined);

/** The game on screen as of its first move or its end, so that its ending is whole before it has been stored. */
const shownAtStage = signal<GameRecord | undefined>(undefined);

const atHand = computed(() => {
  const records = stored.value?.records.concat(shownAtStage.value ?? []);
  return records && [...new Map(records.map((record) => [record.id, record])).values()];
});

/** Today's dailies, once they have been read. */
export const day = computed(() => atHand.value && dayOf(atHand.value, today.value, wordLanguage.value));

export const isDayUnreadable = computed(() => !stored.value && stored.isUnreadable.value);

/** The first of today's dailies in that language that waits, if they have been read. A component that asks follows it. */
export function waitingDaily(from: GameName, language: Language): GameName | undefined {
  return atHand.value && nextDaily(dayOf(atHand.value, today.value, language), today.value, from, language);
}

/** The unfinished games of that kind, but for the one on screen. A component that calls it is redrawn when they change. */
export function gamesToResume(game: GameName, shownId: string | undefined): GameRecord[] {
  const left = stored.value?.left ?? [];
  return unfinishedGames(atHand.value ?? [], left, game, today.value, wordLanguage.value).filter(
    ({ id }) => id !== shownId,
  );
}

export function keepAtHand(shown: ReadonlySignal<GameRecord | undefined>): void {
  today.subscribe(stored.refresh);
  // Most moves change nothing of this, and so draw nothing again.
  const stage = computed(() => {
    const record = shown.value;
    return (
      record && [record.id, isBegun(record), record.finished?.at, record.finished && record.seconds].join()
    );
  });
  stage.subscribe(() => {
    const record = shown.peek();
    shownAtStage.value = record;
    const on = record?.finished ? undefined : today.peek();
    if (record && isBegun(record))
      void writeIfPossible((transaction) => noteLeft(transaction, record.id, on));
  });
}
