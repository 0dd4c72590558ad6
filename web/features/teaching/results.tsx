import type { VNode } from "preact";
import type { WordList } from "../../../shared/lists/list.ts";
import type { ListSummary } from "../../../shared/people/class.ts";
import { type Member, TOP_POINTS } from "../../../shared/people/group.ts";
import { today } from "../../browser/clock.ts";
import { listPath } from "../../navigation/links.ts";
import { describeList } from "../../play/caption.ts";
import { api } from "../../session/network.ts";
import { figure } from "../../text/format.ts";
import { groups, lists as listText, teaching as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { SeatName } from "../../ui/seat-name.tsx";
import { Unbroken } from "../../ui/unbroken.tsx";
import { Confirm } from "../../widgets/confirm.tsx";
import { Grid } from "./grid.tsx";
import {
  averageName,
  type MarkBook,
  markBookOf,
  type PupilLine,
  pointRows,
  triesLine,
  typedRows,
  wordRows,
} from "./mark-book.ts";
import { TableButtons } from "./table-buttons.tsx";
import { type Tab, type Teaching, useAnswer } from "./teaching.ts";
import { Waiting } from "./waiting.tsx";

const HARDEST_SHOWN = 5;
const TRIES_SHOWN = 3;

interface ResultsProps {
  teaching: Teaching;
  /** The list that the teacher has chosen. The default is the newest one that has opened. */
  listId: string | undefined;
  show(tab: Tab, listId?: string): void;
}

/** One list: who is behind, what was hard, and every pupil's points. */
export function Results({ teaching, listId, show }: ResultsProps): VNode {
  const { id, token, table, after } = teaching;
  const { lists = [] } = table;
  const summary =
    lists.find((each) => each.id === listId) ?? lists.find((each) => each.id === table.listId) ?? lists[0];
  const isAtHand = summary?.id === table.listId;
  const other = useAnswer(
    () => (summary && !isAtHand ? api("getGroup", { id, token, query: { list: summary.id } }) : undefined),
    [table, summary?.id],
  );
  const { list, members = [] } = [table, other.body].find((each) => each?.listId === summary?.id) ?? {};
  const newList = (
    <a class="button primary" href={`/groups/${id}/lists`}>
      {text.newList}
    </a>
  );
  if (!summary)
    return (
      <>
        <p>{text.noLists}</p>
        {newList}
      </>
    );
  const { opens, due } = summary;
  const isAhead = !!opens && opens > today.value;
  return (
    <>
      <div class="list-choice">
        <div class="field">
          <select
            aria-label={text.list}
            translate={false}
            value={summary.id}
            onChange={({ currentTarget }) => show("results", currentTarget.value)}
          >
            {lists.toReversed().map((each) => (
              <option key={each.id} value={each.id}>
                {labelOf(each, lists)}
              </option>
            ))}
          </select>
        </div>
        {newList}
      </div>
      {!list && <Waiting failure={other.failure} />}
      {list && (
        <div class="stack" key={summary.id}>
          <div class="list-about">
            <p>
              <Unbroken
                line={[describeList(list), isAhead && text.opensOn(opens), due && text.dueOn(due)]
                  .filter(Boolean)
                  .join(" · ")}
              />
            </p>
            <a href={`/groups/${id}/lists/${summary.id}/edit`}>{text.editList}</a>
          </div>
          {isAhead ? <p>{text.notOpenYet}</p> : <Book list={list} members={members} />}
          <div class="class-actions">
            <a class="button" href={listPath(list)}>
              {text.openList}
            </a>
            <Confirm
              label={listText.delete}
              question={text.deleteListQuestion(<bdi translate={false}>{list.title}</bdi>)}
              answer={groups.confirmDelete}
              attempt={async () => after(await api("deleteList", { id, token, list: summary.id }))}
            />
          </div>
        </div>
      )}
    </>
  );
}

/** Lists with one title are told apart by their place in the class. */
function labelOf(list: ListSummary, all: ListSummary[]): string {
  const hasNamesake = all.some((other) => other !== list && other.title === list.title);
  return hasNamesake ? `${list.title} ${groups.twin(all.indexOf(list))}` : list.title;
}

function Book({ list, members }: { list: WordList; members: Member[] }): VNode {
  const book = markBookOf(list, members);
  const { pupils, words } = book;
  const unstarted = pupils.filter(({ played }) => played === 0);
  const unfinished = pupils.filter(({ played }) => played > 0 && played < words.length);
  const finished = pupils.length - unstarted.length - unfinished.length;
  const typed = typedRows(book);
  if (pupils.length === 0) return <p role="status">{text.nobody}</p>;
  return (
    <>
      <div class="class-overview">
        <section class="class-card">
          <h2 aria-live="polite">
            <LiveText>{text.progress(pupils.length, finished)}</LiveText>
          </h2>
          <div class="class-bar" aria-hidden="true">
            <span style={{ flexGrow: finished / pupils.length }} />
          </div>
          <Behind title={text.notStarted} pupils={unstarted} words={words.length} />
          <Behind title={text.notFinished} pupils={unfinished} words={words.length} />
        </section>
        <Hardest book={book} list={list} />
      </div>
      <h2>{text.everyWord}</h2>
      <TableButtons rows={() => pointRows(book)} name={text.fileName(list.title)} />
      <Grid book={book} language={list.language} />
      {typed.length > 1 && (
        <div class="folds">
          <details>
            <summary>{text.whatWasTyped}</summary>
            <TableButtons rows={() => typed} name={`${list.title} ${text.columns.typed}`} />
            <table class="class-table">
              <thead>
                <tr>
                  {typed[0]?.map((heading) => (
                    <th scope="col" key={heading}>
                      {heading}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody translate={false}>
                {typed.slice(1).map((row) => (
                  <tr key={`${row}`}>
                    {row.map((cell, index) => (
                      <td key={index}>
                        <bdi>{cell}</bdi>
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </details>
        </div>
      )}
    </>
  );
}

function Behind({
  title,
  pupils,
  words,
}: {
  title: string;
  pupils: PupilLine[];
  words: number;
}): VNode | null {
  if (pupils.length === 0) return null;
  return (
    <>
      <h3>
        <LiveText>{`${title} · ${figure(pupils.length)}`}</LiveText>
      </h3>
      <ul class="name-chips" aria-label={title} translate={false}>
        {pupils.map((pupil) => (
          <li key={pupil.seat}>
            <SeatName {...pupil} />
            {pupil.played > 0 && <small>{` ${figure(pupil.played)}/${figure(words)}`}</small>}
          </li>
        ))}
      </ul>
    </>
  );
}

function Hardest({ book, list }: { book: MarkBook; list: WordList }): VNode | null {
  const hardest = book.words
    .filter(({ average = TOP_POINTS }) => average < TOP_POINTS)
    .slice(0, HARDEST_SHOWN);
  if (hardest.length === 0) return null;
  return (
    <section class="class-card">
      <h2 id="hardest">{text.hardest}</h2>
      <table class="class-table" aria-labelledby="hardest">
        <thead>
          <tr>
            <th scope="col">{text.columns.word}</th>
            <th scope="col" class="figure">
              {text.columns.missed}
            </th>
            <th scope="col" class="figure">
              {text.columns.average}
            </th>
          </tr>
        </thead>
        <tbody translate={false}>
          {hardest.map(({ word, missed, average = 0, tries }, index) => (
            <tr key={index}>
              <th scope="row" lang={list.language}>
                {word}
                <small>{triesLine({ tries: tries.slice(0, TRIES_SHOWN) })}</small>
              </th>
              <td class="figure">{figure(missed)}</td>
              <td class="figure">{averageName(average)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <TableButtons rows={() => wordRows(book)} name={`${list.title} ${text.hardest}`} />
    </section>
  );
}
