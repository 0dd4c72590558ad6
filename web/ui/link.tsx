import type { ComponentChildren, VNode } from "preact";
import { go } from "../app/navigation.ts";

interface LinkProps {
  href: string;
  class?: string;
  current?: boolean;
  "aria-label"?: string;
  children: ComponentChildren;
}

/** A link within the app. With a modifier key it stays the browser's, to open in a new tab. */
export function Link({ href, current, ...props }: LinkProps): VNode {
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(href, { replace: href === location.pathname });
  };
  return <a {...props} href={href} aria-current={current ? "page" : undefined} onClick={onClick} />;
}
