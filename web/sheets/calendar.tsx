import "./calendar.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FIRST_DAILY } from "../../shared/daily.ts";
import { addDays, localDate } from "../../shared/dates.ts";
import { GAME_NAMES } from "../../shared/registry.ts";
import { countedGames, countsTowardStreak } from "../history/stats.ts";
import { useRecords } from "../history/use-records.ts";
import { preferences } from "../storage/preferences.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { Link } from "../ui/link.tsx";
import { TurnButton } from "../ui/turn-button.tsx";
import { dateName } from "../ui/wording.ts";
import { GameChoice } from "./controls.tsx";

const MARKS = {
  won: { name: "Won", icon: "check" },
  late: { name: "Won late", icon: "clock" },
  lost: { name: "Lost", icon: "close" },
  started: { name: "Started", icon: "dots" },
} satisfies Record<string, { name: string; icon: IconName }>;
type Mark = keyof typeof MARKS;

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

export function Calendar(): VNode {
  const today = localDate(new Date());
  const [game, setGame] = useState(preferences.peek().lastGame);
  const [first, setFirst] = useState(firstOfMonth(today));
  const dates = Array.from({ length: 31 }, (_, day) => addDays(first, day)).filter(
    (date) => firstOfMonth(date) === first,
  );

  const records = (useRecords() ?? []).filter(
    ({ puzzle, date }) => puzzle.game === game && date && dates.includes(date),
  );
  const marks = new Map<string | undefined, Mark>(records.map(({ date }) => [date, "started"]));
  for (const outcome of countedGames(records, game)) {
    marks.set(outcome.record.date, outcome.won ? (countsTowardStreak(outcome) ? "won" : "late") : "lost");
  }

  const turn = (way: "back" | "forward", label: string, to: string): VNode => (
    <TurnButton
      way={way}
      label={label}
      possible={to >= FIRST_DAILY && to <= today}
      onTurn={() => setFirst(to)}
    />
  );

  return (
    <>
      <GameChoice options={GAME_NAMES} value={game} onChange={setGame} />
      <div class="month">
        {turn("back", "Previous month", firstOfMonth(addDays(first, -1)))}
        <h3 aria-live="polite">
          {new Date(first).toLocaleDateString("en", { month: "long", year: "numeric", timeZone: "UTC" })}
        </h3>
        {turn("forward", "Next month", firstOfMonth(addDays(first, 31)))}
      </div>
      <div class="days">
        {[..."MTWTFSS"].map((initial, index) => (
          <small key={index} aria-hidden="true">
            {initial}
          </small>
        ))}
        <i
          style={{ gridColumn: `span ${(new Date(first).getUTCDay() + 6) % 7}` }}
          hidden={new Date(first).getUTCDay() === 1}
        />
        {dates.map((date, index) => {
          if (date > today || date < FIRST_DAILY) return <span key={date}>{index + 1}</span>;
          const mark = marks.get(date);
          const label = `${dateName(date)}, ${mark ? MARKS[mark].name.toLowerCase() : "not played"}`;
          return (
            <Link
              key={date}
              href={`/${game}/${date}`}
              class={`day ${mark ?? ""} ${date === today ? "today" : ""}`}
              aria-label={label}
            >
              {index + 1}
              {mark && <Icon name={MARKS[mark].icon} />}
            </Link>
          );
        })}
      </div>
      <p class="legend fine">
        {Object.values(MARKS).map(({ name, icon }) => (
          <span key={name}>
            <Icon name={icon} /> {name}
          </span>
        ))}
      </p>
    </>
  );
}
