import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Reason } from "../../../shared/api/reasons.ts";
import { MAX_ROW_LETTERS, MAX_ROWS } from "../../../shared/games/riddle/parse.ts";
import type { RiddleRow } from "../../../shared/games/riddle/rules.ts";
import type { Entry } from "../../../shared/lists/list.ts";
import { playedWord } from "../../../shared/lists/written.ts";
import { capitals, type Language } from "../../../shared/words/alphabets.ts";
import { parseCluedWord, parseText } from "../../../shared/words/parse.ts";
import { make as text, together } from "../../text/messages.ts";
import { explain } from "../../text/reasons.ts";
import { IconButton } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { AS_TYPED, Field } from "./fields.tsx";
import type { Making } from "./making.ts";

export function explainTrouble(trouble: Reason | "no words"): string {
  return trouble === "no words" ? text.noWords : explain(trouble);
}

/** The riddle's rows, solved. A tap on one changes its word. */
export function Jumbles({ making }: { making: Making }): VNode {
  const { rows, language } = making.draft.value;
  // The open editor and the error each remember their rows, and are ignored once the rows change.
  const [editing, setEditing] = useState<{ rows: RiddleRow[]; index: number }>();
  const [refusal, setRefusal] = useState<{ rows: RiddleRow[]; line: string }>();
  const [edited, setEdited] = useState<{ index: number }>();
  useLayoutEffect(() => {
    if (edited) document.querySelectorAll<HTMLElement>(".jumble-word")[edited.index]?.focus();
  }, [edited]);

  const swap = (index: number): void => {
    const trouble = making.replaceRow(index);
    if (trouble) setRefusal({ rows, line: trouble === "no words" ? text.noWords : text.noOtherWord });
  };
  const stopEditing = (index: number): void => {
    setEditing(undefined);
    setEdited({ index });
  };

  const replace = (index: number, entry: Entry): string | undefined => {
    const trouble = making.replaceRow(index, entry);
    return trouble && explainTrouble(trouble);
  };

  if (rows.length === 0) return <NoRows making={making} />;
  return (
    <div class="jumbles">
      <ol aria-label={text.jumbles} style={{ "--letters": Math.max(...rows.map(({ word }) => word.length)) }}>
        {rows.map((row, index) => (
          <li key={index}>
            {editing?.rows === rows && editing.index === index ? (
              <OwnWord
                language={language}
                replaced={row}
                onEntry={(entry) => replace(index, entry)}
                onDone={() => stopEditing(index)}
              />
            ) : (
              <>
                <SolvedRow row={row} language={language} onClick={() => setEditing({ rows, index })} />
                <IconButton
                  icon={icons.shuffle}
                  label={text.swap(capitals(row.word, language))}
                  onClick={() => swap(index)}
                />
              </>
            )}
          </li>
        ))}
      </ol>
      <p class="error report" role="alert">
        <LiveText>{refusal?.rows === rows ? refusal.line : undefined}</LiveText>
      </p>
      <p class="fine">{text.rowsTip}</p>
    </div>
  );
}

/** If no word in the pack has one of the answer's letters, the maker can add a word of their own. */
function NoRows({ making }: { making: Making }): VNode {
  const [isAdding, setAdding] = useState(false);
  const { language, own } = making.draft.value;
  const trouble = making.trouble.value;
  if (typeof trouble !== "object" || trouble.code !== "letters-uncovered")
    return <p class="jumbles fine">{text.noRowsYet}</p>;
  const add = (entry: Entry): undefined => {
    making.setAndRefill({ own: [...own.filter(({ word }) => word !== entry.word), entry].slice(-MAX_ROWS) });
  };
  return (
    <div class="jumbles rowless">
      {isAdding ? (
        <OwnWord language={language} replaced={{ word: "" }} onEntry={add} onDone={() => setAdding(false)} />
      ) : (
        <button type="button" class="button" onClick={() => setAdding(true)}>
          {text.addWord}
        </button>
      )}
    </div>
  );
}

function SolvedRow({
  row,
  language,
  onClick,
}: {
  row: RiddleRow;
  language: Language;
  onClick(): void;
}): VNode {
  const { word, scramble, circled, clue } = row;
  return (
    <button type="button" class="jumble-word" translate={false} onClick={onClick}>
      <span class="spoken">{text.change(capitals(word, language))}</span>
      <span key={word} class="jumble-tiles" lang={language} aria-hidden="true">
        {[...word].map((letter, slot) => (
          <b key={slot} data-circled={circled.includes(slot) || undefined}>
            {capitals(letter, language)}
          </b>
        ))}
      </span>
      <small>
        <span lang={language}>{capitals(scramble, language)}</span> {clue && <bdi>{clue}</bdi>}
      </small>
    </button>
  );
}

interface OwnWordProps {
  language: Language;
  replaced: Entry;
  /** Returns an error message if the word cannot be used. */
  onEntry(entry: Entry): string | undefined;
  onDone(): void;
}

function OwnWord({ language, replaced, onEntry, onDone }: OwnWordProps): VNode {
  const [word, setWord] = useState(replaced.word);
  const [clue, setClue] = useState(replaced.clue ?? "");
  const [error, setError] = useState<string>();
  useLayoutEffect(() => {
    const input = document.querySelector<HTMLInputElement>("#own-word");
    input?.focus();
    input?.select();
  }, []);
  const readClue = parseText("clue", clue);

  const use = (): string | undefined => {
    const read = parseCluedWord(
      { word: playedWord(word, language), clue, language },
      { maxLetters: MAX_ROW_LETTERS, phrases: false },
    );
    if (!read.ok) return word.trim() ? explain(read.reason) : text.wordMissing;
    return onEntry(read.parsed);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!readClue.ok) return;
    const refusal = use();
    if (refusal) setError(refusal);
    else onDone();
  };

  return (
    <form class="stack" onSubmit={submit}>
      <Field
        {...AS_TYPED}
        id="own-word"
        label={text.ownWord}
        lang={language}
        value={word}
        error={error}
        onText={(typed) => {
          setWord(typed);
          setError(undefined);
          // The clue was for the word that is being replaced.
          if (clue === replaced.clue) setClue("");
        }}
      />
      <Field
        id="own-clue"
        label={text.clue}
        value={clue}
        error={readClue.ok ? undefined : explain(readClue.reason)}
        onText={setClue}
      />
      <div class="buttons">
        <button type="button" class="button" onClick={onDone}>
          {together.cancel}
        </button>
        <button type="submit" class="button primary">
          {text.useIt}
        </button>
      </div>
    </form>
  );
}
