import type { VNode } from "preact";
import type { Language } from "../../../shared/alphabets.ts";
import type { RiddleRowView } from "../../../shared/games/riddle.ts";
import type { Status } from "../../../shared/rules.ts";
import { press } from "../../ui/input.ts";
import { capitals } from "../../ui/wording.ts";
import { SlotButton } from "../row/slots.tsx";
import type { SlotMark } from "../row/use-placing.ts";

export interface RowProps extends RiddleRowView {
  row: number;
  language: Language;
  status: Status;
  current: boolean;
  /** The slot that bears `mark`, if this is the current row. */
  cursor: number;
  mark: SlotMark;
  /** The row's word, once the game is lost. */
  missed: string | undefined;
  onChoose(row: number): void;
  onTap(row: number, slot: number): void;
}

function slotAt(props: RowProps, index: number): VNode | undefined {
  const { row, slots, language, status, current, cursor, mark, missed, onTap } = props;
  const slot = slots[index];
  return (
    slot && (
      <SlotButton
        key={index}
        row={row}
        index={index}
        {...slot}
        language={language}
        mark={current && index === cursor ? mark : undefined}
        missed={missed?.[index]}
        onTap={status === "playing" ? onTap : undefined}
        reachable={current}
      />
    )
  );
}

export function WordRow(props: RowProps & { name: string }): VNode {
  const { row, slots, tray, language, status, current, name, onChoose } = props;
  return (
    <li aria-current={current}>
      {status === "playing" &&
        (tray.length > 0 ? (
          <button type="button" class="row-name" {...press(() => onChoose(row))}>
            <span class="spoken">{name}: </span>
            {capitals(tray.join(""), language)}
          </button>
        ) : (
          <span class="row-name" />
        ))}
      <span class="row-slots">{slots.map((_, index) => slotAt(props, index))}</span>
    </li>
  );
}

/** The answer as it reads, with its spaces and punctuation, under the circled letters collected so far. */
export function AnswerRow(props: RowProps & { pattern: string }): VNode {
  const { row, tray, language, status, current, pattern, onChoose } = props;
  let next = 0;
  return (
    <div class="answer" aria-current={current} data-status={status}>
      {status === "playing" && (
        <button type="button" class="answer-name" {...press(() => onChoose(row))}>
          Answer{" "}
          <span class="collected">
            {tray.map((letter, index) => (
              <b key={index}>{capitals(letter, language)}</b>
            ))}
          </span>
        </button>
      )}
      <div class="phrase">
        {pattern.split(" ").map((word, index) => (
          <span key={index}>
            {[...word].map((character) => (character === "_" ? slotAt(props, next++) : <b>{character}</b>))}
          </span>
        ))}
      </div>
    </div>
  );
}
