import type { VNode } from "preact";
import { Icon } from "./icon.tsx";
import * as icons from "./icons.ts";

interface TurnButtonProps {
  way: "back" | "forward";
  label: string;
  /** Whether there is anything that way. */
  possible: boolean;
  onTurn(): void;
}

/** Goes to the previous or the next of something. It is never `disabled`, so at the end it keeps the focus. */
export function TurnButton({ way, label, possible, onTurn }: TurnButtonProps): VNode {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      data-repeats
      aria-disabled={!possible}
      onClick={() => possible && onTurn()}
    >
      <Icon path={way === "back" ? icons.back : icons.forward} />
    </button>
  );
}
