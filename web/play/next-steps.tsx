import "./next-steps.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { FIRST_DAILY } from "../../shared/daily.ts";
import { localDate } from "../../shared/dates.ts";
import type { Game } from "../../shared/game.ts";
import { timeUntilTomorrow, useNow } from "../app/clock.ts";
import { playAnother } from "../app/dealing.ts";
import { go, openSheet } from "../app/navigation.ts";
import { statsOf } from "../history/stats.ts";
import { useRecords } from "../history/use-records.ts";
import { InstallOffer } from "../install/offer.tsx";
import { reviewLoader } from "../review/index.tsx";
import { resultText, tally } from "../sharing/result-text.ts";
import { ShareButton } from "../sharing/share.tsx";
import { Action } from "./action.tsx";
import { Meaning } from "./meaning.tsx";

/** What a finished solo game offers under its result. `date` is a daily's. */
export function NextSteps({ game, date }: { game: Game; date?: string | undefined }): VNode {
  const now = useNow();
  const today = localDate(now);
  const records = useRecords();
  const { streak, dailyWaits } = useMemo(() => {
    const dailies = records?.filter((record) => record.date && record.puzzle.game === game.game);
    return {
      streak: dailies && date ? statsOf(dailies, game.game, today).currentStreak : 0,
      dailyWaits:
        date !== today &&
        today >= FIRST_DAILY &&
        dailies?.every((record) => record.date !== today || !record.finished),
    };
  }, [records, game.game, date, today]);

  return (
    <>
      <Meaning game={game} />
      <p class="tally">
        {tally(game)}
        {streak > 0 && ` · ${streak}-day streak`}
        {date && (
          <span class="countdown">
            {dailyWaits ? (
              "Today's daily is ready"
            ) : (
              <>
                Next daily in <time>{timeUntilTomorrow(now)}</time>
              </>
            )}
          </span>
        )}
      </p>
      <div class="buttons">
        <ShareButton
          label="Share"
          text={resultText(game, date, location.origin)}
          onFailed={() => openSheet("result")}
        />
        {date && dailyWaits ? (
          <button
            type="button"
            class="button primary"
            onClick={() => go(`/${game.game}/${today}`, { replace: true })}
          >
            Today's daily
          </button>
        ) : (
          <button type="button" class="button primary" onClick={() => playAnother(game.game)}>
            Play another
          </button>
        )}
      </div>
      <div class="more">
        {reviewLoader(game.game) && (
          <Action icon="clue" onClick={() => openSheet("review")}>
            Review
          </Action>
        )}
        <Action icon="plus" onClick={() => openSheet("new-game")}>
          New game
        </Action>
        <Action icon="chart" onClick={() => openSheet("stats")}>
          Stats
        </Action>
        <InstallOffer />
      </div>
    </>
  );
}
