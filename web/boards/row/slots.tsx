import "./row.css";
import type { VNode } from "preact";
import type { Language } from "../../../shared/alphabets.ts";
import type { Slot } from "../../../shared/games/row.ts";
import { press } from "../../ui/input.ts";
import { capitals } from "../../ui/wording.ts";
import type { SlotMark } from "./use-placing.ts";

interface SlotProps {
  row: number;
  index: number;
  slot: Slot & { circled?: boolean };
  language: Language;
  mark: SlotMark;
  /** The letter that belonged here, once the game is lost. */
  missed: string | undefined;
  onTap: (() => void) | undefined;
  /** Whether Tab stops here. */
  reachable: boolean;
}

export function SlotButton({ row, index, slot, language, mark, missed, onTap, reachable }: SlotProps): VNode {
  const { letter, vowel, circled } = slot;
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
      {...(tap && press(tap))}
    >
      <span class={letter ? "tile" : "blank"} data-vowel={vowel || undefined} style={{ "--index": index }}>
        {shown && capitals(shown, language)}
      </span>
    </button>
  );
}
