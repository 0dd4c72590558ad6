import "./today.css";
import type { VNode } from "preact";
import type { GameName } from "../../../shared/games/registry.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { today } from "../../browser/clock.ts";
import { withLanguage } from "../../play/caption.ts";
import { resultLine } from "../../play/tally.ts";
import type { DailyResult } from "../../session/streak.ts";
import { dailyGames } from "../../storage/day.ts";
import { shell, solo, day as text } from "../../text/messages.ts";
import { Countdown } from "../../ui/countdown.tsx";
import { Icon } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { Unbroken } from "../../ui/unbroken.tsx";
import { type Mark, markOf, verdictOf } from "./verdict.ts";

const MARK_ICONS: Record<Mark, string> = {
  perfect: icons.star,
  won: icons.check,
  climbed: icons.chart,
  lost: icons.close,
  waiting: icons.dots,
};

export interface TodayActions {
  playDaily(game: GameName): void;
  playAnother(): void;
  /** Renders the button that shares those results. */
  share(dailies: DailyResult[], date: string): VNode;
}

interface TodayProps extends TodayActions {
  language: Language;
  /**
   * It is undefined until the results are read. The card has its full size meanwhile, so that the page does
   * not jump.
   */
  dailies: DailyResult[] | undefined;
}

export function Today({ language, dailies, playDaily, playAnother, share }: TodayProps): VNode {
  const date = today.value;
  const games = dailies?.map(({ name }) => name) ?? dailyGames(language, date);
  const marks = games.map((_, index) => markOf(dailies?.[index]?.game));
  const next = games[marks.indexOf("waiting")];
  const finished = dailies?.filter((_, index) => marks[index] !== "waiting") ?? [];
  return (
    <section class="today-patch" aria-busy={!dailies}>
      <header>
        <h2>
          <LiveText>{dailies && verdictOf(dailies.map(({ game }) => game))}</LiveText>
        </h2>
        <p>
          <LiveText>{withLanguage(text.date(date), language)}</LiveText>
        </p>
      </header>
      <ul>
        {games.map((name, index) => (
          <li key={name}>
            <button type="button" onClick={() => playDaily(name)}>
              <span class="tile" data-mark={marks[index]} style={{ "--turn": index }}>
                <Icon path={MARK_ICONS[marks[index] ?? "waiting"]} />
              </span>
              <span class="standing">
                <b>{shell.games[name]}</b> <Standing daily={dailies?.[index]} />
              </span>
            </button>
          </li>
        ))}
      </ul>
      <div class="buttons">
        {finished.length > 1 && share(finished, date)}
        {dailies && (
          <button
            type="button"
            key={next}
            class="button primary"
            onClick={() => (next ? playDaily(next) : playAnother())}
          >
            {next ? text.next(shell.games[next]) : solo.playAnother}
          </button>
        )}
      </div>
      <p class="countdown">
        <Countdown line={solo.nextDailiesIn} />
      </p>
    </section>
  );
}

function Standing({ daily }: { daily: DailyResult | undefined }): VNode {
  const streak = daily?.streak ? text.streak(daily.streak) : undefined;
  return (
    <>
      {streak && <em key={streak}>{streak}</em>} <small>{daily && <Unbroken line={lineOf(daily)} />}</small>
    </>
  );
}

function lineOf({ game, seconds }: DailyResult): string {
  if (!game) return text.unplayed;
  return game.status === "playing" ? text.begun : resultLine(game, seconds);
}
