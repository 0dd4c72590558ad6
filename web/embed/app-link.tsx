import type { ComponentProps, VNode } from "preact";
import { visit } from "./shown.ts";
import { openSheet } from "./stand-ins/navigation.ts";

export function appUrl(): string {
  return location.origin + (visit.value?.content.appPath ?? "/");
}

/** A sandbox without `allow-popups` ignores links silently. `open` returns null there, so the failure can be shown. */
function openTab(event: MouseEvent): void {
  event.preventDefault();
  const tab = open(appUrl());
  if (tab) tab.opener = null;
  else openSheet("copy");
}

/** Leads to the same puzzle in the full app, in a new tab. */
export function AppLink(
  props: Pick<ComponentProps<"a">, "class" | "aria-label" | "translate" | "children">,
): VNode {
  return <a {...props} href={appUrl()} target="_blank" rel="noopener" onClick={openTab} />;
}
