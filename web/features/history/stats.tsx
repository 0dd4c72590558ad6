import "./stats.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DEALT_GAMES, dealtLanguage } from "../../../shared/games/dealers.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { today } from "../../browser/clock.ts";
import { withLanguage } from "../../play/caption.ts";
import { preferences } from "../../storage/preferences.ts";
import { type Stats as Figures, readStats } from "../../storage/stats.ts";
import { NO_GAMES } from "../../storage/totals.ts";
import { figure } from "../../text/format.ts";
import { history as text } from "../../text/messages.ts";
import { GameChoice } from "../../ui/controls.tsx";
import { LiveText } from "../../ui/live-text.tsx";
import { useLive } from "../../widgets/use-live.tsx";
import { WipeWarning } from "../../widgets/wipe-warning.tsx";

const HEADLINE = ["played", "won", "currentStreak", "bestStreak"] as const;
const UNKNOWN = "–";

export function Stats({ words }: { words: Language }): VNode {
  const [game, setGame] = useState(preferences.peek().lastGame);
  const language = dealtLanguage(game, words);
  const date = today.value;
  const { value, failure } = useLive(
    (transaction) => readStats(transaction, { game, language }, date),
    [game, date, language],
  );
  return (
    <>
      <GameChoice options={DEALT_GAMES} value={game} onChange={setGame} />
      {failure ?? <Chart stats={value} language={language} />}
      <WipeWarning />
    </>
  );
}

/** It has its whole shape before the figures come, so that the sheet does not jump. */
function Chart({ stats, language }: { stats: Figures | undefined; language: Language }): VNode {
  const { played, won, winsByMistakes } = stats ?? NO_GAMES;
  const bars = [...winsByMistakes, played - won];
  const lostRow = winsByMistakes.length;
  const most = Math.max(1, ...bars);
  const label = (row: number): string =>
    row === lostRow ? text.marks.lost : row === lostRow - 1 ? text.orMore(row) : figure(row);
  return (
    <>
      <dl class="figures">
        {HEADLINE.map((name) => (
          <div key={name}>
            <dt>{text.figures[name]}</dt>
            <dd translate={false}>{stats ? figure(stats[name]) : UNKNOWN}</dd>
          </div>
        ))}
      </dl>
      <table class="chart">
        <caption key={language}>{withLanguage(text.chart, language)}</caption>
        <tbody>
          {bars.map((games, row) => (
            <tr key={row}>
              <th scope="row">{label(row)}</th>
              <td translate={false}>
                <span data-lost={row === lostRow || undefined} style={{ width: `${(games / most) * 85}%` }} />
                {stats ? figure(games) : UNKNOWN}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="fine">
        <LiveText>{stats && text.hints(stats.hints, stats.wonWithoutHints)}</LiveText> {text.streakRule}
      </p>
    </>
  );
}
