import type { VNode } from "preact";
import { memo } from "./memo.ts";

export function Icon({ path }: { path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function IconButton({
  icon,
  label,
  onClick,
}: {
  icon: string;
  label: string;
  onClick(): void;
}): VNode {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon path={icon} />
    </button>
  );
}

interface ActionProps {
  icon: string;
  /** It looks disabled, but a tap still says why. */
  spent?: boolean;
  /** Set if a double tap should count as two actions. */
  repeats?: true;
  /** A small mark on the button, and what it means. */
  note?: { mark: string; meaning: string } | undefined;
  onClick(): void;
  children: string;
}

/** A quiet button beside the board. */
export const Action = memo(
  ({ icon, spent, repeats, note, onClick, children }: ActionProps): VNode => (
    <button
      type="button"
      class="action"
      aria-disabled={spent}
      data-repeats={repeats}
      data-mark={note?.mark}
      title={note?.meaning}
      onClick={onClick}
    >
      <Icon path={icon} />
      {children}
    </button>
  ),
);
