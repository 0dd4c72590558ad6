import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { openSheet } from "../navigation/navigation.ts";
import { controls as text } from "../text/messages.ts";
import { SelectableText } from "../ui/controls.tsx";
import { Icon } from "../ui/icon.tsx";
import * as icons from "../ui/icons.ts";
import { LiveText } from "../ui/live-text.tsx";

/** What the browser could neither share nor copy. */
export const unshared = signal("");

/** Whether the player closed the share sheet, and so wants nothing else done. */
export function isCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

/** Uses Web Share, and falls back on copying. Returns whether the text was copied. */
async function share(content: string): Promise<boolean> {
  try {
    await navigator.share({ text: content });
    return false;
  } catch (error) {
    return !isCancelled(error) && copy(content);
  }
}

/** Copies to the clipboard, or else opens a sheet for copying by hand. Returns whether the text was copied. */
export async function copy(content: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(content);
    return true;
  } catch {
    unshared.value = content;
    openSheet("copy");
    return false;
  }
}

interface ShareButtonProps {
  content(): string;
  label: string;
  primary?: boolean;
}

/** The one way to pass on a link or a result. It says "Copied" only when that is so. */
export function ShareButton({ content, label, primary }: ShareButtonProps): VNode {
  const [copied, setCopied] = useState(false);
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      onClick={async () => setCopied(await share(content()))}
      onBlur={() => setCopied(false)}
    >
      <Icon path={copied ? icons.check : icons.share} />
      <span aria-live="polite">
        <LiveText>{copied ? text.copied : label}</LiveText>
      </span>
    </button>
  );
}

export function CopyByHand(): VNode {
  return <SelectableText label={text.copyByHand} content={unshared.value} focused />;
}
