import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../ui/icon.tsx";

type Outcome = "shared" | "copied" | "failed";

async function share(text: string): Promise<Outcome> {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    // The player closed the share sheet, and would not want the clipboard overwritten.
    if (error instanceof DOMException && error.name === "AbortError") return "shared";
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}

interface ShareButtonProps {
  text: string;
  label: string;
  primary?: boolean;
  /** Has to put the text where it can be selected by hand. */
  onFailed(): void;
}

/** Web Share, else the clipboard. It says "Copied" only when that is so. */
export function ShareButton({ text, label, primary, onFailed }: ShareButtonProps): VNode {
  const [copied, setCopied] = useState(false);
  const onClick = async (): Promise<void> => {
    const outcome = await share(text);
    setCopied(outcome === "copied");
    if (outcome === "failed") onFailed();
  };
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      onClick={onClick}
      onBlur={() => setCopied(false)}
    >
      <Icon name={copied ? "check" : "share"} />
      <span aria-live="polite">{copied ? "Copied" : label}</span>
    </button>
  );
}

export function SelectableText({ label, text }: { label: string; text: string }): VNode {
  return (
    <div class="field">
      <label for="selectable">{label}</label>
      <textarea
        id="selectable"
        readOnly
        rows={Math.max(3, text.split("\n").length + 1)}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
    </div>
  );
}

/** A link on show, with a button that sends it. */
export function ShareLink({ path }: { path: string }): VNode {
  const [failed, setFailed] = useState(false);
  const url = location.origin + path;
  const select = (): void => {
    setFailed(true);
    document.getElementById("selectable")?.focus();
  };
  return (
    <>
      <SelectableText
        label={failed ? "This browser cannot share or copy it. Copy the link by hand" : "Link"}
        text={url}
      />
      <ShareButton primary text={url} label="Share the link" onFailed={select} />
    </>
  );
}
