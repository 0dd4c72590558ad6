import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { shownAnswer } from "../../../shared/games/answer.ts";
import { today } from "../../browser/clock.ts";
import { caption } from "../../play/caption.ts";
import { outcomeOf as endingOf, tally } from "../../play/tally.ts";
import { resumeGame } from "../../session/runs.ts";
import { latestGames } from "../../storage/find-games.ts";
import { firstFinished, type GameRecord } from "../../storage/records.ts";
import type { Category } from "../../storage/schema.ts";
import { familiesOf } from "../../storage/stats.ts";
import { outcomeOf } from "../../storage/totals.ts";
import { dateName } from "../../text/format.ts";
import { boardText, controls, results, shell, progress as text } from "../../text/messages.ts";
import { Item } from "../../ui/controls.tsx";
import * as icons from "../../ui/icons.ts";
import { useLive } from "../../widgets/use-live.tsx";

const FIRST_SHOWN = 5;
/** This many extra games are read, so that both versions of a forked game are usually among them. */
const PAGE = 40;

export function GameList({ category }: { category: Category }): VNode {
  const [shown, setShown] = useState({ finished: FIRST_SHOWN, begun: FIRST_SHOWN });
  const { value, failure } = useLive(
    async (transaction) => ({
      finished: await latestGames(transaction, category, "finished", shown.finished + PAGE),
      begun: await latestGames(transaction, category, "begun", shown.begun + PAGE),
    }),
    [shown],
  );
  const { finished = [], begun = [] } = value ?? {};
  const versions = versionLabels([...finished, ...begun]);
  const list = (stage: keyof typeof shown, records: GameRecord[]): VNode => (
    // The key redraws the list at New Year, when last year's dates start to show their year.
    <div class="items" key={today.value.slice(0, 4)}>
      {records.slice(0, shown[stage]).map((record) => (
        <Entry key={record.id + record.finished?.at} record={record} version={versions.get(record)} />
      ))}
      {records.length > shown[stage] && (
        <button
          type="button"
          class="button"
          onClick={() => setShown({ ...shown, [stage]: shown[stage] + PAGE })}
        >
          {text.showMore}
        </button>
      )}
    </div>
  );
  return (
    <div class="game-list" aria-busy={!value && !failure}>
      {failure}
      {!failure && finished.length === 0 && (
        <p class="fine" key={!value}>
          {value ? text.empty : controls.reading}
        </p>
      )}
      {finished.length > 0 && list("finished", finished)}
      {begun.length > 0 && (
        <details>
          <summary>{text.unfinished}</summary>
          {list("begun", begun)}
        </details>
      )}
    </div>
  );
}

/** Labels the versions of each game that was played twice, to say which of them counts. */
function versionLabels(records: GameRecord[]): Map<GameRecord, string> {
  const labels = new Map<GameRecord, string>();
  for (const family of familiesOf(records)) {
    const counted = family.length > 1 && firstFinished(family);
    for (const record of family)
      if (counted || record.forkOf) labels.set(record, record === counted ? text.counts : text.fork);
  }
  return labels;
}

function Entry({ record, version }: { record: GameRecord; version: string | undefined }): VNode {
  const { puzzle, finished, started, date } = record;
  const { icon, title, result } = finished ? ending(record) : { icon: icons.dots, title: text.inProgress };
  const details = [
    result,
    shell.games[puzzle.game],
    caption(record),
    !date && dateName(started.date),
    version,
  ];
  return (
    <Item
      icon={icon}
      title={title}
      detail={details.filter(Boolean).join(" · ")}
      onClick={() => resumeGame(record)}
    />
  );
}

function ending(record: GameRecord): { icon: string; title: string | VNode; result?: string } {
  const { puzzle } = record;
  const outcome = outcomeOf(record);
  const { won, moves, height } = outcome;
  if (height && "steps" in puzzle)
    return {
      icon: won ? icons.flag : icons.chart,
      title: boardText("climb").height(height.words, puzzle.steps.length),
    };
  const word = (
    <span lang={puzzle.language} translate={false}>
      {shownAnswer(puzzle)}
    </span>
  );
  return won
    ? { icon: icons.check, title: word, result: `${results.outcomes.won} · ${tally(outcome)}` }
    : { icon: icons.close, title: word, result: results.outcomes[endingOf({ status: "lost", moves })] };
}
