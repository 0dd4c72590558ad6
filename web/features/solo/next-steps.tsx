import "./next-steps.css";
import type { ComponentChildren, VNode } from "preact";
import type { Game } from "../../../shared/engine/game.ts";
import { firstDailyOf, isDealtGame } from "../../../shared/games/dealers.ts";
import type { GameName } from "../../../shared/games/registry.ts";
import { today } from "../../browser/clock.ts";
import { go, openSheet } from "../../navigation/navigation.ts";
import { Meaning } from "../../play/result.tsx";
import { endingTally } from "../../play/tally.ts";
import { day, isDayUnreadable, waitingDaily } from "../../session/at-hand.ts";
import { progressPath } from "../../session/progress-path.ts";
import { streakWith } from "../../session/streak.ts";
import { type Day, nextDaily } from "../../storage/day.ts";
import { activeIn } from "../../storage/memberships.ts";
import { languageFor, wordLanguage } from "../../storage/preferences.ts";
import { groupTables, memberships } from "../../storage/queries.ts";
import type { GameRecord } from "../../storage/records.ts";
import { duration, languageName } from "../../text/format.ts";
import { day as dayText, shell, solo as text } from "../../text/messages.ts";
import { Countdown } from "../../ui/countdown.tsx";
import { Action } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { Unbroken } from "../../ui/unbroken.tsx";
import { playAnother, playDaily } from "./play-next.tsx";

interface NextStepsProps {
  game: Game;
  /** A sealed game has no record. */
  record: GameRecord | undefined;
  share: VNode;
  hasReview: boolean;
  /** Further actions to show after the usual ones. */
  children: ComponentChildren;
}

/** What a finished solo game offers under its result. */
export function NextSteps({ game, record, share, hasReview, children }: NextStepsProps): VNode {
  const streak = record?.date && streakWith(record);
  const dailies = today.value >= firstDailyOf(game.game) ? day.value : undefined;
  const forGroup = record?.date === today.value ? wayForGroup(game) : undefined;
  const dailyWaits = !forGroup && dailies && !dailies[game.game]?.finished;
  const own = languageFor(game.game);
  const dailyReady = own === game.language ? text.dailyReady : `${text.dailyReady} · ${languageName(own)}`;
  const figures = [
    endingTally(game),
    record?.seconds !== undefined && duration(record.seconds),
    streak && (typeof streak === "number" ? dayText.streak(streak) : text.noStreak[streak]),
  ];
  // A list's word can be opened alone, as from Progress. Neither it nor a game without packs has another to deal.
  const onward =
    record?.source === "list" || !isDealtGame(game.game)
      ? { label: text.wordLists, take: () => go("/shelf") }
      : (forGroup ?? wayOnward(game.game, record, dailies));
  // On a reload the dailies take a moment to read, and the button must not change under a finger.
  const isKnown = !record?.date || day.value || isDayUnreadable.value;
  return (
    <>
      <Meaning puzzle={game.puzzle} />
      <p class="tally">
        <Unbroken line={figures.filter(Boolean).join(" · ")} />
        {record?.date && (
          <span class="countdown" key={dailyWaits}>
            {dailyWaits ? dailyReady : <Countdown line={text.nextDailyIn} />}
          </span>
        )}
      </p>
      <div class="onward">
        <div class="buttons">
          {share}
          <button type="button" class="button primary" disabled={!isKnown} onClick={onward.take}>
            <LiveText>{isKnown ? onward.label : dayText.onward}</LiveText>
          </button>
        </div>
        <div class="more">
          {hasReview && (
            <Action icon={icons.clue} onClick={() => openSheet("review")}>
              {text.review}
            </Action>
          )}
          <Action icon={icons.plus} onClick={() => openSheet("new-game")}>
            {text.chooseLevel}
          </Action>
          {children}
        </div>
      </div>
    </>
  );
}

interface Way {
  label: string;
  take(): unknown;
}

/** A group may play in another language than the player's. Its remaining dailies are then offered first. */
function wayForGroup({ game, language }: Game): Way | undefined {
  const isFollowed = groupTables.value.some(
    (table) => table.language === language && activeIn(memberships.value, "group", table.id).length > 0,
  );
  const next = isFollowed && language !== wordLanguage.value && waitingDaily(game, language);
  if (!next) return undefined;
  return { label: dayText.next(shell.games[next]), take: () => playDaily(next, language) };
}

/** After a daily this offers the next unplayed one, and after the last, the day's summary. */
function wayOnward(game: GameName, record: GameRecord | undefined, dailies: Day | undefined): Way {
  const date = record?.date;
  const next = date && dailies && nextDaily(dailies, today.value, game, wordLanguage.value);
  if (next) {
    const label = next === game ? text.todaysDaily : dayText.next(shell.games[next]);
    return { label, take: () => playDaily(next) };
  }
  return dailies && date === today.value
    ? { label: dayText.seeYourDay, take: () => go(progressPath(record)) }
    : { label: text.playAnother, take: () => playAnother(game) };
}
