import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  type Doubt,
  type Doubts,
  doubtsAbout,
  hasKnownClue,
  offeredClue,
  wordsToCheck,
} from "../../../shared/lists/advice.ts";
import type { KnownWords } from "../../../shared/lists/known-words.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { listEditor as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { Checker } from "./checker.ts";
import { type DraftRow, withEdit } from "./draft.ts";
import type { Editing } from "./editing.ts";

interface Advice extends Partial<Doubts> {
  known: KnownWords | undefined;
  hasFailed: boolean;
}

/** Downloads the language's dictionary once the list has a word. The editor also works without it. */
export function useAdvice(editing: Editing): Advice {
  const { rows, game } = editing.draft.value;
  const language = rows.length > 0 ? editing.language.value : undefined;
  const [attempt, setAttempt] = useState(0);
  const checker = useMemo(() => language && new Checker(language), [language, attempt]);
  useEffect(() => {
    const retry = (): void => {
      if (checker?.hasFailed.value) setAttempt(attempt + 1);
    };
    addEventListener("online", retry);
    return () => {
      removeEventListener("online", retry);
      checker?.close();
    };
  }, [checker]);
  // The check runs before paint, so that a warning which is resolved at once does not flicker.
  useLayoutEffect(() => {
    if (language) checker?.check(wordsToCheck(rows, language));
  });
  const known = checker?.known.value;
  const doubts = checker && known && doubtsAbout(rows, game, known, checker.verdicts.value);
  return { known, hasFailed: !!checker?.hasFailed.value, ...doubts };
}

/** Offers to fill empty clues with Pocketword's own, and to remove those again. */
export function ClueOffer({ editing, known }: { editing: Editing; known: KnownWords }): VNode {
  const { rows } = editing.draft.value;
  const offered = rows.filter((row) => offeredClue(row, known)).length;
  const filled = rows.filter((row) => hasKnownClue(row, known)).length;
  const setClues = (clueFor: (row: DraftRow) => string): void =>
    editing.set({ rows: rows.map((row) => ({ ...row, clue: clueFor(row) })) });
  return (
    <>
      {offered > 0 && (
        <button
          type="button"
          class="button"
          onClick={() => setClues((row) => offeredClue(row, known) ?? row.clue)}
        >
          <LiveText>{text.fillClues(offered)}</LiveText>
        </button>
      )}
      {filled > 0 && (
        <p class="fine">
          <LiveText>{text.filledClues(filled)}</LiveText>{" "}
          <button
            type="button"
            class="list-undo"
            onClick={() => setClues((row) => (hasKnownClue(row, known) ? "" : row.clue))}
          >
            {text.removeClues}
          </button>
        </p>
      )}
    </>
  );
}

interface QueryProps {
  editing: Editing;
  row: DraftRow;
  doubt: Doubt;
  id: string;
}

/** A warning under a row, such as a likely misspelling. */
export function Query({ editing, row, doubt, id }: QueryProps): VNode {
  const mended = doubt.kind === "unknown" && doubt.mended;
  return (
    <p class="list-query" id={id}>
      <LiveText>
        {doubt.kind === "unknown"
          ? text.unknownWord(doubt.word)
          : text.anagram(capitals(doubt.other, editing.language.value))}
      </LiveText>{" "}
      {mended && (
        <button
          type="button"
          class="list-undo"
          translate={false}
          onClick={() => editing.change((draft) => withEdit(draft, row.key, { word: mended }))}
        >
          {text.didYouMean(mended)}
        </button>
      )}
    </p>
  );
}
