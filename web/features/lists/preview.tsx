import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Reason } from "../../../shared/api/reasons.ts";
import type { Doubt } from "../../../shared/lists/advice.ts";
import { listEditor as text } from "../../text/messages.ts";
import { explain } from "../../text/reasons.ts";
import { IconButton } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { ClueOffer, Query, useAdvice } from "./advice.tsx";
import { type DraftRow, isBlank, withEdit, withoutRow, withRows, withSkippedAsWord } from "./draft.ts";
import type { Editing } from "./editing.ts";

/** Shows each parsed word and clue in an editable row. */
export function Preview({ editing }: { editing: Editing }): VNode {
  const { rows, skipped } = editing.draft.value;
  const problems = editing.problems.value;
  const { known, doubts, isOtherLanguage, hasFailed } = useAdvice(editing);
  const list = useRef<HTMLOListElement>(null);
  const last = rows.at(-1);
  useEffect(() => {
    if (last && isBlank(last)) list.current?.querySelector<HTMLElement>("li:last-child input")?.focus();
  }, [last?.key]);
  const words = rows.filter((row) => !isBlank(row)).length;
  return (
    <>
      <p class="list-count report" role="status">
        <LiveText>
          {rows.length > 0 ? text.count(words, editing.language.value, problems.size) : undefined}
        </LiveText>
      </p>
      {skipped.map(({ key, line, text: content }) => (
        <p class="fine" key={key}>
          {text.skipped(line, content)}{" "}
          <button
            type="button"
            class="list-undo"
            onClick={() => editing.change((draft) => withSkippedAsWord(draft, key))}
          >
            {text.itIsAWord}
          </button>
        </p>
      ))}
      {rows.length > 0 && (
        <>
          {known && <ClueOffer editing={editing} known={known} />}
          <ol class="list-rows" ref={list}>
            {rows.map((row, index) => (
              <Line
                key={row.key}
                editing={editing}
                row={row}
                number={index + 1}
                problem={problems.get(row.key)}
                doubt={doubts?.[index]}
              />
            ))}
          </ol>
          {hasFailed && <p class="fine">{text.noDictionary}</p>}
          {isOtherLanguage && <p class="fine">{text.otherLanguage}</p>}
          <button
            type="button"
            class="button"
            onClick={() => editing.change((draft) => withRows(draft, [{ word: "", clue: "" }]))}
          >
            {text.addRow}
          </button>
        </>
      )}
    </>
  );
}

interface LineProps {
  editing: Editing;
  row: DraftRow;
  number: number;
  problem: Reason | undefined;
  doubt: Doubt | undefined;
}

function Line({ editing, row, number, problem, doubt }: LineProps): VNode {
  const { key, line, word, clue } = row;
  const isClueAtFault = !!problem && "field" in problem && problem.field === "clue";
  const noteId = `note-${key}`;
  const describedBy = (problem ?? doubt) && noteId;
  return (
    <li class="field">
      <input
        aria-label={text.wordNumber(number)}
        aria-invalid={!!problem && !isClueAtFault}
        aria-describedby={describedBy}
        lang={editing.language.value}
        autocomplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        placeholder={text.word}
        value={word}
        onInput={({ currentTarget }) =>
          editing.change((draft) => withEdit(draft, key, { word: currentTarget.value }))
        }
      />
      <input
        aria-label={text.clueNumber(number)}
        aria-invalid={isClueAtFault}
        aria-describedby={describedBy}
        dir="auto"
        autocomplete="off"
        placeholder={text.noClue}
        value={clue}
        onInput={({ currentTarget }) =>
          editing.change((draft) => withEdit(draft, key, { clue: currentTarget.value }))
        }
      />
      <IconButton
        icon={icons.close}
        label={text.remove(number)}
        onClick={() => editing.change((draft) => withoutRow(draft, key))}
      />
      {problem && (
        <p class="error" id={noteId}>
          <LiveText>{text.atLine(line, explain(problem))}</LiveText>
        </p>
      )}
      {doubt && !problem && <Query editing={editing} row={row} doubt={doubt} id={noteId} />}
    </li>
  );
}
