import "./row.css";
import type { VNode } from "preact";
import type { Language } from "../../../shared/alphabets.ts";
import type { Slot } from "../../../shared/games/row.ts";
import { press } from "../../ui/input.ts";
import { memo } from "../../ui/memo.tsx";
import { capitals, EMPTY } from "../../ui/wording.ts";
import type { SlotMark } from "./use-placing.ts";

interface SlotProps extends Slot {
  row: number;
  index: number;
  circled?: boolean;
  language: Language;
  mark: SlotMark;
  /** The letter that belonged here, once the game is lost. */
  missed: string | undefined;
  onTap: ((row: number, index: number) => void) | undefined;
  /** Whether Tab stops here. */
  reachable: boolean;
}

export const SlotButton = memo((props: SlotProps): VNode => {
  const { row, index, letter, vowel, circled, language, mark, missed, onTap, reachable } = props;
  const shown = letter ?? missed;
  const tap = letter ? undefined : onTap;
  return (
    <button
      type="button"
      class="slot"
      data-row={row}
      data-slot={index}
      data-mark={mark}
      data-circled={circled || undefined}
      aria-label={`Slot ${index + 1}, ${shown ?? (vowel ? "vowel" : "consonant")}${circled ? ", circled" : ""}`}
      aria-current={mark !== undefined}
      // Not `disabled`: a slot that has just been filled keeps the focus.
      aria-disabled={!tap}
      tabIndex={tap && reachable ? 0 : -1}
      {...(tap && press(() => tap(row, index)))}
    >
      <span
        class={letter ? "tile" : "blank"}
        data-vowel={vowel || undefined}
        data-landed={letter ? true : undefined}
        style={{ "--index": index }}
      >
        {capitals(shown ?? (vowel ? "?" : EMPTY), language)}
      </span>
    </button>
  );
});
