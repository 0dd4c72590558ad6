import type { VNode } from "preact";
import type { Game } from "../../../shared/engine/game.ts";
import { rulesOf } from "../../../shared/games/registry.ts";
import { go } from "../../navigation/navigation.ts";
import { goHome } from "../../session/runs.ts";
import { gameOf } from "../../storage/games.ts";
import type { GameRecord } from "../../storage/records.ts";
import { creditedIn } from "../../storage/runs.ts";
import { clockTime } from "../../text/format.ts";
import { pupils, runs as text } from "../../text/messages.ts";
import { Page } from "../../ui/page.tsx";
import { CreditedWords } from "./credited.tsx";
import { Delivery } from "./delivery.tsx";
import { MyListsButton } from "./my-lists.tsx";
import { hasTime, PENALTY_SECONDS, QUICK_FIVE, timeOf } from "./quick-five.ts";
import type { RunVisit } from "./visit.ts";
import { WordLines, wentBadly } from "./word-lines.tsx";

function wordOf({ game, puzzle }: Game): string {
  return puzzle ? rulesOf(game).solution(puzzle) : "";
}

export function RunSummary({ visit }: { visit: RunVisit }): VNode {
  const run = visit.run.value;
  const { list, pupil, quick } = run;
  const records = visit.finished.value;
  const games = records.map(gameOf);
  const toRetry = quick ? [] : games.filter(wentBadly).map(wordOf);
  const solved = games.filter(({ status }) => status === "won").length;
  const isAllHere = creditedIn(run).length === 0;
  const again = (): void => (quick ? go(`/${QUICK_FIVE}`, { replace: true }) : visit.restart());
  return (
    <Page title={list.title} isUsersText>
      <div class="run-score">
        {quick && hasTime(records) ? (
          <QuickTime records={records} toBeat={quick.toBeat} />
        ) : (
          <>
            <p class="headline">
              {isAllHere
                ? text.solved(solved, games.length)
                : pupils.words(list.entries.length, list.entries.length)}
            </p>
            <p>
              {quick
                ? text.noTime
                : toRetry.length > 0
                  ? text.worthAnotherGo(toRetry.length)
                  : isAllHere && text.allWell}
            </p>
          </>
        )}
        {pupil && <Delivery run={run} />}
      </div>
      <div class="buttons unexpected">
        {toRetry.length > 0 && (
          <button type="button" class="button primary" onClick={() => visit.retry(toRetry)}>
            {text.retry(toRetry.length)}
          </button>
        )}
        <button
          type="button"
          class={toRetry.length > 0 || pupil ? "button" : "button primary"}
          onClick={again}
        >
          {quick ? text.fiveMore : text.playAgain}
        </button>
        {pupil && <MyListsButton run={run} classId={pupil.group} />}
        <button type="button" class="button" onClick={() => goHome(run)}>
          {pupil ? text.nextPupil : text.done}
        </button>
      </div>
      <ol class="run-words">
        <WordLines games={games} list={list} />
        <CreditedWords run={run} />
      </ol>
    </Page>
  );
}

function QuickTime({ records, toBeat }: { records: GameRecord[]; toBeat: number | undefined }): VNode {
  const seconds = timeOf(records);
  const verdict =
    toBeat === undefined
      ? text.firstTime
      : (seconds < toBeat ? text.newBest : text.bestStands)(clockTime(toBeat));
  return (
    <>
      <p class="headline">{clockTime(seconds)}</p>
      <p>{verdict}</p>
      <p class="fine">{text.penalty(PENALTY_SECONDS)}</p>
    </>
  );
}
