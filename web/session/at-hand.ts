// The few games that every screen knows of: the last three days' dailies, and those lately left unfinished.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { addDays } from "../../shared/dates.ts";
import { DEALT_GAMES } from "../../shared/games/dealers.ts";
import type { GameName } from "../../shared/games/registry.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import { today } from "../browser/clock.ts";
import { onWake } from "../browser/wake.ts";
import { dayOf, nextDaily, unfinishedGames } from "../storage/day.ts";
import { isRecent, leftIds, noteLeft } from "../storage/left.ts";
import { wordLanguage } from "../storage/preferences.ts";
import { getGames } from "../storage/reads.ts";
import { type GameRecord, isBegun } from "../storage/record.ts";
import { Unreadable } from "../storage/unreadable.ts";
import { library, onWrittenElsewhere } from "./device.ts";

const atHand = signal<GameRecord[] | "unreadable" | undefined>(undefined);

/** Today's dailies, once they have been read. */
export const day = computed(() =>
  Array.isArray(atHand.value) ? dayOf(atHand.value, today.value, wordLanguage.value) : undefined,
);

/** The first of today's dailies in that language that waits, if they have been read. A component that asks follows it. */
export function waitingDaily(from: GameName, language: Language): GameName | undefined {
  return Array.isArray(atHand.value)
    ? nextDaily(dayOf(atHand.value, today.value, language), from, language)
    : undefined;
}

export const isDayUnreadable = computed(() => atHand.value === "unreadable");

/** A component that asks follows them. */
export function gamesToResume(game: GameName, shownId: string | undefined): GameRecord[] {
  const records = Array.isArray(atHand.value) ? atHand.value : [];
  return unfinishedGames(records, leftIds(today.value), game, today.value, wordLanguage.value).filter(
    ({ id }) => id !== shownId,
  );
}

function firstDate(): string {
  return addDays(today.peek(), -2);
}

async function read(): Promise<GameRecord[]> {
  // Tomorrow's may have been played early, by a friend's link, and is then at hand at midnight.
  const dailies = DEALT_GAMES.map((game) =>
    library.find({ game, from: firstDate(), to: addDays(today.peek(), 1) }),
  );
  return (await Promise.all([...dailies, getGames(library, leftIds(today.peek()))])).flat();
}

function merged(records: GameRecord[]): GameRecord[] {
  return [...new Map(records.map((record) => [record.id, record])).values()];
}

function take(records: GameRecord[]): void {
  const known = atHand.peek();
  if (records.length > 0 && Array.isArray(known)) atHand.value = merged([...known, ...records]);
}

/** The game on screen is taken from there, so that its ending is whole before it has been stored. */
export function keepAtHand(shown: ReadonlySignal<GameRecord | undefined>): void {
  let latest = 0;
  const reread = async (): Promise<void> => {
    const turn = ++latest;
    try {
      const records = await read();
      if (turn === latest) atHand.value = merged(records.concat(shown.peek() ?? []));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      atHand.value ??= "unreadable";
    }
  };
  today.subscribe(reread);
  onWake(reread);
  onWrittenElsewhere(reread);

  // Most moves change nothing of this, and so draw nothing again.
  const stage = computed(() => {
    const record = shown.value;
    return (
      record && [record.id, isBegun(record), record.finished?.at, record.finished && record.seconds].join()
    );
  });
  stage.subscribe(() => {
    const record = shown.peek();
    if (!record) return;
    if (isDayUnreadable.peek()) void reread();
    take([record]);
    if (isBegun(record)) noteLeft(record.id, record.finished ? undefined : today.peek());
  });
  library.subscribe(({ written, created }) => {
    // What a linked device has lately left unfinished is offered here too.
    for (const { id, heldByPlayer, finished, started } of created)
      if (heldByPlayer && !finished && isRecent(started.date, today.peek())) noteLeft(id, today.peek());
    const ids = leftIds(today.peek());
    const from = firstDate();
    take(
      written.filter(({ id, date = "" }) => id !== shown.peek()?.id && (date >= from || ids.includes(id))),
    );
  });
}
