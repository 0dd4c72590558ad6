import type { ReadonlySignal } from "@preact/signals";
import { today } from "../../browser/clock.ts";
import { showQuietLine } from "../../session/quiet-line.ts";
import { preferences } from "../../storage/preferences.ts";
import type { GameRecord } from "../../storage/records.ts";
import { solo, day as text } from "../../text/messages.ts";
import { playDaily } from "./play-daily.ts";

/** Offers the new daily at midnight, on a screen with no open game. An open game's heading offers it by itself. */
export function announceNewDay(shown: ReadonlySignal<GameRecord | undefined>): void {
  let known = today.peek();
  today.subscribe((date) => {
    if (date > known && !shown.peek())
      showQuietLine(
        <span>
          {text.newDailies}{" "}
          <button type="button" class="in-line" onClick={() => playDaily(preferences.peek().lastGame)}>
            {solo.todaysDaily}
          </button>
        </span>,
      );
    known = date;
  });
}
