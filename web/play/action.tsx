import type { VNode } from "preact";
import { Icon, type IconName } from "../ui/icon.tsx";

interface ActionProps {
  icon: IconName;
  /** It looks disabled, but a tap still says why. */
  spent?: boolean;
  onClick(): void;
  children: string;
}

/** A quiet button beside the board. */
export function Action({ icon, spent, onClick, children }: ActionProps): VNode {
  return (
    <button type="button" class="action" aria-disabled={spent} onClick={onClick}>
      <Icon name={icon} />
      {children}
    </button>
  );
}
