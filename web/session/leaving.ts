// A page that is closing cannot finish a write to the database, but it can write the preferences. So whatever the database
// lacks of an open game goes there when the player leaves the board or the page, and the next launch takes it up.
import type { ReadonlySignal } from "@preact/signals";
import { isHidden } from "../browser/wake.ts";
import { database, saveGame, saveSeconds } from "../storage/device.ts";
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

function leave(session: OpenSession | undefined): void {
  if (beingStored) prefer({ unstored: beingStored });
  if (!session) return;
  const { id, game, status } = session.game.peek();
  const board =
    status === "playing" ? { id, hand: session.hand.peek(), seconds: session.seconds() } : undefined;
  prefer({ boards: { ...preferences.peek().boards, [game]: board } });
  if (board) saveSeconds(id, board.seconds);
}

/** Stores the game that the last page left unstored, and from then on keeps what this page leaves. */
export function keepWhatIsLeft(shown: ReadonlySignal<OpenSession | undefined>): void {
  const { unstored } = preferences.peek();
  if (unstored) void guardWrite(unstored, saveGame(unstored));

  let session: OpenSession | undefined;
  shown.subscribe((next) => {
    if (session) leave(session);
    session = next;
  });
  // A hidden page may be ended with no further event.
  isHidden.subscribe((hidden) => hidden && leave(session));
}

/** Stores the times of the boards that earlier pages left. A board that is opened reads its own, and so need not wait for this. */
export function saveLeftTimes(): void {
  for (const { id, seconds } of Object.values(preferences.peek().boards ?? {}).filter(Boolean))
    saveSeconds(id, seconds);
}
