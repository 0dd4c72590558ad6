import "./row.css";
import type { VNode } from "preact";
import type { Slot } from "../../../shared/games/row/rules.ts";
import { capitals, type Language } from "../../../shared/words/alphabets.ts";
import { rows as text } from "../../text/messages.ts";
import { press } from "../../ui/input.ts";
import { memo } from "../../ui/memo.ts";
import { EMPTY } from "../contract.ts";

interface SlotProps extends Slot {
  row: number;
  index: number;
  circled?: boolean;
  language: Language;
  isCursor: boolean;
  /** What an empty slot shows: the letter of a guess that is being typed, or at the end the one that belonged here. */
  pencilled: string | undefined;
  /** Only an empty slot of a game in play has one. */
  onTap: ((row: number, index: number) => void) | undefined;
  /** Whether Tab stops here. */
  reachable: boolean;
}

export const SlotButton = memo((props: SlotProps): VNode => {
  const { row, index, letter, vowel, circled, language, isCursor, pencilled, onTap, reachable } = props;
  const shown = letter ?? (pencilled?.trim() || undefined);
  return (
    <button
      type="button"
      class="slot"
      data-repeats
      data-row={row}
      data-slot={index}
      data-circled={circled || undefined}
      aria-label={text.slot(index + 1, shown, vowel, circled ?? false)}
      aria-current={isCursor}
      // Not `disabled`: a slot that has just been filled keeps the focus.
      aria-disabled={!onTap}
      tabIndex={onTap && reachable ? 0 : -1}
      {...(onTap && press(() => onTap(row, index)))}
    >
      <span
        class={letter ? "tile" : "blank"}
        lang={language}
        data-cursor={isCursor || undefined}
        data-vowel={vowel || undefined}
        data-pencilled={(shown && !letter) || undefined}
      >
        {capitals(shown ?? (vowel ? "?" : EMPTY), language)}
      </span>
    </button>
  );
});
