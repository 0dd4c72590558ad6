import { ListActions } from "../../play/list-actions.tsx";
import "./runs.css";
import type { VNode } from "preact";
import { spellingOf } from "../../../shared/games/spell/rules.ts";
import { say, voiceFor } from "../../browser/speech.ts";
import { withLanguage } from "../../play/caption.ts";
import { Play } from "../../play/play.tsx";
import { ClueOrMeaning, Result } from "../../play/result.tsx";
import { endingTally } from "../../play/tally.ts";
import type { OpenSession } from "../../session/open-session.ts";
import { goHome } from "../../session/runs.ts";
import { creditedIn, lengthOf } from "../../storage/runs.ts";
import { clockTime } from "../../text/format.ts";
import { runs as text } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { Page } from "../../ui/page.tsx";
import { ReadFailure } from "../../ui/read-failure.tsx";
import { useEnterOnward } from "../../ui/use-enter-onward.ts";
import { useTicking } from "../../ui/use-ticking.ts";
import { penaltyOf, timeOf } from "./quick-five.ts";
import { RunSummary } from "./summary.tsx";
import type { RunVisit } from "./visit.ts";

interface WordProps {
  visit: RunVisit;
  session: OpenSession;
}

export function RunScreen({ visit }: { visit: RunVisit }): VNode {
  const table = visit.table.value;
  if (visit.isUnreadable.value) {
    return (
      <Page title={visit.run.value.list.title} isUsersText>
        <ReadFailure onRetry={visit.next} />
      </Page>
    );
  }
  if (!table) return <RunSummary visit={visit} />;
  const props = { visit, session: table.session };
  const run = visit.run.value;
  const actions = <ListActions {...table} showClues={run.list.showClues} onPause={() => goHome(run)} />;
  return (
    <Play key={table} {...table} heading={<Heading {...props} />} actions={actions}>
      <Ending {...props} />
    </Play>
  );
}

function Heading({ visit, session }: WordProps): VNode {
  const run = visit.run.value;
  const { list, pupil, quick } = run;
  const credited = creditedIn(run).length;
  const place = text.place(credited + visit.finished.value.length + 1, credited + lengthOf(run));
  return (
    <div class="run-heading">
      <bdi translate={false}>{pupil?.name ?? list.title}</bdi>
      {quick && <Stopwatch visit={visit} session={session} />}
      <b>
        <LiveText>{withLanguage(run.retry ? text.again(place) : place, list.language)}</LiveText>
      </b>
    </div>
  );
}

function Stopwatch({ visit, session }: WordProps): VNode {
  const { finished, seconds = 0 } = session.record.value;
  const spent = timeOf(visit.finished.value) + penaltyOf(session.game.value);
  const time = useTicking(() => spent + (finished ? seconds : session.seconds()));
  const toBeat = visit.run.value.quick?.toBeat;
  return (
    <time role="timer">
      <LiveText>
        {text.against(clockTime(time), toBeat === undefined ? undefined : clockTime(toBeat))}
      </LiveText>
    </time>
  );
}

function Ending({ visit, session }: WordProps): VNode {
  const game = session.game.value;
  const { puzzle, finished } = session.record.value;
  const isLast = visit.finished.value.length + 1 >= lengthOf(visit.run.value);
  const voice = voiceFor(puzzle.language);
  const figures = endingTally(game);
  useEnterOnward(visit.next);
  return (
    <Result game={game} finishedAt={finished?.at}>
      <ClueOrMeaning puzzle={puzzle} />
      {figures && <p class="tally">{figures}</p>}
      <div class="onward">
        <div class="buttons">
          {voice && "word" in puzzle && (
            <button type="button" class="button" onClick={() => say(spellingOf(puzzle), voice)}>
              <Icon path={icons.speaker} />
              {text.hearIt}
            </button>
          )}
          <button type="button" class="button primary" onClick={visit.next}>
            {isLast ? text.seeSummary : text.nextWord}
          </button>
        </div>
      </div>
    </Result>
  );
}
