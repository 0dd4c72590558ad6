import type { VNode } from "preact";
import type { Mark } from "../../../shared/people/class.ts";
import { TOP_POINTS } from "../../../shared/people/group.ts";
import { today } from "../../browser/clock.ts";
import { api } from "../../session/network.ts";
import { figure } from "../../text/format.ts";
import { groups, teaching as text } from "../../text/messages.ts";
import { SeatName } from "../../ui/seat-name.tsx";
import { byName, markRows } from "./mark-book.ts";
import { TableButtons } from "./table-buttons.tsx";
import { type Tab, type Teaching, useAnswer } from "./teaching.ts";
import { Waiting } from "./waiting.tsx";

/** A table of pupils by lists, with the newest list beside the totals. */
export function MarksTab({
  teaching,
  show,
}: {
  teaching: Teaching;
  show(tab: Tab, listId: string): void;
}): VNode {
  const { id, token, table } = teaching;
  const { body: marks, failure } = useAnswer(() => api("getMarks", { id, token }), [table]);
  if (!marks) return <Waiting failure={failure} />;
  if (marks.members.length === 0) return <p>{text.nobody}</p>;
  const columns = marks.lists
    .map((list, index) => ({ ...list, index }))
    .filter(
      ({ opens = "", index }) =>
        opens <= today.value || marks.members.some((each) => each.marks[index]?.done),
    )
    .reverse();
  const words = columns.reduce((sum, list) => sum + list.words, 0);
  return (
    <>
      <TableButtons rows={() => markRows(marks)} name={text.fileName(table.title)} />
      <section class="mark-book by-lists" aria-label={text.tabs.marks}>
        <table>
          <thead>
            <tr>
              <th scope="col">{text.columns.pupil}</th>
              <th scope="col">{text.total}</th>
              {columns.map((list) => (
                <th scope="col" key={list.id}>
                  <button type="button" translate={false} onClick={() => show("results", list.id)}>
                    {list.title}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody translate={false}>
            {byName(marks.members).map((pupil) => (
              <tr key={pupil.seat}>
                <th scope="row">
                  <SeatName {...pupil} />
                </th>
                <td class="total">{figure(pupil.points)}</td>
                {columns.map((list) => (
                  <MarkCell key={list.id} mark={pupil.marks[list.index]} words={list.words} />
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{text.outOf}</th>
              {[words, ...columns.map((list) => list.words)].map((count, index) => (
                <td key={index} translate={false}>
                  {figure(count * TOP_POINTS)}
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </section>
      <p class="fine">{text.aboutMarks}</p>
    </>
  );
}

function MarkCell({ mark, words }: { mark: Mark | undefined; words: number }): VNode {
  if (!mark?.done)
    return (
      <td>
        <span class="mark" data-state="unstarted" role="img" aria-label={groups.unplayed} />
      </td>
    );
  const isFinished = mark.done >= words;
  return (
    <td>
      <span
        class="mark"
        data-state={mark.points === words * TOP_POINTS ? "perfect" : isFinished ? "finished" : "unfinished"}
      >
        {figure(mark.points)}
        {!isFinished && <small>{` ${figure(mark.done)}/${figure(words)}`}</small>}
      </span>
    </td>
  );
}
