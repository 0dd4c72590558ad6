import { ListActions } from "../play/list-actions.tsx";
import "../features/runs/runs.css";
import "../features/solo/next-steps.css";
import type { VNode } from "preact";
import { isClimb } from "../../shared/games/climb/steps.ts";
import type { Table } from "../boards/contract.ts";
import { ClimbResult } from "../features/climb/ending.tsx";
import { caption, withLanguage } from "../play/caption.ts";
import { Play } from "../play/play.tsx";
import { ClueOrMeaning, Result } from "../play/result.tsx";
import { endingTally } from "../play/tally.ts";
import type { OpenSession } from "../session/open-session.ts";
import { embed, runs, solo } from "../text/messages.ts";
import { Countdown } from "../ui/countdown.tsx";
import { useEnterOnward } from "../ui/use-enter-onward.ts";
import { AppLink } from "./app-link.tsx";
import { isOutdated, showAddress } from "./shown.ts";
import type { EmbedVisit } from "./visit.ts";

interface GameProps extends Table<OpenSession> {
  visit: EmbedVisit;
}

export function EmbeddedGame(props: GameProps): VNode {
  const { visit, session, board } = props;
  const actions = <ListActions session={session} board={board} showClues={visit.content.list?.showClues} />;
  return (
    <Play session={session} board={board} heading={<Heading {...props} />} actions={actions}>
      <Ending {...props} />
    </Play>
  );
}

function Heading({ visit: { content, played, puzzles }, session }: GameProps): VNode {
  const { list } = content;
  if (!list) return <span>{caption(session.record.peek())}</span>;
  return (
    <div class="run-heading">
      <bdi translate={false}>{list.title}</bdi>
      {puzzles.length > 1 && (
        <b>{withLanguage(runs.place(played.length + 1, puzzles.length), list.language)}</b>
      )}
    </div>
  );
}

function Ending({ visit, session }: GameProps): VNode {
  const game = session.game.value;
  const { puzzle, finished } = session.record.value;
  const next = (
    <>
      <p class="tally">
        {endingTally(game)}
        {visit.content.followsToday && !isOutdated.value && (
          <span class="countdown">
            <Countdown line={solo.nextDailyIn} />
          </span>
        )}
      </p>
      <div class="onward">
        <div class="buttons">
          <Onward visit={visit} isClimb={isClimb(game)} />
        </div>
      </div>
    </>
  );
  return isClimb(game) ? (
    <ClimbResult game={game} finishedAt={finished?.at}>
      {next}
    </ClimbResult>
  ) : (
    <Result game={game} finishedAt={finished?.at}>
      <ClueOrMeaning puzzle={puzzle} />
      {next}
    </Result>
  );
}

function Onward({ visit, isClimb }: { visit: EmbedVisit; isClimb: boolean }): VNode {
  const { content, played, puzzles } = visit;
  if (isOutdated.value) return <OnwardButton label={solo.todaysDaily} take={showAddress} />;
  if (!content.list) return <AppLink class="button primary">{embed.openApp}</AppLink>;
  if (isClimb) return <OnwardButton label={runs.climbAgain} take={visit.restart} />;
  return (
    <OnwardButton
      label={played.length + 1 < puzzles.length ? runs.nextWord : runs.seeSummary}
      take={visit.next}
    />
  );
}

function OnwardButton({ label, take }: { label: string; take(): unknown }): VNode {
  useEnterOnward(take);
  return (
    <button type="button" class="button primary" onClick={take}>
      {label}
    </button>
  );
}
