import "./progress.css";
import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DEALT_GAMES, dealtLanguage } from "../../../shared/games/dealers.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { today } from "../../browser/clock.ts";
import { settle } from "../../navigation/navigation.ts";
import { readDayResults } from "../../session/streak.ts";
import { preferences } from "../../storage/preferences.ts";
import type { Category } from "../../storage/schema.ts";
import type { Transaction } from "../../storage/transaction.ts";
import { menu, progress as text } from "../../text/messages.ts";
import { Choice, GameChoice } from "../../ui/controls.tsx";
import { Page } from "../../ui/page.tsx";
import { useLive } from "../../widgets/use-live.tsx";
import { WipeWarning } from "../../widgets/wipe-warning.tsx";
import { Calendar } from "./calendar.tsx";
import { GameList } from "./game-list.tsx";
import { Pictures } from "./pictures.tsx";
import { PracticeCard } from "./practice-card.tsx";
import { type LastWeeks, lastWeeksOf, practiceOf, readRecentGames } from "./recent.ts";
import { Today, type TodayActions } from "./today.tsx";
import { Totals } from "./totals.tsx";

const CATEGORIES: Category[] = ["dailies", "others"];

/** The choice outlives the screen, so that it is still there after a look at an old game. */
const chosenCategory = signal<Category>("dailies");

interface ProgressProps extends TodayActions {
  language: Language;
  /** The id of the part to scroll to, if any. */
  openedAt: string;
  /** Where the player stands in each group. */
  standings: VNode;
}

export function Progress(props: ProgressProps): VNode {
  const { language } = props;
  const date = today.value;
  const { value, failure } = useLive(
    async (transaction) => ({ date, dailies: await readDayResults(transaction, date, language) }),
    [date],
  );
  return (
    <Page title={menu.progress}>
      {failure ?? (
        <Parts
          {...props}
          today={<Today {...props} dailies={value?.date === date ? value.dailies : undefined} />}
        />
      )}
    </Page>
  );
}

async function readLately(
  transaction: Transaction,
  language: Language,
  date: string,
): Promise<Record<Category, LastWeeks> & { dueDates: string[] }> {
  const recent = await readRecentGames(transaction);
  return {
    dailies: lastWeeksOf(recent, "dailies", language, date),
    others: lastWeeksOf(recent, "others", language, date),
    dueDates: practiceOf(recent, language).map(({ due }) => due),
  };
}

function Parts({ language, openedAt, standings, today: day }: ProgressProps & { today: VNode }): VNode {
  const date = today.value;
  const category = chosenCategory.value;
  const [game, setGame] = useState(preferences.peek().lastGame);
  const subject = { game, language: dealtLanguage(game, language) };
  const { value: lately, failure } = useLive(
    (transaction) => readLately(transaction, language, date),
    [date],
  );
  // The recent games are read last, so the page has its final height by the time it scrolls.
  const isRead = lately !== undefined;
  useEffect(() => {
    if (isRead) document.getElementById(openedAt)?.scrollIntoView();
  }, [isRead]);
  return (
    <div class="progress-parts">
      <div class="stack">
        {day}
        {standings}
        {!failure && <PracticeCard dates={lately?.dueDates} language={language} />}
      </div>
      <div class="stack looking-back">
        <Choice
          legend={text.category}
          isLegendHidden
          options={CATEGORIES}
          names={text.categories}
          value={category}
          onChange={(chosen) => {
            chosenCategory.value = chosen;
          }}
        />
        <Part id="weeks" title={text.lastWeeks}>
          {failure ?? <Pictures lastWeeks={lately?.[category]} />}
        </Part>
        <Part id="by-game" title={text.byGame}>
          <div class="card by-game stack">
            <GameChoice isLegendHidden options={DEALT_GAMES} value={game} onChange={setGame} />
            <Totals subject={subject} category={category}>
              {category === "dailies" && <Calendar subject={subject} />}
            </Totals>
          </div>
        </Part>
        <Part id="latest" title={text.latest}>
          <GameList key={category} category={category} />
        </Part>
        <WipeWarning />
      </div>
    </div>
  );
}

/** The address notes the part that was tapped last, so that Back from an old game returns to it. */
function Part({ id, title, children }: { id: string; title: string; children: ComponentChildren }): VNode {
  return (
    <section id={id} aria-label={title} onClickCapture={() => settle(`${location.pathname}#${id}`)}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
