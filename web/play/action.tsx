import type { VNode } from "preact";
import { Icon, type IconName } from "../ui/icon.tsx";

/** A quiet button beside the board. */
export function Action({
  icon,
  onClick,
  children,
}: {
  icon: IconName;
  onClick(): void;
  children: string;
}): VNode {
  return (
    <button type="button" class="action" onClick={onClick}>
      <Icon name={icon} />
      {children}
    </button>
  );
}
