import "./ways.css";
import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { firstDailyOf } from "../../../shared/games/dealers.ts";
import { today } from "../../browser/clock.ts";
import { caption } from "../../play/caption.ts";
import { day, gamesToResume } from "../../session/at-hand.ts";
import type { OpenSession } from "../../session/open-session.ts";
import { resumeGame } from "../../session/runs.ts";
import type { GameRecord } from "../../storage/records.ts";
import { mayCountLate } from "../../storage/stats.ts";
import { languageName } from "../../text/format.ts";
import { solo, day as text } from "../../text/messages.ts";
import { playDaily } from "./play-next.tsx";

/** The shortcuts in a game's heading: one to today's unplayed daily, and one to a game that was left unfinished. */
export function Ways({ session }: { session: OpenSession }): VNode | null {
  const { game, language } = session.game.peek();
  const dailyWaits = useComputed(() => {
    const { date, finished } = session.record.value;
    // A daily's ending already offers today's daily as its main button.
    if (!day.value || date === today.value || (date && finished)) return false;
    return today.value >= firstDailyOf(game) && !day.value[game]?.finished;
  }).value;
  const shownId = useComputed(() => session.record.value.id).value;
  const [left] = gamesToResume(game, shownId);
  if (!dailyWaits && !left) return null;
  // A game in another language is named by its language, since dailies share their date and both would not fit.
  const nameOf = (record: GameRecord): string =>
    (record.puzzle.language !== language && languageName(record.puzzle.language)) || caption(record);
  const [short, long] =
    left && mayCountLate(left, today.value)
      ? [text.yesterdays, text.finishYesterdays]
      : [text.resume, left && text.resumeGame(nameOf(left))];
  return (
    <span class="ways">
      {left && (
        <button type="button" key={`${long}${dailyWaits}`} aria-label={long} onClick={() => resumeGame(left)}>
          <span>{dailyWaits ? short : long}</span>
        </button>
      )}
      {dailyWaits && (
        <button type="button" class="way-daily" onClick={() => playDaily(game)}>
          <span>{solo.todaysDaily}</span>
        </button>
      )}
    </span>
  );
}
