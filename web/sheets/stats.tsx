import "./stats.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { localDate } from "../../shared/dates.ts";
import { GAME_NAMES } from "../../shared/registry.ts";
import { statsOf } from "../history/stats.ts";
import { useRecords } from "../history/use-records.ts";
import { preferences } from "../storage/preferences.ts";
import { count } from "../ui/wording.ts";
import { GameChoice } from "./controls.tsx";

export function Stats(): VNode {
  const [game, setGame] = useState(preferences.peek().lastGame);
  const records = useRecords();
  const { played, won, hints, wonWithoutHints, currentStreak, bestStreak, winsByMistakes } = statsOf(
    records ?? [],
    game,
    localDate(new Date()),
  );
  const bars = [
    ...winsByMistakes.map((games, mistakes) => ({
      label: `${mistakes}${mistakes === winsByMistakes.length - 1 ? "+" : ""}`,
      games,
    })),
    { label: "Lost", games: played - won },
  ];
  const most = Math.max(1, ...bars.map(({ games }) => games));
  const figures = { Played: played, Won: won, Streak: currentStreak, "Best streak": bestStreak };
  return (
    <>
      <GameChoice options={GAME_NAMES} value={game} onChange={setGame} />
      <dl class="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{records ? value : "–"}</dd>
          </div>
        ))}
      </dl>
      <table class="chart">
        <caption>Games by mistakes</caption>
        <tbody>
          {bars.map(({ label, games }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>
                <span
                  data-lost={label === "Lost" || undefined}
                  style={{ width: `${(games / most) * 85}%` }}
                />
                {games}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="fine">
        {count(hints, "hint")} taken, and {count(wonWithoutHints, "win")} without any. A streak counts dailies
        won on their day, or begun on it and won the next.
      </p>
    </>
  );
}
