import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { WordList } from "../../../shared/lists/list.ts";
import { print as text } from "../../text/messages.ts";
import { Boxes, Capitals } from "./letters.tsx";
import { paperScramble } from "./scramble.ts";

/** A longer word's boxes go under its clue, and not beside it. */
const MAX_BESIDE = 11;

export function Worksheet({ list }: { list: WordList }): VNode {
  const { title, language, entries } = list;
  const rows = useMemo(
    () => entries.map((entry) => ({ ...entry, scramble: paperScramble(entry.word, language) })),
    [entries, language],
  );
  const across = Math.max(1, ...rows.map(({ word }) => word.length).filter((length) => length <= MAX_BESIDE));
  return (
    <div class="paper">
      <h2>
        <bdi translate={false}>{title}</bdi>
      </h2>
      <p class="paper-pupil">
        <span>{text.name}</span>
        <span>{text.date}</span>
      </p>
      <p class="paper-rule">{text.worksheetRule}</p>
      <ol class="paper-rows" style={{ "--across": across }}>
        {rows.map(({ word, scramble, clue }, index) => (
          <li key={word} data-long={word.length > MAX_BESIDE || undefined}>
            <span class="paper-number">{text.number(index + 1)}</span>
            <div>
              <Capitals letters={scramble} language={language} />
              {clue && (
                <p class="paper-clue" dir="auto">
                  {clue}
                </p>
              )}
            </div>
            <Boxes letters={word} language={language} />
          </li>
        ))}
      </ol>
    </div>
  );
}

export function AnswerKey({ list: { title, language, entries } }: { list: WordList }): VNode {
  return (
    <div class="paper paper-key">
      <h2>{text.answerKey}</h2>
      <p class="paper-rule">
        <bdi translate={false}>{title}</bdi>
      </p>
      <ol>
        {entries.map(({ word }, index) => (
          <li key={word}>
            <span class="paper-number">{text.number(index + 1)}</span>
            <Capitals letters={word} language={language} />
          </li>
        ))}
      </ol>
    </div>
  );
}
