import "./day-summary.css";
import type { VNode } from "preact";
import { type Game, isPerfect } from "../../../shared/engine/game.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { now, timeUntilTomorrow, today } from "../../browser/clock.ts";
import { withLanguage } from "../../play/caption.ts";
import { resultLine } from "../../play/tally.ts";
import { type DailyResult, readDayResults } from "../../session/streak.ts";
import { dailyGames } from "../../storage/day.ts";
import { preferences } from "../../storage/preferences.ts";
import { shell, solo, day as text } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { useLive } from "../../widgets/use-live.tsx";
import { playAnother, playDaily } from "./play-next.tsx";

type Mark = "perfect" | "won" | "lost" | "waiting";

const MARK_ICONS: Record<Mark, string> = {
  perfect: icons.star,
  won: icons.check,
  lost: icons.close,
  waiting: icons.dots,
};

function markOf(game: Game | undefined): Mark {
  if (!game || game.status === "playing") return "waiting";
  return isPerfect(game) ? "perfect" : game.status;
}

function verdictOf(marks: Mark[]): string {
  const done = marks.filter((mark) => mark !== "waiting").length;
  if (done < marks.length) return text.progress(done, marks.length);
  if (marks.every((mark) => mark === "perfect")) return text.verdicts.perfect;
  if (marks.every((mark) => mark === "lost")) return text.verdicts.lost;
  return marks.includes("lost") ? text.verdicts.mixed : text.verdicts.won;
}

interface DaySummaryProps {
  language: Language;
  /** Gives the button that passes them on. */
  share(dailies: DailyResult[], date: string): VNode;
  /** Where they leave the player in each group. */
  standings: VNode;
}

/** Today's dailies together. */
export function DaySummary({ language, share, standings }: DaySummaryProps): VNode {
  const date = today.value;
  const games = dailyGames(language, date);
  const { value, failure } = useLive(
    async (transaction) => ({ date, dailies: await readDayResults(transaction, date, language) }),
    [date, language],
  );
  if (failure) return failure;
  // It has its whole shape before the results come, so that the sheet does not jump.
  const dailies = value?.date === date ? value.dailies : undefined;
  const marks = games.map((_, index) => markOf(dailies?.[index]?.game));
  const next = games[marks.indexOf("waiting")];
  return (
    <div class="day-summary" aria-busy={!dailies}>
      <div class="day-patch">
        <div class="day-tiles" aria-hidden="true">
          {marks.map((mark, index) => (
            <span key={`${index}${mark}`} class="tile" data-mark={mark} style={{ "--turn": index }}>
              <Icon path={MARK_ICONS[mark]} />
            </span>
          ))}
        </div>
        <h3>
          <LiveText>{dailies && verdictOf(marks)}</LiveText>
        </h3>
        <p>
          <LiveText>{withLanguage(text.date(date), language)}</LiveText>
        </p>
      </div>
      <ul class="day-rows">
        {games.map((name, index) => (
          <li key={name}>
            <button type="button" onClick={() => playDaily(name, language)}>
              <b>{shell.games[name]}</b> <Standing daily={dailies?.[index]} />
              <Icon path={icons.forward} />
            </button>
          </li>
        ))}
      </ul>
      {standings}
      <div class="day-foot">
        <p class="countdown">
          <Countdown line={solo.nextDailiesIn} />
        </p>
        <div class="buttons">
          {dailies && next && (
            <button type="button" key={next} class="button primary" onClick={() => playDaily(next, language)}>
              {text.next(shell.games[next])}
            </button>
          )}
          {dailies && !next && (
            <>
              <button type="button" class="button" onClick={() => playAnother(preferences.peek().lastGame)}>
                {solo.playAnother}
              </button>
              {share(dailies, date)}
            </>
          )}
        </div>
      </div>
    </div>
  );
}

function Standing({ daily }: { daily: DailyResult | undefined }): VNode {
  const streak = daily?.streak ? text.streak(daily.streak) : undefined;
  return (
    <>
      {streak && (
        <span class="day-streak" key={streak}>
          {streak}
        </span>
      )}{" "}
      <small>
        <LiveText>{daily && lineOf(daily)}</LiveText>
      </small>
    </>
  );
}

function lineOf({ game, seconds }: DailyResult): string {
  if (!game) return text.unplayed;
  return game.status === "playing" ? text.begun : resultLine(game, seconds);
}

/** A line with the time until midnight. Only this is drawn again each second. */
export function Countdown({ line }: { line(time: VNode): VNode }): VNode {
  return line(<time translate={false}>{timeUntilTomorrow(now.value)}</time>);
}
