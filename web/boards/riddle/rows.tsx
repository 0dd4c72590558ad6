import type { VNode } from "preact";
import type { Language } from "../../../shared/alphabets.ts";
import type { RiddleRowView } from "../../../shared/games/riddle.ts";
import type { Status } from "../../../shared/rules.ts";
import { press } from "../../ui/input.ts";
import { memo } from "../../ui/memo.tsx";
import { capitals } from "../../ui/wording.ts";
import { SlotButton } from "../row/slots.tsx";
import type { SlotMark } from "../row/use-placing.ts";

export interface RowProps {
  row: number;
  slots: RiddleRowView["slots"];
  /** The slots of this very frame, which may hold a letter more. */
  latest: RiddleRowView["slots"];
  /** The letters of its tray. */
  waiting: string;
  language: Language;
  status: Status;
  current: boolean;
  /** The slot that bears `mark`, while the tray holds this row's tiles. */
  cursor: number | undefined;
  mark: SlotMark;
  /** The row's word, once the game is lost. */
  missed: string | undefined;
  onChoose(row: number): void;
  onTap(row: number, slot: number): void;
}

function slotAt(props: RowProps, index: number): VNode | undefined {
  const { row, slots, latest, language, status, cursor, mark, missed, onTap } = props;
  const slot = slots[index];
  return (
    slot && (
      <SlotButton
        key={index}
        row={row}
        index={index}
        {...slot}
        arrived={latest[index]?.letter}
        language={language}
        mark={index === cursor ? mark : undefined}
        missed={missed?.[index]}
        onTap={status === "playing" ? onTap : undefined}
        reachable={cursor !== undefined}
      />
    )
  );
}

export const WordRow = memo((props: RowProps & { name: string }): VNode => {
  const { row, slots, waiting, language, status, current, name, onChoose } = props;
  return (
    <li aria-current={current}>
      {status === "playing" &&
        (waiting ? (
          <button type="button" class="row-name" {...press(() => onChoose(row))}>
            <span class="spoken">{name}: </span>
            {capitals(waiting, language)}
          </button>
        ) : (
          <span class="row-name" />
        ))}
      <span class="row-slots">{slots.map((_, index) => slotAt(props, index))}</span>
    </li>
  );
});

/** The answer as it reads, with its spaces and punctuation, under the circled letters collected so far. */
export const AnswerRow = memo((props: RowProps & { pattern: string }): VNode => {
  const { row, waiting, language, status, current, pattern, onChoose } = props;
  let next = 0;
  return (
    <div class="answer" aria-current={current} data-status={status}>
      {status === "playing" && (
        <button type="button" class="answer-name" {...press(() => onChoose(row))}>
          Answer{" "}
          <span class="collected">
            {[...waiting].map((letter, index) => (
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
});
