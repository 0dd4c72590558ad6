// A page that is closing cannot finish a write to the database, but it can write the preferences. So whatever the database
// lacks of an open game goes there when the player leaves the board or the page, and the next launch takes it up.
import type { ReadonlySignal } from "@preact/signals";
import { isHidden } from "../browser/wake.ts";
import { database, writeIfPossible } from "../storage/device.ts";
import { keepSeconds, saveGame } from "../storage/games.ts";
import { type LeftBoard, prefer, preferences } from "../storage/preferences.ts";
import type { GameRecord } from "../storage/records.ts";
import type { OpenSession } from "./open-session.ts";

let beingStored: GameRecord | undefined;

export async function guardWrite(record: GameRecord, write: Promise<unknown>): Promise<void> {
  beingStored = record;
  await write;
  if (beingStored === record) beingStored = undefined;
  if (database.isDurable.peek() && preferences.peek().unstored?.id === record.id && !beingStored)
    prefer({ unstored: undefined });
}

export function leftBoard({ id, puzzle }: GameRecord): LeftBoard | undefined {
  const board = preferences.peek().boards?.[puzzle.game];
  return board?.id === id ? board : undefined;
}

/** A move stores its game's time, so a failure here loses only the time since the last move. */
function storeTimes(boards: LeftBoard[]): void {
  if (boards.length === 0) return;
  void writeIfPossible(async (transaction) => {
    for (const { id, seconds } of boards) await keepSeconds(transaction, id, seconds);
  });
}

function leave(session: OpenSession | undefined): void {
  if (beingStored) prefer({ unstored: beingStored });
  if (!session) return;
  const { id, game, status } = session.game.peek();
  const board =
    status === "playing" ? { id, hand: session.hand.peek(), seconds: session.seconds() } : undefined;
  prefer({ boards: { ...preferences.peek().boards, [game]: board } });
  if (board) storeTimes([board]);
}

/** Stores what the last page left, and from then on keeps what this one leaves. */
export function keepWhatIsLeft(shown: ReadonlySignal<OpenSession | undefined>): void {
  const { unstored, boards = {} } = preferences.peek();
  if (unstored) void guardWrite(unstored, saveGame(database, unstored));
  storeTimes(Object.values(boards));

  let session: OpenSession | undefined;
  shown.subscribe((next) => {
    if (session) leave(session);
    session = next;
  });
  // A hidden page may be ended with no further event.
  isHidden.subscribe((hidden) => hidden && leave(session));
}
