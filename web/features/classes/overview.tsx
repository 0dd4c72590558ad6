import "./overview.css";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { today } from "../../browser/clock.ts";
import { randomId } from "../../session/new-game.ts";
import { showRun } from "../../session/runs.ts";
import { database, writeIfPossible } from "../../storage/device.ts";
import { enqueueCheck } from "../../storage/memberships.ts";
import { groupTables } from "../../storage/queries.ts";
import type { Membership } from "../../storage/records.ts";
import { pupils as text } from "../../text/messages.ts";
import { Item } from "../../ui/controls.tsx";
import * as icons from "../../ui/icons.ts";
import { useRequest } from "../../widgets/request.tsx";
import { useLive } from "../../widgets/use-live.tsx";
import { type Assignment, inStage, readAssignments, STAGES, type Stage } from "./assignments.ts";
import { openList } from "./open-homework.ts";
import { dealRound, type Round, readRound } from "./practice.ts";

const ICONS: Record<Stage, string> = { open: icons.pencil, late: icons.clock, done: icons.check };

function detailOf(assignment: Assignment, stage: Stage): string {
  const { done, words, due } = assignment;
  const progress = text.words(done, words);
  if (!due || stage === "done") return progress;
  const deadline = stage === "late" ? text.wasDue(due) : due === today.value ? text.dueToday : text.due(due);
  return `${deadline} · ${progress}`;
}

async function practise(pupil: Membership, round: Round): Promise<undefined> {
  const [list, seed] = [{ ...round, title: text.practice }, randomId()];
  showRun(await database.write((transaction) => dealRound(transaction, pupil, list, seed)));
}

/** One pupil's lists: those to do, those that are late, their words to practise, and those that are done. */
export function Overview({ pupil, onLeave }: { pupil: Membership; onLeave(): void }): VNode {
  const { key, id, name = "" } = pupil;
  const { run, error } = useRequest();
  const { value, failure } = useLive(
    (transaction) => Promise.all([readAssignments(transaction, pupil), readRound(transaction, pupil)]),
    [key],
  );
  // The page watches the class through one membership, which on a shared device may be another pupil's. So this pupil's
  // own data is checked whenever the lists change.
  const lists = JSON.stringify(groupTables.value.find((table) => table.id === id)?.lists);
  useEffect(
    () => void writeIfPossible(async (transaction) => enqueueCheck(transaction, pupil)),
    [key, lists],
  );
  const greeting = useRef<HTMLHeadingElement>(null);
  useEffect(() => greeting.current?.focus(), []);

  const [assignments, round] = value ?? [];
  const [open, late, done] = STAGES.map((stage) => {
    const shown = inStage(assignments ?? [], stage, today.value);
    return (
      shown.length > 0 && (
        <section key={stage} class="assignments unexpected" data-stage={stage}>
          <h3>{text.stages[stage]}</h3>
          <div class="items">
            {shown.map((each) => (
              <Item
                key={each.id + detailOf(each, stage)}
                icon={ICONS[stage]}
                title={<bdi translate={false}>{each.title}</bdi>}
                detail={detailOf(each, stage)}
                onClick={() => run(() => openList(pupil, each.id))}
              />
            ))}
          </div>
        </section>
      )
    );
  });
  return (
    <>
      <div class="greeting unexpected">
        <h2 key={name} ref={greeting} tabIndex={-1}>
          {text.hello(name)}
        </h2>
        <button type="button" class="button" onClick={onLeave}>
          {text.notYou}
        </button>
      </div>
      {failure}
      {error}
      {assignments && !open && !late && <p key={!done}>{done ? text.allDone : text.noLists}</p>}
      {open}
      {late}
      {round && (
        <section class="assignments unexpected">
          <h3>{text.practice}</h3>
          <div class="items">
            <Item
              key={round.entries.length}
              icon={icons.star}
              title={text.practise(round.entries.length)}
              onClick={() => run(() => practise(pupil, round))}
            />
          </div>
        </section>
      )}
      {done}
    </>
  );
}
