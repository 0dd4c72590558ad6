import type { ComponentChildren, VNode } from "preact";
import { today } from "../../browser/clock.ts";
import { withLanguage } from "../../play/caption.ts";
import type { Category } from "../../storage/schema.ts";
import { readStats, type Stats } from "../../storage/stats.ts";
import type { Subject } from "../../storage/totals.ts";
import { bestClimbOf } from "../../storage/totals.ts";
import { figure } from "../../text/format.ts";
import { progress as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { useLive } from "../../widgets/use-live.tsx";
import { type Bar, Bars } from "./bars.tsx";

const FIGURES = {
  dailies: ["played", "won", "currentStreak", "bestStreak"],
  others: ["played", "won"],
} as const;
const UNKNOWN = "–";

interface TotalsProps {
  subject: Subject;
  category: Category;
  /** These are drawn under the figures. */
  children: ComponentChildren;
}

/** All of one game's history, in figures. */
export function Totals({ subject, category, children }: TotalsProps): VNode {
  const { game, language } = subject;
  const date = today.value;
  const { value, failure } = useLive(
    async (transaction) => ({
      stats: await readStats(transaction, subject, date),
      best: await bestClimbOf(language, category === "dailies" ? "daily" : "practice").read(transaction),
    }),
    [game, language, category, date],
  );
  if (failure) return failure;
  const stats = value?.stats[category];
  const isClimb = game === "climb";
  const notes = [
    isClimb && value?.best && `${text.highest(value.best.words)}.`,
    !!stats?.hints && text.hints(stats.hints, stats.wonWithoutHints),
    category === "dailies" && (isClimb ? text.climbStreakRule : text.streakRule),
  ];
  return (
    <>
      <dl class="figures">
        {FIGURES[category].map((name) => (
          <div key={name}>
            <dt>{text.figures[name]}</dt>
            <dd translate={false}>{stats ? figure(stats[name]) : UNKNOWN}</dd>
          </div>
        ))}
      </dl>
      {children}
      {!isClimb && !!stats?.played && (
        <figure class="spread">
          <figcaption key={language}>{withLanguage(text.chart, language)}</figcaption>
          <Bars bars={spreadOf(stats)} />
        </figure>
      )}
      <p class="fine">
        <LiveText>{notes.filter(Boolean).join(" ")}</LiveText>
      </p>
    </>
  );
}

/** The wins by their mistakes, and then the losses. */
function spreadOf({ played, won, winsByMistakes }: Stats): Bar[] {
  const last = winsByMistakes.length - 1;
  const columns = [
    ...winsByMistakes.map((games, mistakes) => ({
      games,
      label: mistakes < last ? figure(mistakes) : text.orMore(mistakes),
    })),
    { games: played - won, label: text.marks.lost },
  ];
  const most = Math.max(...columns.map(({ games }) => games));
  return columns.map(({ games, label }) => ({
    height: games > 0 ? games / most : undefined,
    value: games > 0 ? figure(games) : "",
    label,
    spoken: `${label}: ${text.games(games)}`,
  }));
}
