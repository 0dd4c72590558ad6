import type { VNode } from "preact";
import { PUNCTUATION } from "../../../shared/games/riddle/rules.ts";
import { sameJson } from "../../../shared/json.ts";
import { parseText } from "../../../shared/words/parse.ts";
import { myLists } from "../../storage/queries.ts";
import { make as text } from "../../text/messages.ts";
import { explain } from "../../text/reasons.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { AS_TYPED, Field, MAX_TYPED, OtherReadings } from "./fields.tsx";
import { explainTrouble, Jumbles } from "./jumbles.tsx";
import type { Making } from "./making.ts";

/** The question wraps, but is one line of text. */
function enterGoesToAnswer(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  document.getElementById("answer")?.focus();
}

export function RiddleFields({ making }: { making: Making }): VNode {
  const { question, answer, language, rows } = making.draft.value;
  const [isChecked, trouble] = [making.isChecked.value, making.trouble.value];
  const asked = parseText("question", question);
  const noQuestion = isChecked && !question.trim() ? text.questionMissing : undefined;
  const questionError = asked.ok ? noQuestion : explain(asked.reason);
  const noAnswer = isChecked && rows.length === 0 ? text.answerMissing : undefined;
  return (
    <>
      <div class="field">
        <label for="question">{text.question}</label>
        <textarea
          id="question"
          rows={2}
          lang={language}
          maxLength={MAX_TYPED}
          enterkeyhint="next"
          placeholder={text.example.question}
          value={question}
          aria-invalid={questionError !== undefined}
          aria-describedby="question-error"
          onInput={({ currentTarget }) => making.set({ question: currentTarget.value })}
          onKeyDown={enterGoesToAnswer}
        />
        <p id="question-error" class="error" role="alert">
          <LiveText>{questionError}</LiveText>
        </p>
      </div>
      <Field
        {...AS_TYPED}
        id="answer"
        label={text.answer}
        lang={language}
        placeholder={text.example.answer}
        value={answer}
        error={trouble ? explainTrouble(trouble) : noAnswer}
        onText={(typed) => making.setAndRefill({ answer: typed })}
      />
      <OtherReadings making={making} letters={answer.replace(PUNCTUATION, "")} />
      <Jumbles making={making} />
      <ListChoice making={making} />
    </>
  );
}

function ListChoice({ making }: { making: Making }): VNode | null {
  const { list, rows } = making.draft.value;
  const kept = myLists.value;
  // The chosen list may have been changed or deleted since.
  const lists = !list || kept.some((each) => sameJson(each, list)) ? kept : [list, ...kept];
  if (lists.length === 0) return null;
  const taken = rows.filter((row) => list?.entries.some(({ word }) => word === row.word));
  const choose = (index: number): void => {
    const chosen = lists[index];
    making.setAndRefill({ list: chosen, ...(chosen && { language: chosen.language }) });
  };
  return (
    <div class="field">
      <label for="words-from">{text.wordsFrom}</label>
      <select
        id="words-from"
        value={lists.findIndex((each) => sameJson(each, list))}
        onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
      >
        <option value={-1}>{text.ourWords}</option>
        {lists.map(({ title }, index) => (
          <option key={index} value={index} translate={false}>
            {title}
          </option>
        ))}
      </select>
      <p class="fine" role="status">
        <LiveText>{list && rows.length > 0 ? text.fromList(taken.length, rows.length) : undefined}</LiveText>
      </p>
    </div>
  );
}
