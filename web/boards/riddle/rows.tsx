import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Status } from "../../../shared/engine/rules.ts";
import type { RiddleRowView } from "../../../shared/games/riddle/rules.ts";
import { capitals, type Language } from "../../../shared/words/alphabets.ts";
import { boardText } from "../../text/messages.ts";
import { press } from "../../ui/input.ts";
import { memo } from "../../ui/memo.ts";
import { SlotButton } from "../row/slots.tsx";

const text = boardText("riddle");

export interface RowProps {
  view: RiddleRowView;
  row: number;
  language: Language;
  status: Status;
  current: boolean;
  /** The outlined slot, if this is the current row. */
  cursor: number | undefined;
  /** The guess that is being typed, or the row's word once the game is over. */
  pencilled: string | undefined;
  onChoose(row: number): void;
  onTap(row: number, slot: number): void;
}

function slotAt(props: RowProps, index: number): VNode | undefined {
  const { row, view, language, status, current, cursor, pencilled, onTap } = props;
  const slot = view.slots[index];
  return (
    slot && (
      <SlotButton
        key={index}
        row={row}
        index={index}
        {...slot}
        language={language}
        isCursor={index === cursor}
        pencilled={pencilled?.[index]}
        onTap={status === "playing" && !slot.letter ? onTap : undefined}
        reachable={current && !slot.letter}
      />
    )
  );
}

export const WordRow = memo((props: RowProps & { name: string; meaning: string | undefined }): VNode => {
  const { row, view, language, status, current, name, meaning, onChoose } = props;
  return (
    <li aria-current={current}>
      {status === "playing" &&
        (view.tray.length > 0 ? (
          <button type="button" class="row-name" {...press(() => onChoose(row))}>
            <span class="spoken">{text.rowLabel(name)}</span>
            <span lang={language}>{capitals(view.tray.join(""), language)}</span>
          </button>
        ) : (
          <span class="row-name" />
        ))}
      <span class="row-slots">{view.slots.map((_, index) => slotAt(props, index))}</span>
      {meaning && (
        <span class="row-meaning" translate>
          {meaning}
        </span>
      )}
    </li>
  );
});

/** The answer as it reads, with its spaces and punctuation, under the circled letters collected so far. */
export const AnswerRow = memo((props: RowProps & { pattern: string; onGuess(row: number): void }): VNode => {
  const { row, view, language, status, current, pattern, onChoose, onGuess } = props;
  const words = pattern.split(" ");
  const longest = Math.max(...words.map(({ length }) => length));
  let next = 0;
  return (
    <div class="answer" aria-current={current} data-status={status} style={{ "--longest": longest }}>
      {status === "playing" && (
        <div class="answer-head">
          <button type="button" class="answer-name" {...press(() => onChoose(row))}>
            {text.answer}{" "}
            <span class="collected" translate={false}>
              {view.tray.map((letter, index) => (
                <b key={index} lang={language}>
                  {capitals(letter, language)}
                </b>
              ))}
            </span>
          </button>
          <button type="button" class="answer-guess" onClick={() => onGuess(row)}>
            {text.knowIt}
          </button>
        </div>
      )}
      <div class="phrase" translate={false}>
        {words.map((word, index) => (
          <span key={index}>
            {[...word].map((character) => (character === "_" ? slotAt(props, next++) : <b>{character}</b>))}
          </span>
        ))}
      </div>
    </div>
  );
});

/** A row is never taller than this share of its width, so more room than that changes nothing. */
const AMPLE = 1 / 6.5;

/**
 * The height in pixels that a list has for each of its rows. A container query would give the same, but the
 * browser then styles and lays out every slot several times over for any change on the page.
 */
export function useRoom(rows: number): [RefObject<HTMLOListElement | null>, number] {
  const list = useRef<HTMLOListElement>(null);
  const [room, setRoom] = useState(0);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    // Its first call comes after the first layout, and before that is painted.
    const observer = new ResizeObserver(() =>
      setRoom(Math.min(element.offsetWidth * AMPLE, element.offsetHeight / rows)),
    );
    observer.observe(element, { box: "border-box" });
    return () => observer.disconnect();
  }, [rows]);
  return [list, room];
}
