import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { rulesOf } from "../../shared/registry.ts";
import { showGame } from "../app/dealing.ts";
import { outcomeOf } from "../history/stats.ts";
import { useRecords } from "../history/use-records.ts";
import { caption } from "../play/caption.ts";
import { tally } from "../sharing/result-text.ts";
import type { GameRecord } from "../storage/record.ts";
import { capitals, dateName } from "../ui/wording.ts";
import { Item } from "./controls.tsx";

const PAGE = 40;

export function History(): VNode | null {
  const [shown, setShown] = useState(PAGE);
  const records = useRecords();
  if (!records) return null;
  if (records.length === 0) return <p>Each game shows up here from its first move.</p>;
  const time = ({ finished, started }: GameRecord): string => (finished ?? started).at;
  const newestFirst = records.toSorted((one, other) => (time(one) < time(other) ? 1 : -1));
  return (
    <>
      <div class="items">
        {newestFirst.slice(0, shown).map((record) => (
          <Entry key={record.id} record={record} />
        ))}
      </div>
      {records.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown * 2)}>
          Show more
        </button>
      )}
    </>
  );
}

function Entry({ record }: { record: GameRecord }): VNode {
  const { puzzle, finished, started, date, forkOf } = record;
  const rules = rulesOf(puzzle.game);
  const outcome = outcomeOf(record);
  const details = [rules.title, caption(record), !date && dateName(started.date), forkOf && "Fork"];
  const result = finished && (outcome.won ? `Won · ${tally(outcome)}` : "Lost");
  return (
    <Item
      icon={finished ? (outcome.won ? "check" : "close") : "dots"}
      title={finished ? capitals(rules.solution(puzzle), puzzle.language) : "In progress"}
      detail={[result, ...details].filter(Boolean).join(" · ")}
      onClick={() => showGame(record)}
    />
  );
}
