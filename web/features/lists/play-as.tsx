import type { VNode } from "preact";
import type { WordList } from "../../../shared/lists/list.ts";
import { gameFor } from "../../../shared/lists/puzzle.ts";
import { countPlayed, WAYS, type Way } from "../../../shared/lists/ways.ts";
import { playList, runIdOf } from "../../session/runs.ts";
import { runs } from "../../storage/queries.ts";
import type { Run } from "../../storage/records.ts";
import { lengthOf } from "../../storage/runs.ts";
import { shell, lists as text, together } from "../../text/messages.ts";
import { Choice } from "../../ui/controls.tsx";
import { LiveText } from "../../ui/live-text.tsx";
import { ShareButton } from "../../widgets/share.tsx";
import "./play-as.css";
import { wayPath } from "../../navigation/links.ts";

function playLabel(run: Run | undefined): string {
  if (!run || (run.done === 0 && !run.retry)) return text.play;
  return run.done < lengthOf(run) ? text.goOn(run.done + 1, lengthOf(run)) : text.seeSummary;
}

/** Says what happens to the words that do not fit the chosen game. */
function caveat(list: WordList, way: Way): string | undefined {
  const played = countPlayed(list, way);
  if (played < list.entries.length) return text.climbTakes(played);
  const tooLong = way === "jumble" ? list.entries.filter((entry) => gameFor(entry, way) !== way).length : 0;
  return tooLong > 0 ? text.tooLong(tooLong) : undefined;
}

/** Chooses how a list is played. The link that it shares opens on the same choice. */
export function PlayAs({ list, way, choose }: { list: WordList; way: Way; choose(way: Way): void }): VNode {
  const run = runs.value.find(({ id }) => id === runIdOf(list, way));
  return (
    <>
      <div class="play-as">
        <Choice<Way> legend={text.playAs} options={WAYS} names={shell.games} value={way} onChange={choose} />
        <p class="fine" aria-live="polite">
          <LiveText>{caveat(list, way)}</LiveText>
        </p>
      </div>
      <div class="buttons">
        <ShareButton label={together.shareLink} content={() => location.origin + wayPath(list, way)} />
        <button type="button" class="button primary" onClick={() => playList(list, way)}>
          <LiveText>{playLabel(run)}</LiveText>
        </button>
      </div>
    </>
  );
}
