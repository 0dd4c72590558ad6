import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { rulesOf } from "../../../shared/games/registry.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { today } from "../../browser/clock.ts";
import { caption } from "../../play/caption.ts";
import { outcomeOf as endingOf, tally } from "../../play/tally.ts";
import { resumeGame } from "../../session/runs.ts";
import { latestGames } from "../../storage/find-games.ts";
import { firstFinished, type GameRecord } from "../../storage/records.ts";
import { familiesOf } from "../../storage/stats.ts";
import { outcomeOf } from "../../storage/totals.ts";
import { dateName } from "../../text/format.ts";
import { controls, results, shell, history as text } from "../../text/messages.ts";
import { Item } from "../../ui/controls.tsx";
import * as icons from "../../ui/icons.ts";
import { useLive } from "../../widgets/use-live.tsx";

const PAGE = 40;

export function History(): VNode {
  const [shown, setShown] = useState(PAGE);
  // One more tells whether there are more.
  const { value: records, failure } = useLive((transaction) => latestGames(transaction, shown + 1), [shown]);
  if (!records) return failure ?? <p key="reading">{controls.reading}</p>;
  if (records.length === 0) return <p>{text.empty}</p>;
  const versions = versionLabels(records);
  return (
    <>
      {/* At New Year the dates gain their year. */}
      <div class="items" key={today.value.slice(0, 4)}>
        {records.slice(0, shown).map((record) => (
          <Entry key={record.id} record={record} version={versions.get(record)} />
        ))}
      </div>
      {records.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown * 2)}>
          {text.showMore}
        </button>
      )}
    </>
  );
}

/** Says which counts, of the games that were played twice. */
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
  const outcome = outcomeOf(record);
  const ending = endingOf({ status: outcome.won ? "won" : "lost", moves: outcome.moves });
  const result = finished ? [results.outcomes[ending], outcome.won && tally(outcome)] : [];
  const details = [shell.games[puzzle.game], caption(record), !date && dateName(started.date), version];
  const word = (
    <span lang={puzzle.language} translate={false}>
      {capitals(rulesOf(puzzle.game).solution(puzzle), puzzle.language)}
    </span>
  );
  return (
    <Item
      icon={finished ? (outcome.won ? icons.check : icons.close) : icons.dots}
      title={finished ? word : text.inProgress}
      detail={[...result, ...details].filter(Boolean).join(" · ")}
      onClick={() => resumeGame(record)}
    />
  );
}
