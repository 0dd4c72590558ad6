import type { VNode } from "preact";
import { afterAttempt } from "../../../shared/words/practice.ts";
import type { Table } from "../../boards/contract.ts";
import { go } from "../../navigation/navigation.ts";
import { withLanguage } from "../../play/caption.ts";
import { ListActions } from "../../play/list-actions.tsx";
import { Play } from "../../play/play.tsx";
import { Meaning, Result } from "../../play/result.tsx";
import { tally } from "../../play/tally.ts";
import type { OpenSession } from "../../session/open-session.ts";
import { pathIn } from "../../session/progress-path.ts";
import { runs, practice as text } from "../../text/messages.ts";
import { useEnterOnward } from "../../ui/use-enter-onward.ts";
import type { Practice } from "./next-practice.ts";
import { attemptsIn } from "./recent.ts";

interface PracticeProps extends Table<OpenSession> {
  practice: Practice;
}

export function PracticeScreen(props: PracticeProps): VNode {
  const { session, board, practice } = props;
  const { language } = practice.record.puzzle;
  const heading = (
    <>
      <span>{withLanguage(text.title, language)}</span> <b>{text.left(practice.left)}</b>
    </>
  );
  const pause = (): void => go(pathIn("progress", language), { replace: true });
  const actions = <ListActions session={session} board={board} onPause={pause} />;
  return (
    <Play session={session} board={board} heading={heading} actions={actions}>
      <Ending {...props} />
    </Play>
  );
}

function Ending({ session, practice }: PracticeProps): VNode {
  const game = session.game.value;
  const record = session.record.value;
  const [attempt] = attemptsIn(record);
  const due = attempt && afterAttempt(practice.word, attempt)?.due;
  const isLast = practice.left === 1;
  const next = async (): Promise<void> => {
    // A last move is stored a moment after it is drawn.
    await session.refresh();
    go(pathIn(isLast ? "progress" : "practice", game.language), { replace: true });
  };
  useEnterOnward(next);
  return (
    <Result game={game} finishedAt={record.finished?.at}>
      <Meaning puzzle={record.puzzle} />
      <p class="tally">
        {tally(game)} <span class="countdown">{due ? text.comesBack(due) : text.learned}</span>
      </p>
      <div class="onward">
        <div class="buttons">
          <button type="button" class="button primary" onClick={next}>
            {isLast ? text.done : runs.nextWord}
          </button>
        </div>
      </div>
    </Result>
  );
}
