import "./calendar.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { addDays } from "../../../shared/dates.ts";
import { firstDailyOf } from "../../../shared/games/dealers.ts";
import { dailyPath } from "../../../shared/links/daily-path.ts";
import { today } from "../../browser/clock.ts";
import { findDailies } from "../../storage/find-games.ts";
import { countedGames, countsTowardStreak } from "../../storage/stats.ts";
import type { Outcome, Subject } from "../../storage/totals.ts";
import type { Transaction } from "../../storage/transaction.ts";
import { dateName, LOCALE, languageName } from "../../text/format.ts";
import { boardText, progress as text } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { TurnButton } from "../../ui/turn-button.tsx";
import { useLive } from "../../widgets/use-live.tsx";

const ICONS = {
  won: icons.check,
  late: icons.clock,
  lost: icons.close,
  started: icons.dots,
} as const;
type Mark = keyof typeof ICONS;
const MARKS = Object.keys(ICONS) as Mark[];

const A_MONDAY = "2026-01-05";

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

/**
 * The first day of the past month that is shown. It outlives the screen, so the player can work through old
 * dailies.
 */
const turnedTo = signal<string | undefined>(undefined);

interface Played {
  mark: Mark;
  /** A finished climb shows its height, since few are won. */
  climbed?: { words: number; steps: number };
}

function playedOf(outcome: Outcome): Played {
  const { won, height, record } = outcome;
  const { puzzle } = record;
  const mark = countsTowardStreak(outcome) ? "won" : won || height?.words ? "late" : "lost";
  return height && "steps" in puzzle
    ? { mark, climbed: { words: height.words, steps: puzzle.steps.length } }
    : { mark };
}

/** How each of the month's dailies went, by its date. */
async function readMonth(
  transaction: Transaction,
  subject: Subject,
  first: string,
): Promise<Record<string, Played>> {
  const dailies = await findDailies(transaction, { ...subject, from: first, to: addDays(first, 30) });
  const records = dailies.filter(({ moves }) => moves.length > 0);
  return Object.fromEntries([
    ...records.map(({ date }) => [date, { mark: "started" }]),
    ...countedGames(records, subject.game).map((outcome) => [outcome.record.date, playedOf(outcome)]),
  ]);
}

export function Calendar({ subject }: { subject: Subject }): VNode {
  const { game, language } = subject;
  const thisMonth = firstOfMonth(today.value);
  const turned = turnedTo.value;
  const first = turned && turned < thisMonth && turned >= firstDailyOf(game) ? turned : thisMonth;
  const { value: month, failure } = useLive(
    (transaction) => readMonth(transaction, subject, first),
    [game, language, first],
  );

  const turn = (way: "back" | "forward", label: string, to: string): VNode => (
    <TurnButton
      way={way}
      label={label}
      possible={to >= firstDailyOf(game) && to <= today.value}
      onTurn={() => {
        turnedTo.value = to < thisMonth ? to : undefined;
      }}
    />
  );

  return (
    <div class="calendar">
      <div class="month">
        {turn("back", text.previousMonth, firstOfMonth(addDays(first, -1)))}
        <h3 aria-live="polite">
          <LiveText>{dateName(first, { month: "long", year: "numeric" })}</LiveText>
        </h3>
        {turn("forward", text.nextMonth, firstOfMonth(addDays(first, 31)))}
      </div>
      {failure ?? <Days {...subject} first={first} month={month} />}
      {!failure && (
        <p class="legend fine">
          {language !== LOCALE && <b key={language}>{languageName(language)}</b>}
          {game !== "climb" &&
            MARKS.map((mark) => (
              <span key={mark}>
                <Icon path={ICONS[mark]} /> {text.marks[mark]}
              </span>
            ))}
        </p>
      )}
    </div>
  );
}

interface DaysProps extends Subject {
  first: string;
  month: Record<string, Played> | undefined;
}

function Days({ game, language, first, month }: DaysProps): VNode {
  const dates = Array.from({ length: 31 }, (_, day) => addDays(first, day)).filter(
    (date) => firstOfMonth(date) === first,
  );
  const blanks = (new Date(first).getUTCDay() + 6) % 7;
  return (
    <div class="days" translate={false}>
      {Array.from({ length: 7 }, (_, day) => (
        <small key={day} aria-hidden="true">
          {dateName(addDays(A_MONDAY, day), { weekday: "narrow" })}
        </small>
      ))}
      <i style={{ gridColumn: `span ${blanks}` }} hidden={blanks === 0} />
      {dates.map((date, index) => {
        if (date > today.value || date < firstDailyOf(game)) return <span key={date}>{index + 1}</span>;
        const { mark, climbed } = month?.[date] ?? {};
        const result = climbed
          ? `${dateName(date)}, ${boardText("climb").height(climbed.words, climbed.steps)}`
          : text.day(dateName(date), mark);
        return (
          <a
            key={date}
            href={dailyPath(game, language, date)}
            class={`day ${mark ?? ""} ${date === today.value ? "today" : ""}`}
            aria-label={month ? result : dateName(date)}
          >
            {index + 1}
            {climbed ? <small data-words={climbed.words} /> : mark && <Icon path={ICONS[mark]} />}
          </a>
        );
      })}
    </div>
  );
}
