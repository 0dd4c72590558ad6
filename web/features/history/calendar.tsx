import "./calendar.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { addDays } from "../../../shared/dates.ts";
import { DEALT_GAMES, dealtLanguage, firstDailyOf } from "../../../shared/games/dealers.ts";
import type { GameName } from "../../../shared/games/registry.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { today } from "../../browser/clock.ts";
import { dailyPath } from "../../navigation/address.ts";
import { findDailies } from "../../storage/find-games.ts";
import { preferences } from "../../storage/preferences.ts";
import { countedGames, countsTowardStreak } from "../../storage/stats.ts";
import type { Transaction } from "../../storage/transaction.ts";
import { dateName, LOCALE, languageName } from "../../text/format.ts";
import { history as text } from "../../text/messages.ts";
import { GameChoice } from "../../ui/controls.tsx";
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

/** The first of the earlier month that the player turned to. It outlasts the sheet, for working through old dailies. */
const turnedTo = signal<string | undefined>(undefined);

/** By date. */
async function readMarks(
  transaction: Transaction,
  game: GameName,
  language: Language,
  first: string,
): Promise<Map<string | undefined, Mark>> {
  const dailies = await findDailies(transaction, {
    game,
    language,
    from: first,
    to: addDays(first, 30),
  });
  const records = dailies.filter(({ moves }) => moves.length > 0);
  const marks = new Map<string | undefined, Mark>(records.map(({ date }) => [date, "started"]));
  for (const outcome of countedGames(records, game)) {
    marks.set(outcome.record.date, outcome.won ? (countsTowardStreak(outcome) ? "won" : "late") : "lost");
  }
  return marks;
}

export function Calendar({ words }: { words: Language }): VNode {
  const [game, setGame] = useState(preferences.peek().lastGame);
  const language = dealtLanguage(game, words);
  const thisMonth = firstOfMonth(today.value);
  const first = turnedTo.value && turnedTo.value < thisMonth ? turnedTo.value : thisMonth;
  const { value: marks, failure } = useLive(
    (transaction) => readMarks(transaction, game, language, first),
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
    <>
      <GameChoice options={DEALT_GAMES} value={game} onChange={setGame} />
      <div class="month">
        {turn("back", text.previousMonth, firstOfMonth(addDays(first, -1)))}
        <h3 aria-live="polite">
          <LiveText>{dateName(first, { month: "long", year: "numeric" })}</LiveText>
        </h3>
        {turn("forward", text.nextMonth, firstOfMonth(addDays(first, 31)))}
      </div>
      {failure ?? <Days game={game} language={language} first={first} marks={marks} />}
      {!failure && (
        <p class="legend fine">
          {language !== LOCALE && <b key={language}>{languageName(language)}</b>}
          {MARKS.map((mark) => (
            <span key={mark}>
              <Icon path={ICONS[mark]} /> {text.marks[mark]}
            </span>
          ))}
        </p>
      )}
    </>
  );
}

interface DaysProps {
  game: GameName;
  language: Language;
  first: string;
  marks: Map<string | undefined, Mark> | undefined;
}

function Days({ game, language, first, marks }: DaysProps): VNode {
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
        const mark = marks?.get(date);
        return (
          <a
            key={date}
            href={dailyPath(game, language, date)}
            class={`day ${mark ?? ""} ${date === today.value ? "today" : ""}`}
            aria-label={marks ? text.day(dateName(date), mark) : dateName(date)}
          >
            {index + 1}
            {mark && <Icon path={ICONS[mark]} />}
          </a>
        );
      })}
    </div>
  );
}
