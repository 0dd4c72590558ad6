import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Game } from "../../../shared/engine/game.ts";
import type { Puzzle } from "../../../shared/engine/model.ts";
import { shownAnswer, writtenAnswer } from "../../../shared/games/answer.ts";
import { rulesOf } from "../../../shared/games/registry.ts";
import { spellingOf } from "../../../shared/games/spell/rules.ts";
import { say, voiceFor } from "../../browser/speech.ts";
import { go } from "../../navigation/navigation.ts";
import { outcomeOf, tally } from "../../play/tally.ts";
import { goHome } from "../../session/runs.ts";
import { writeIfPossible } from "../../storage/device.ts";
import { gameOf } from "../../storage/games.ts";
import { enqueueCheck } from "../../storage/memberships.ts";
import { itemsFor } from "../../storage/outbox.ts";
import type { GameRecord } from "../../storage/records.ts";
import type { Transaction } from "../../storage/transaction.ts";
import { latestOutage } from "../../sync/outage.ts";
import { clockTime } from "../../text/format.ts";
import { results, runs as text } from "../../text/messages.ts";
import { Icon, IconButton } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { Page } from "../../ui/page.tsx";
import { withOutage } from "../../widgets/outage.ts";
import { useLive } from "../../widgets/use-live.tsx";
import { hasTime, PENALTY_SECONDS, QUICK_FIVE, timeOf } from "./quick-five.ts";
import type { RunVisit } from "./visit.ts";

function wordOf({ game, puzzle }: Game): string {
  return puzzle ? rulesOf(game).solution(puzzle) : "";
}

/** One slip may be a finger's, except in Spell, where a try is checked before it is played. */
function wentBadly({ game, status, mistakes, hints }: Game): boolean {
  return status !== "won" || mistakes + hints > (game === "spell" ? 0 : 1);
}

export function RunSummary({ visit }: { visit: RunVisit }): VNode {
  const run = visit.run.value;
  const { list, pupil, quick } = run;
  const records = visit.finished.value;
  const games = records.map(gameOf);
  const toRetry = quick ? [] : games.filter(wentBadly).map(wordOf);
  const solved = games.filter(({ status }) => status === "won").length;
  const again = (): void => (quick ? go(`/${QUICK_FIVE}`, { replace: true }) : visit.restart());
  return (
    <Page title={list.title} isUsersText>
      <div class="run-score">
        {quick && hasTime(records) ? (
          <QuickTime records={records} toBeat={quick.toBeat} />
        ) : (
          <>
            <p class="headline">{text.solved(solved, games.length)}</p>
            <p>
              {quick ? text.noTime : toRetry.length > 0 ? text.worthAnotherGo(toRetry.length) : text.allWell}
            </p>
          </>
        )}
        {pupil && <Delivery seed={run.seed} />}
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
        <button type="button" class="button" onClick={() => goHome(run)}>
          {pupil ? text.nextPupil : text.done}
        </button>
      </div>
      <ol class="run-words">
        {games.map(
          (game) =>
            game.puzzle && (
              <WordLine
                key={game.id}
                game={game}
                puzzle={game.puzzle}
                isAsWritten={list.entries.some(({ written }) => written)}
              />
            ),
        )}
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

async function readDelivery(transaction: Transaction, key: string): Promise<keyof typeof text.delivery> {
  const membership = await transaction.get("memberships", key);
  if (!membership || membership.state === "ended") return "ended";
  if (membership.state === "joining") return membership.isFull ? "full" : "waiting";
  const unsent = await itemsFor(transaction, `group/${membership.id}`, `${key} `, 1);
  return membership.isLost || unsent.length > 0 ? "waiting" : "sent";
}

const DELIVERY = ["getGroup", "joinGroup", "postResults"] as const;

async function askClass(transaction: Transaction, key: string): Promise<void> {
  const membership = await transaction.get("memberships", key);
  if (membership) enqueueCheck(transaction, membership);
}

function Delivery({ seed }: { seed: string }): VNode {
  const { value: state } = useLive((transaction) => readDelivery(transaction, seed), [seed]);
  // A practice sends nothing, so only asking finds out that the pupil has been removed.
  useEffect(() => void writeIfPossible((transaction) => askClass(transaction, seed)), [seed]);
  const isHeldUp = state === "waiting" && latestOutage(...DELIVERY);
  const line = state && text.delivery[state];
  return (
    <p class="fine" role="status">
      <LiveText>{line && isHeldUp ? withOutage(line, ...DELIVERY) : line}</LiveText>
    </p>
  );
}

interface WordLineProps {
  game: Game;
  puzzle: Puzzle;
  /** Set if any word of the list has a form of its own, so that they all look alike. */
  isAsWritten: boolean;
}

function WordLine({ game, puzzle, isAsWritten }: WordLineProps): VNode {
  const { language, status } = game;
  const word = "word" in puzzle ? spellingOf(puzzle) : "";
  const voice = voiceFor(language);
  return (
    <li data-badly={wentBadly(game) || undefined}>
      <Icon path={status === "won" ? icons.check : icons.close} />
      <span>
        <b lang={language} translate={false}>
          {isAsWritten ? writtenAnswer(puzzle) : shownAnswer(puzzle)}
        </b>{" "}
        <small>{status === "won" ? tally(game) : results.outcomes[outcomeOf(game)]}</small>
      </span>
      {voice && <IconButton icon={icons.speaker} label={text.hear(word)} onClick={() => say(word, voice)} />}
    </li>
  );
}
